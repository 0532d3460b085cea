// The side of a card that players read. The theme gives its frame, its title and its box of instructions.
#import "card-parts.typ": *

#let margin = 4.8mm

#let header(card, width, theme, has-art) = {
  let (side, colours, scale) = (card.side, card.colours, card.scale)
  let backed(body) = if has-art and body != none {
    box(fill: veil(card), inset: 0.8mm, radius: theme.radius / 2, body)
  } else { body }
  let aside = text(size: smaller(7pt, scale), fill: colours.quiet, emph(words(side.note, width / 2)))
  grid(
    columns: (auto, 1fr, auto),
    column-gutter: 1.8mm,
    align: horizon,
    number-badge(card, 8pt, radius: theme.radius / 2),
    backed(if side.note != "" { aside }),
    backed(row(
      gap: 0.8mm,
      several("star", side.stars, 4.6mm * scale, colour: colours.accent),
      several("hourglass", side.cost, 5.2mm * scale, colour: colours.ink),
    )),
  )
}

#let heading-of(card, size, width, theme) = {
  let (side, colours) = (card.side, card.colours)
  let colour = if side.kind == "person" { colours.person } else { colours.accent }
  column(
    0.6em,
    (theme.title)(card, size, width, colour),
    if "caption" in side { emph(words(side.caption, width)) },
    if "emotion" in side {
      block(
        stroke: 0.5pt + colours.accent,
        fill: colours.tint,
        radius: theme.radius,
        inset: (x: 0.6em, y: 0.22em),
        row(icon("emotion", 1em, colour: colours.accent), emph(words(side.emotion, width - 4 * size))),
      )
    },
  )
}

#let letter-grid(card, width) = {
  let (ink, paper, quiet) = card.colours
  let pale = quiet.transparentize(45%)
  let across = if width > 70mm { 13 } else { 9 }
  let size = calc.min(width / across - 0.6mm, 6mm)
  let letter(one) = figures(
    one.letter,
    size: size * calc.min(0.58, 0.9 / one.letter.clusters().len()),
    ..if one.filled { (fill: paper) } else { (fill: pale, weight: "regular") },
  )
  let cell(one) = box(
    width: size, height: size, radius: 50%,
    fill: if one.filled { ink },
    stroke: 0.4pt + if one.filled { ink } else { pale },
    align(center + horizon, letter(one)),
  )
  text(dir: ltr, grid(columns: (1fr,) * across, row-gutter: 0.7mm, align: center, ..card.side.letters.map(cell)))
}

#let instruction-list(card, width) = {
  set par(leading: 0.45em)
  let marker = box(height: 0.62em, align(horizon, circle(radius: 0.17em, fill: card.colours.accent)))
  let cells = card.side.instructions.map(one => (marker, instruction(one, width - 2.4mm)))
  grid(columns: (2.4mm, 1fr), row-gutter: 0.65em, ..cells.flatten())
}

#let scan-code(card, width, spare) = {
  let qr = card.side.qr
  align(center, column(
    0.45em,
    if "invitation" in qr { words(qr.invitation, width) },
    qr-code(qr, calc.min(width * 0.85, calc.min(32mm, card.height * 0.37) + spare)),
    text(size: least, dir: ltr, fill: card.colours.quiet, words(qr.address, width)),
  ))
}

// A picture first gets a fair share of the card, and then whatever the text leaves. It is drawn for
// white paper, so on a dark card it gets some.
#let illustration(card, width, spare) = context {
  let natural = picture-height(card.side.image, width)
  let height = calc.min(natural, card.height * 0.27 + spare)
  let fill = if luma(card.colours.paper).components().first() < 50% { white }
  align(center, block(fill: fill, picture(card.side.image, width * (height / natural), height)))
}

// Where a short text leaves a gap, the symbol of the card's kind stands in it. A magnifying glass on
// only some clues would look like a hint.
#let ornament(card, gap, width) = if card.side.kind != "clue" and gap > width * 0.36 and not low-ink {
  let name = if card.side.kind == "help" { "empty-star" } else { card.side.kind }
  align(center, icon(name, calc.min(gap * 0.55, width * 0.3), colour: card.colours.soft, weight: 0.9))
}

#let closing(card, size, width, theme) = column(
  0.7em,
  if card.side.instructions.len() > 0 {
    let list = text(size: smaller(size, 0.9), instruction-list(card, width - 3.2mm))
    (theme.panel)(card, block(width: 100%, inset: (x: 1.6mm, y: 1.8mm), list))
  },
  if "letters" in card.side { letter-grid(card, width) },
)

#let prose-of(card, width) = if card.side.text.len() > 0 { blocks(card.side.text, width) }

#let on-paper(card, theme, size, spare, width) = {
  let side = card.side
  header(card, width, theme, false)
  v(0.85em)
  column(
    1em,
    heading-of(card, size, width, theme),
    if "image" in side { illustration(card, width, spare) },
    prose-of(card, width),
  )
  let closing = closing(card, size, width, theme)
  v(if closing == none and "qr" not in side { 0.25em } else { 0.85em })
  v(1fr)
  if "qr" in side { scan-code(card, width, spare) } else if "image" not in side { ornament(card, spare, width) }
  v(1fr)
  closing
}

// The words gather at the foot, and `ease` keeps the top of the picture clear until they need it.
#let on-art(card, theme, size, ease, width) = {
  let inner = width - 2mm
  header(card, width, theme, true)
  v(1.5mm + ease * card.height * 0.4)
  v(1fr)
  block(width: width, fill: veil(card), radius: theme.radius, inset: (x: 1mm, top: 2mm, bottom: 1mm), outset: 1mm, column(
    0.9em,
    heading-of(card, size, inner, theme),
    prose-of(card, inner),
    if "qr" in card.side { scan-code(card, inner, 0pt) },
    closing(card, size, inner, theme),
  ))
}

#let backdrop(card, theme, is-full) = {
  let dress = card.dress
  let frame = dress.at("frame", default: auto)
  if card.colours.paper != white { flood(card, card.colours.paper) }
  if is-full { flood-with(card, card.side.image) } else if "face" in dress {
    flood-with(card, dress.face)
    let (width, height) = (card.width - 2 * safe - 0.4mm, card.height - 2 * safe - 0.4mm)
    place(center + horizon, rect(width: width, height: height, radius: theme.radius, fill: veil(card)))
  }
  if frame == auto { if not is-full { (theme.frame)(card) } }
  else if frame != "none" { place(top + left, picture(frame, card.width, card.height, fit: "stretch")) }
}

#let hidden-side(card, theme) = {
  let is-full = card.dress.fullArt.hidden and "image" in card.side
  let margin = margin + if card.dress.at("frame", default: "none") == "none" { 0mm } else { 1mm }
  let (width, height) = (card.width - 2 * margin, card.height - 2 * margin)
  let largest = theme.text-size * card.scale
  let build(size, spare) = {
    // From 1 at the largest type to 0 at the least: air goes before legibility does.
    let ease = (size - least) / calc.max(largest - least, 0.1pt)
    if is-full { return on-art(card, theme, size, ease, width) }
    let air = theme.air * calc.max(0, ease)
    let sheet = on-paper(card, theme, size, spare, width - 2 * air)
    // The height is known only once there is some to spare, and only then can gaps stretch.
    block(width: width, height: if spare > 0pt { height } else { auto }, inset: air, sheet)
  }
  backdrop(card, theme, is-full)
  pad(margin, fit(card.id + " hidden", width, height, calc.max(least, largest), build, prose: prose-of(card, width)))
}
