// The side of a card that players read. Its edge is always white, so a stack shows nothing from the side.
#import "theme.typ": *
#import "symbols.typ": *
#import "prose.typ": *
#import "fit.typ": fit

#let margin = 4.8mm
#let frame-margin = 2.6mm

#let header(side, scale, width) = {
  let number = figures(size: 8pt * scale, fill: on-case-colour, text(dir: ltr, side.number))
  let tokens = row(
    gap: 0.8mm,
    several("star", side.at("stars", default: 0), 4.6mm * scale, colour: deep),
    several("hourglass", side.cost, 5.2mm * scale),
  )
  grid(
    columns: (auto, 1fr, auto),
    column-gutter: 1.8mm,
    align: horizon,
    box(fill: case-colour, inset: 1.2mm * scale, radius: 1mm, number),
    text(size: smaller(7pt * scale, 1), fill: quiet, style: "italic", words(side.note, width / 2)),
    tokens,
  )
}

#let heading-of(side, size, width) = column(
  0.6em,
  if "title" in side {
    headline(side.title, width, size * 1.3, fill: if side.kind == "person" { person-colour } else { deep })
  },
  if "caption" in side { emph(words(side.caption, width)) },
  if "emotion" in side {
    let label = emph(words(side.emotion, width - 4 * size))
    block(
      stroke: 0.5pt + deep,
      fill: tint,
      radius: 0.7em,
      inset: (x: 0.6em, y: 0.22em),
      row(icon("emotion", 1em, colour: deep), label),
    )
  },
)

#let letter-grid(letters, width) = {
  let across = if width > 70mm { 13 } else { 9 }
  let size = width / across - 0.6mm
  let letter(one) = figures(
    one.letter,
    size: size * calc.min(0.58, 0.9 / one.letter.clusters().len()),
    ..if one.filled { (fill: white) } else { (fill: hairline, weight: "regular") },
  )
  let cell(one) = box(
    width: size, height: size, radius: 50%,
    fill: if one.filled { ink },
    stroke: 0.4pt + if one.filled { ink } else { hairline },
    align(center + horizon, letter(one)),
  )
  text(dir: ltr, grid(columns: (1fr,) * across, row-gutter: 0.7mm, align: center, ..letters.map(cell)))
}

#let instructions(sentences, size, width) = block(
  width: 100%,
  fill: tint,
  stroke: 0.5pt + if low-ink { deep } else { soft },
  radius: 1.2mm,
  inset: (x: 1.6mm, y: 1.8mm),
  {
    set text(size: smaller(size, 0.9))
    set par(leading: 0.45em)
    let marker = box(height: 0.62em, align(horizon, circle(radius: 0.17em, fill: deep)))
    grid(
      columns: (2.4mm, 1fr),
      row-gutter: 0.65em,
      ..sentences.map(one => (marker, instruction(one, width - 5.6mm))).flatten(),
    )
  },
)

#let code(qr, width, spare) = align(center, column(
  0.3em,
  if "invitation" in qr { words(qr.invitation, width) },
  qr-code(qr, calc.min(width * 0.85, 32mm + spare)),
  text(size: least, dir: ltr, fill: quiet, words(qr.address, width)),
))

// A picture first gets a fair share of the card, and then whatever the text leaves.
#let illustration(path, width, share, spare) = context {
  align(center, picture(path, width, calc.min(picture-height(path, width), share + spare)))
}

// Where a short text leaves a gap, the symbol of the card's kind stands in it. A magnifying glass on
// only some clues would look like a hint.
#let ornament(kind, gap, width) = if kind != "clue" and gap > width * 0.36 {
  let size = calc.min(gap * 0.55, width * 0.3)
  align(center, icon(kind, size, colour: soft, weight: 0.9))
}

#let hidden-side(card, width, height, scale) = {
  let side = card.hidden
  let inner = width - 2 * margin
  let prose = if side.text.len() > 0 { blocks(side.text, inner) }
  let build(size, spare) = {
    header(side, scale, inner)
    v(0.85em)
    column(
      1em,
      heading-of(side, size, inner),
      if "image" in side { illustration(side.image, inner, height * 0.27, spare) },
      prose,
    )
    let foot = column(
      0.7em,
      if side.instructions.len() > 0 { instructions(side.instructions, size, inner) },
      if "letters" in side { letter-grid(side.letters, inner) },
    )
    v(if foot == none and "qr" not in side { 0.25em } else { 0.85em })
    v(1fr)
    if "qr" in side {
      code(side.qr, inner, spare)
    } else if "image" not in side and not low-ink {
      ornament(if side.kind == "help" { "empty-star" } else { side.kind }, spare, inner)
    }
    v(1fr)
    foot
  }
  let frame = rect(
    width: width - 2 * frame-margin,
    height: height - 2 * frame-margin,
    radius: 2mm,
    stroke: 0.7pt + soft,
  )
  place(center + horizon, frame)
  pad(margin, fit(card.id + " hidden", inner, height - 2 * margin, 10.5pt * scale, build, prose: prose))
}
