// solution.pdf. It runs over as many pages as it needs, so nothing in it has to shrink.
#import "theme.typ": *
#import "prose.typ": *
#import "boards.typ": banner
#show: themed

#let margin = 20mm
#let width = job.paper.width * 1mm - 2 * margin
#set text(size: 10.5pt)
#set page(
  width: job.paper.width * 1mm, height: job.paper.height * 1mm, margin: margin,
  footer: context text(
    size: 8.5pt,
    fill: quiet,
    grid(columns: (1fr, auto), job.title + " · " + job.heading, counter(page).display()),
  ),
)
#show heading.where(level: 1): title => block(
  width: 100%, above: 2.4em, below: 1em, sticky: true, stroke: (bottom: 0.9pt + deep), inset: (bottom: 0.5em),
  text(size: 15pt, fill: deep, title.body),
)

// `shares` are the columns' parts of the width.
#let listing(part) = {
  let widths = part.shares.map(share => width * share / part.shares.sum())
  let cells(values) = values.zip(widths).map(((value, room)) => words(value, room - 3mm))
  set text(size: 9.5pt)
  table(
    columns: widths,
    stroke: (_, y) => (bottom: if y == 0 { 0.6pt + deep } else { 0.3pt + soft }),
    inset: (x: 1.5mm, y: 1.5mm),
    table.header(..cells(part.heads).map(strong)),
    ..part.rows.map(cells).flatten(),
  )
}

#banner(column(
  1.1em,
  capitals(job.heading, fill: on-ground),
  headline(job.case, width - 12mm, 26pt, fill: on-ground),
  text(fill: on-ground, style: "italic", words(job.warning, width - 12mm)),
))

#for section in job.sections {
  heading(section.heading)
  for (index, part) in section.parts.enumerate() {
    if part.kind == "subheading" {
      block(
        above: 1.7em,
        below: 0.9em,
        sticky: true,
        text(size: 12pt, weight: "bold", words(part.text, width)),
      )
    } else if part.kind == "listing" {
      block(spacing: 1em, listing(part))
    } else {
      let leads-in = section.parts.at(index + 1, default: part).kind == "listing"
      block(spacing: 1em, sticky: leads-in, blocks(part.blocks, width))
    }
  }
}
