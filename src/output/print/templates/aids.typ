// The rules, the sheet for marks, the tokens and the questions.
#import "job.typ": *
#import "symbols.typ": *
#import "prose.typ": *
#import "fit.typ": fit
#import "boards.typ": page-title

#let section(title, body) = column(0.7em, in-title-font(size: 1.25em, fill: accent, title), body)

#let hint(part, width) = emph(words(part.hint, width))

#let rule-list(part, width) = context {
  let marker(index) = text(fill: accent, weight: "bold", if part.numbered { str(index + 1) + "." } else { "•" })
  let indent = calc.max(7mm, measure(marker(part.rules.len())).width + 0.5 * text.size)
  let cells = part.rules.enumerate().map(((index, rule)) => (marker(index), instruction(rule, width - indent)))
  section(part.heading, grid(columns: (indent, 1fr), row-gutter: 0.72em, ..cells.flatten()))
}

#let legend(entries, width) = block(width: 100%, fill: tint, stroke: 0.5pt + soft, radius: 2mm, inset: 3.5mm, {
  let sample(entry) = if "name" in entry {
    mention((of: "person", text: entry.name))
  } else {
    icon(entry.symbol, 1.9em, colour: accent)
  }
  let cells = entries.map(entry => (align(center, sample(entry)), words(entry.text, width / 3)))
  grid(columns: (auto, 1fr) * 2, column-gutter: 3mm, row-gutter: 0.7em, align: horizon, ..cells.flatten())
})

#let rules(page, width, height) = {
  let prose = column(1.5em, ..page.sections.map(part => rule-list(part, width)))
  let build(size, spare) = {
    column(1.5em, page-title(page.title, page.case, width), prose)
    v(1.4em)
    v(1fr)
    if page.legend != () { text(size: smaller(size, 0.9), legend(page.legend, width)) }
  }
  fit("rules", width, height, 13.5pt, build, prose: prose)
}

#let track(part, size, width) = {
  let across = calc.max(1, int(width / (size * part.cellWidth)))
  let framed = block.with(width: 100%, stroke: 0.6pt + accent, radius: 1.5mm, inset: (x: 0.2em, y: 0.55em))
  let cell(label) = framed(align(center, column(
    0.45em,
    if "symbol" in part {
      icon(part.symbol, 1.5em, colour: quiet, weight: 1.2)
    } else {
      box(width: 1.5em, height: 1.5em, radius: 50%, stroke: 0.6pt + quiet)
    },
    if label != "" { figures(words(label, width / across - size), size: smaller(size, 0.85)) },
  )))
  section(
    part.title,
    column(
      0.8em,
      hint(part, width),
      grid(columns: (1fr,) * across, gutter: 0.35em, ..part.cells.map(cell)),
    ),
  )
}

#let token-size = 24mm

#let token-face(supply) = if "label" in supply {
  let (width, height) = (0.7 * token-size, 0.6 * token-size)
  let face(size, spare) = {
    v(spare / 2)
    align(center, column(0.4em, icon("token", 5.5mm, colour: on-ground), headline(supply.label, width, size, fill: on-ground)))
  }
  place(center + horizon, fit("token " + supply.label, width, height, 11pt, face))
} else {
  place(center + horizon, circle(radius: 9.8mm, stroke: 0.7pt + on-ground))
  place(center + horizon, icon("location", 13mm, colour: on-ground, weight: 1.5))
}

#let outline-of(supply) = {
  let paint = (fill: ground, stroke: 0.5pt + accent)
  if "corners" not in supply { circle(radius: token-size / 2, ..paint) }
  else if supply.corners == 4 { square(size: token-size * 0.9, radius: 1mm, ..paint) }
  else { polygon.regular(size: token-size * 1.04, vertices: supply.corners, ..paint) }
}

#let cut-outs(supply, width) = {
  let one = box(width: token-size, height: token-size, place(center + horizon, outline-of(supply)) + token-face(supply))
  let all = grid(columns: (1fr,) * 6, row-gutter: 3mm, align: center, ..(one,) * supply.count)
  section(supply.title, column(0.8em, hint(supply, width), all))
}

// One token alone, for a virtual table, which cuts it out itself.
#let token(page, width, height) = block(width: width, height: height, fill: ground, token-face(page.supply))

#let ruled-lines(height, pitch: 9mm) = block(width: 100%, height: height, {
  for index in range(1, int(height / pitch) + 1) {
    place(dy: index * pitch, line(length: 100%, stroke: 0.4pt + soft))
  }
})

#let record(page, width, height) = fit("record", width, height, 12pt, (size, spare) => {
  column(1.7em, page-title(page.title, page.case, width), ..page.tracks.map(part => track(part, size, width)))
  if page.tracks.len() > 0 { ruled-lines(spare * 0.99) }
  for (index, supply) in page.supplies.enumerate() {
    v(1.5em)
    if page.tracks.len() > 0 and index == 0 {
      line(length: 100%, stroke: (paint: quiet, thickness: 0.5pt, dash: "dashed"))
      v(1.5em)
    }
    cut-outs(supply, width)
  }
})

#let questions(page, width, height) = {
  let tick = box(width: 0.7em, height: 0.7em, stroke: 0.6pt + ink)
  let question(one) = column(
    0.8em,
    strong(words(one.ask, width)),
    ..one.options.map(option => row(gap: 0.6em, tick, words(option, width - 10mm))),
    if one.options.len() == 0 { pad(top: 1.4em, line(length: 100%, stroke: 0.5pt + hairline)) },
  )
  let prose = column(1.7em, ..page.questions.map(question))
  let build(size, spare) = column(1.7em, page-title(page.title, page.case, width), hint(page, width), prose)
  fit("questions", width, height, 12pt, build, prose: prose)
}

#let blank(page, width, height) = place(bottom + center, text(size: least, fill: hairline, page.note))
