// The solution, the look-up index and the script. Each runs over as many pages as it needs.
#import "job.typ": *
#import "prose.typ": *
#import "boards.typ": banner
#show: themed

#let margin = 20mm
#let width = job.paper.width * 1mm - 2 * margin
#set text(size: 10.5pt)
#set page(
  width: job.paper.width * 1mm, height: job.paper.height * 1mm, margin: margin,
  foreground: draft-mark(width, width),
  footer: context text(
    size: 8.5pt,
    fill: quiet,
    grid(columns: (1fr, auto), words(job.title + " · " + job.heading, width), counter(page).display()),
  ),
)
#show heading.where(level: 1): title => block(
  width: 100%, above: 2.4em, below: 1em, sticky: true, stroke: (bottom: 0.9pt + accent), inset: (bottom: 0.5em),
  in-title-font(size: 15pt, fill: accent, title.body),
)

// `shares` are the columns' parts of the width.
#let listing(part) = {
  let widths = part.shares.map(share => width * share / part.shares.sum())
  let cells(values) = values.zip(widths).map(((value, room)) => words(value, room - 3mm))
  set text(size: 9.5pt)
  table(
    columns: widths,
    stroke: (_, y) => (bottom: if y == 0 { 0.6pt + accent } else { 0.3pt + soft }),
    inset: (x: 1.5mm, y: 1.5mm),
    table.header(..cells(part.heads).map(strong)),
    ..part.rows.map(cells).flatten(),
  )
}

// Down the columns of one page and then the next, as in a directory.
#let index(part) = {
  let across = if part.entries.any(entry => plain(entry.key).len() > 22) { 2 } else { 3 }
  let room = width / across - 20mm
  let entry(one) = grid(
    columns: (auto, 1fr, auto), column-gutter: 1mm, align: bottom,
    words(one.key, room), repeat(text(fill: hairline, "."), gap: 0.15em), figures(size: 0.9em, one.number),
  )
  for some in part.entries.chunks(across * 24) {
    let columns = some.chunks(calc.ceil(some.len() / across)).map(ones => column(0.85em, ..ones.map(entry)))
    block(below: 2.2em, breakable: false, grid(columns: (1fr,) * across, column-gutter: 8mm, ..columns))
  }
}

#let paragraphs(part) = {
  let room = (width - 12mm) / 3 - 10mm
  let numbered(one) = block(breakable: false, below: 1.1em, grid(
    columns: (10mm, 1fr), figures(fill: accent, size: 0.95em, one.number), blocks(one.blocks, room),
  ))
  set text(size: 9.5pt)
  columns(3, gutter: 6mm, part.paragraphs.map(numbered).join())
}

#let passage(part) = {
  let room = (width + 7mm) / part.columns.len() - 7mm
  let beside(draw) = grid(columns: (1fr,) * part.columns.len(), column-gutter: 7mm, ..part.columns.map(one => {
    text(lang: one.language, draw(one))
  }))
  block(above: 1.9em, below: 0.9em, sticky: true, beside(one => column(
    0.55em,
    in-title-font(size: 12pt, fill: accent, words(one.title, room)),
    text(size: 8.5pt, fill: quiet, words(one.aside, room)),
  )))
  beside(one => column(
    0.9em,
    if one.blocks != () { blocks(one.blocks, room) },
    if one.instructions != () {
      let lines = column(0.6em, ..one.instructions.map(sentence => instruction(sentence, room - 4mm)))
      block(width: 100%, fill: tint, inset: 2mm, text(size: 9pt, lines))
    },
  ))
}

#banner(column(
  1.1em,
  capitals(job.heading, fill: on-ground),
  headline(job.case, width - 12mm, 26pt, fill: on-ground),
  text(fill: on-ground, style: "italic", words(job.warning, width - 12mm)),
))

#for section in job.sections {
  if section.at("onNewPage", default: false) { pagebreak() }
  heading(section.heading)
  for (at, part) in section.parts.enumerate() {
    if part.kind == "subheading" {
      block(
        above: 1.7em,
        below: 0.9em,
        sticky: true,
        text(size: 12pt, weight: "bold", words(part.text, width)),
      )
    } else if part.kind == "listing" {
      block(spacing: 1em, listing(part))
    } else if part.kind != "prose" {
      (index: index, paragraphs: paragraphs, passage: passage).at(part.kind)(part)
    } else {
      let leads-in = section.parts.at(at + 1, default: part).kind in ("listing", "index")
      block(spacing: 1em, sticky: leads-in, blocks(part.blocks, width))
    }
  }
}
