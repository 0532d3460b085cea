// The intro board, the labyrinth on its back, and the districts.
#import "job.typ": *
#import "symbols.typ": *
#import "prose.typ": *
#import "fit.typ": fit

#let corner = if style.theme == "classic" { 3mm } else { 0mm }

// Other themes than the classic one draw a line inside it, as their cards have.
#let banner(body) = block(width: 100%, fill: ground, stroke: if low-ink { 1pt + accent }, radius: corner, inset: 2.5mm, block(
  width: 100%,
  stroke: if style.theme != "classic" { 0.8pt + on-ground },
  inset: 3.5mm,
  body,
))

#let ruled-off = block.with(width: 100%, stroke: (bottom: 1.2pt + accent), inset: (bottom: 3mm))

#let page-title(title, aside, width) = ruled-off(grid(
  columns: (auto, 1fr), column-gutter: 6mm, align: (start + bottom, end + bottom),
  headline(title, width * 0.6, 22pt, fill: accent),
  text(size: 11pt, style: "italic", fill: quiet, words(aside, width * 0.3)),
))

#let intro(page, width, height) = {
  let measure-of-text = width - 36mm
  let prose = blocks(page.text, measure-of-text)
  let build(size, spare) = {
    // A short text leaves room for a taller banner.
    let room = calc.min(spare * 0.4, 45mm)
    let title = column(
      size * 1.4,
      if "cover" not in page { icon("clue", size * 3.4, colour: on-ground, weight: 1.1) },
      if "place" in page { capitals(page.place, size: smaller(size, 0.8), fill: on-ground) },
      pad(x: 12mm, headline(page.title, width - 36mm, size * 2.7, fill: on-ground)),
    )
    if "cover" in page {
      block(radius: corner, clip: true, fill: ground, {
        block(picture(page.cover, width, size * 10 + calc.min(spare * 0.85, 80mm), fit: "cover"))
        banner(align(center, pad(y: size * 0.5, title)))
      })
    } else {
      banner(align(center, pad(top: room / 2, bottom: room / 2 + size * 0.5, title)))
    }
    v(size * 1.5)
    v(1fr)
    pad(x: 18mm, { set par(leading: 0.65em); prose })
    v(size * 1.5)
    v(2fr)
    if page.about.len() > 0 {
      let fact(one) = row(icon(one.symbol, 1.3em, colour: accent), one.text)
      block(width: 100%, stroke: (top: 0.6pt + accent), inset: (y: 4mm), text(size: smaller(size, 0.85), grid(
        columns: (1fr,) * page.about.len(), align: center, ..page.about.map(fact),
      )))
    }
    if "credits" in page { align(center, text(size: smaller(size, 0.6), fill: quiet, words(page.credits, width))) }
  }
  fit("intro", width, height, 16pt, build, prose: pad(x: 18mm, prose))
}

#let gate(exit, cell) = {
  let (width, height) = (exit.box.width * cell, exit.box.height * cell)
  let turn = (top: 0deg, bottom: 0deg, left: -90deg, right: 90deg).at(exit.rim)
  let (long, short) = if turn == 0deg { (width, height) } else { (height, width) }
  let name(size, spare) = {
    v(spare / 2)
    align(center, headline(exit.name, long - 2mm, size, fill: on-ground))
  }
  let largest = calc.max(least, calc.min(20pt, short * 0.55))
  let sign = block(
    width: long, height: short, radius: 1.5mm, fill: ground, stroke: 0.9pt + accent, inset: (x: 1mm, y: 0.4mm),
    fit("exit " + exit.name, long - 2mm, short - 0.8mm, largest, name),
  )
  place(top + left, dx: exit.box.x * cell, dy: exit.box.y * cell, rotate(turn, reflow: true, sign))
}

#let maze(page, cell) = block(width: page.width * cell, height: page.height * cell, {
  place(top + left, drawing(page.shapes, page.width, page.height, width: page.width * cell))
  for one in page.letters {
    let letter = figures(one.letter, size: cell * calc.min(0.62, 0.8 / one.letter.clusters().len()))
    let spot = box(width: cell, height: cell, align(center + horizon, letter))
    place(top + left, dx: (one.x - 0.5) * cell, dy: (one.y - 0.5) * cell, spot)
  }
  for exit in page.exits { gate(exit, cell) }
})

#let labyrinth(page, width, height) = {
  let prose = if page.text.len() > 0 { blocks(page.text, width) }
  let largest-cell = calc.min(width / page.width, 13mm)
  // The drawing may give up some of its size to the text, but never so much that its letters are too small.
  let least-cell = calc.max(page.leastCell * 1mm, calc.min(largest-cell, height * 0.6 / page.height))
  let key(one) = row(icon(one.symbol, 1.5em, colour: accent), words(one.text, width / 4))
  let build(size, spare) = {
    column(1.1em, page-title(page.title, page.case, width), prose)
    v(1.2em)
    v(1fr)
    let cell = calc.min(largest-cell, least-cell + spare / page.height)
    align(center, block(width: page.width * cell, height: page.height * cell, place(maze(page, cell))))
    v(1fr)
    v(1em)
    text(
      size: smaller(size, 0.8),
      grid(columns: (1fr,) * page.key.len(), column-gutter: 4mm, ..page.key.map(key)),
    )
  }
  fit("labyrinth", width, height, 13pt, build, prose: prose)
}

#let plot = block.with(radius: corner, fill: tint, stroke: 1.2pt + accent, clip: true)

// `under` is its share of the picture of the whole side, if there is one.
#let district(one, width, height, under) = plot(width: width, height: height, {
  if "picture" in one { place(picture(one.picture, width, height, fit: "cover")) }
  else if under != none { under }
  else if not low-ink { place(drawing(one.shapes, width.mm(), height.mm(), width: width)) }
  let name(size, spare) = block(fill: ground, stroke: 0.9pt + accent, radius: 2mm, inset: 3mm, row(
    icon("district", size, colour: on-ground),
    headline(one.name, width - 30mm, size, fill: on-ground),
  ))
  pad(4mm, fit("district " + one.name, width - 8mm, 24mm, 22pt, name))
})

#let board(page, width, height) = {
  let (head, gap) = (16mm, 5mm)
  fit("side " + page.title, width, head, 20pt, (size, spare) => grid(
    columns: (1fr, auto), column-gutter: 6mm, align: bottom,
    pad(top: 3mm, headline(page.title, width * 0.7, size, fill: accent)),
    text(size: smaller(size, 0.5), style: "italic", fill: quiet, page.part),
  ))
  let half = (height - head - gap) / 2 - 0.1mm
  let under(row) = if "picture" in page {
    let (path, part, parts) = page.picture
    let (across, down) = (parts * width, 2 * half + gap)
    let whole = block(width: across, height: down, picture(path, across, down, fit: "cover"))
    place(top + left, dx: -part * width, dy: -row * (half + gap), whole)
  }
  column(gap, ..page.districts.enumerate().map(((row, one)) => district(one, width, half, under(row))))
}
