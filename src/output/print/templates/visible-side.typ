// The side of a card that players see before they read it. It is given nothing of the other side.
#import "theme.typ": *
#import "symbols.typ": *
#import "prose.typ": *
#import "fit.typ": fit

#let margin = 4mm

#let medallion(side, size) = {
  let face = if "label" in side {
    let type-size = size * calc.min(0.42, 0.7 / side.label.len())
    stack(
      spacing: size * 0.05,
      icon(side.kind, size * 0.26, colour: deep),
      text(size: type-size, weight: "bold", fill: deep, side.label),
    )
  } else if side.top and side.kind == "clue" {
    let type-size = size * calc.min(0.4, 0.9 / side.deck.len())
    stack(
      spacing: size * 0.06,
      icon("top", size * 0.26, colour: deep),
      figures(size: type-size * 0.9, fill: deep, side.deck),
    )
  } else {
    let colour = if side.kind == "stop" { person-colour } else { deep }
    icon(side.kind, size * if side.kind == "stop" { 0.76 } else { 0.58 }, colour: colour, weight: 1.15)
  }
  box(width: size, height: size, radius: 50%, fill: white, stroke: 0.9pt + deep, {
    place(center + horizon, circle(radius: size / 2 - 0.9mm, stroke: 0.3pt + deep))
    place(center + horizon, face)
  })
}

#let art(side, width, height) = block(width: width, height: height, {
  if not low-ink { place(trellis(width, height, soft)) }
  place(center + horizon, if "image" in side {
    picture(side.image, width - 2mm, height - 2mm)
  } else {
    medallion(side, calc.min(height - 4mm, width * 0.56))
  })
})

// Where and when, for cards that lie on the board.
#let whereabouts(side, size, width) = {
  let line(name, value, size) = text(
    size: size,
    row(icon(name, 1.1em, colour: deep), words(value, width - 2 * size)),
  )
  column(
    0.55em,
    if "district" in side { line("district", side.district, size * 0.95) },
    if "time" in side {
      strong(line("clock", side.time, size * if side.kind == "news" { 1.7 } else { 1.3 }))
    },
  )
}

#let caption(side, size, width) = column(
  0.7em,
  if "title" in side { headline(side.title, width, size * 1.6, fill: person-colour) },
  if "location" in side { headline(side.location, width, size * 1.25, fill: location-colour) },
  if "exit" in side { headline(side.exit, width, size * 1.6, fill: deep) },
  if "caption" in side {
    let stands-alone = ("title", "location", "exit").all(key => key not in side)
    text(
      size: size * if stands-alone { 1.1 } else { 1 },
      style: if stands-alone { "normal" } else { "italic" },
      words(side.caption, width),
    )
  },
  whereabouts(side, size, width),
)

#let lock(condition, size, width) = block(
  width: 100%,
  inset: (x: 2mm, y: 1.8mm),
  fill: if not low-ink { rgb("#ffe9a3") },
  stroke: (top: 0.6pt + deep),
  text(
    size: smaller(size, 0.85),
    row(gap: 1.5mm, icon("warning", 6mm), align(start, words(condition, width - 12mm))),
  ),
)

#let window = block.with(fill: tint, stroke: 0.6pt + deep, radius: 2mm, clip: true)

#let panel(side, size, width, spare) = window(width: width, {
  set align(center)
  art(side, width, spare + width * if "image" in side { 0.45 } else { 0.32 })
  let caption = caption(side, size, width - 5mm)
  if caption != none {
    block(width: 100%, fill: white, inset: (x: 2.5mm, y: 3.2mm), stroke: (top: 0.6pt + deep), caption)
  }
  if "lock" in side { lock(side.lock, size, width) }
})

#let ends(height, first, last) = grid(
  columns: (0pt, 1fr, auto),
  align: (horizon, start + horizon, end + horizon),
  block(height: height), first, last,
)

#let corner(side, scale) = {
  // With low ink the case colour survives in this one patch.
  let number = figures(size: 12pt * scale, fill: on-case-colour, side.number)
  if low-ink {
    box(fill: case-colour, inset: 1.3mm * scale, radius: 1.2mm, number)
  } else {
    pad(x: 0.6mm, number)
  }
}

#let price(side, scale) = row(
  gap: 0.3mm,
  if side.turnable { icon("arrow", 6mm * scale, colour: on-ground) },
  // A picture takes the place of the large star.
  if side.kind == "help" and "image" in side { icon("star", 6mm * scale, colour: on-ground) },
  several("hourglass", side.cost, 6mm * scale, colour: on-ground),
)

#let visible-side(card, width, height, scale) = {
  let side = card.visible
  let inner = width - 2 * margin
  let build(size, spare) = {
    // The number keeps to one corner in every language, for sorting.
    let top-mark = if side.top { icon("top", 5.5mm * scale, colour: on-ground) }
    text(dir: ltr, block(width: 100%, ends(6.5mm * scale, corner(side, scale), top-mark)))
    v(1mm)
    panel(side, size, inner, spare)
    v(1.2mm)
    let name = capitals(side.name, size: smaller(8pt * scale, 1), fill: on-ground)
    ends(6.3mm * scale, pad(x: 0.6mm, within(inner - 28mm, name)), price(side, scale))
  }
  let prose = words(side.at("caption", default: ()), inner - 5mm)
  pad(
    x: margin,
    y: margin - 0.5mm,
    fit(card.id + " visible", inner, height - 2 * margin + 1mm, 11pt * scale, build, prose: prose),
  )
}
