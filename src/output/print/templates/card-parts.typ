// What the themes build their cards from. A `card` has a size, a scale, `colours`, a `dress`, and in `side`
// what one of its sides says. A visible side is given nothing of the hidden one.
#import "job.typ": *
#import "symbols.typ": *
#import "prose.typ": *
#import "fit.typ": fit

// A cut can miss by this much, so nothing that matters lies nearer to the edge.
#let safe = 3.175mm

// How far a ground reaches beyond the cut. It is the same in every layout, so that art is cropped alike.
#let bleed = calc.max(safe, job.at("bleed", default: 0) * 1mm)

// `draw(width, height)` fills the card and its bleed.
#let bleeding(card, draw) = {
  let (width, height) = (card.width + 2 * bleed, card.height + 2 * bleed)
  place(top + left, dx: -bleed, dy: -bleed, block(width: width, height: height, draw(width, height)))
}

#let flood(card, fill) = bleeding(card, (width, height) => rect(width: width, height: height, fill: fill))

#let flood-with(card, path, fit: "cover") = bleeding(card, (width, height) => picture(path, width, height, fit: fit))

// `shapes(width, height)` gives SVG in millimetres, from the corner of the cut card.
#let ornamented(card, shapes) = bleeding(card, (width, height) => {
  let moved = "<g transform='translate(" + str(bleed.mm()) + " " + str(bleed.mm()) + ")'>"
  let group = moved + shapes(card.width.mm(), card.height.mm()) + "</g>"
  drawing(group, width.mm(), height.mm(), width: width, height: height)
})

// An SVG path from commands and numbers. Typst would write a minus sign that SVG does not read.
#let path-data(..parts) = parts.pos().map(part => if type(part) == str { part } else {
  str(calc.round(part, digits: 2)).replace("−", "-")
}).join(" ")

#let stroked(data, colour, weight) = (
  "<path fill='none' stroke='" + colour.to-hex() + "' stroke-width='" + str(weight) + "' d='" + data + "'/>"
)

#let filled(data, colour) = "<path fill='" + colour.to-hex() + "' d='" + data + "'/>"

// The number keeps its order in every language, for sorting.
#let number-badge(card, size, radius: 1mm, stroke: none) = box(
  fill: card.colours.badge,
  stroke: stroke,
  inset: 1.2mm * card.scale,
  radius: radius,
  figures(size: smaller(size, card.scale), fill: card.colours.onBadge, text(dir: ltr, card.side.number)),
)

#let ends(height, first, last) = grid(
  columns: (0pt, 1fr, auto),
  align: (horizon, start + horizon, end + horizon),
  block(height: height), first, last,
)

// The symbol of a card's kind, with its letter or its deck's number, to fill a circle of this size.
#let emblem(side, size, colour) = if "label" in side {
  let type-size = size * calc.min(0.42, 0.7 / side.label.len())
  align(center, stack(
    spacing: size * 0.06,
    icon(side.kind, size * 0.26, colour: colour),
    in-title-font(size: type-size, fill: colour, side.label),
  ))
} else if side.top and side.kind == "clue" {
  let type-size = size * calc.min(0.4, 0.9 / side.deck.len())
  align(center, stack(
    spacing: size * 0.06,
    icon("top", size * 0.26, colour: colour),
    figures(size: type-size * 0.9, fill: colour, side.deck),
  ))
} else {
  icon(side.kind, size * if side.kind == "stop" { 0.76 } else { 0.58 }, colour: colour, weight: 1.15)
}

#let emblem-colour(card) = if card.side.kind == "stop" { card.colours.person } else { card.colours.accent }

// Where and when, for cards that lie on the board.
#let whereabouts(card, size, width) = {
  let side = card.side
  let line(name, value, size) = text(
    size: smaller(size, 1),
    row(icon(name, 1.1em, colour: card.colours.accent), words(value, width - 2 * size)),
  )
  column(
    0.55em,
    if "district" in side { line("district", side.district, size * 0.95) },
    if "time" in side {
      strong(line("clock", side.time, size * if side.kind == "news" { 1.7 } else { 1.3 }))
    },
  )
}

// None where the visible side has no words of its own.
#let caption(card, size, width) = {
  let (side, colours) = (card.side, card.colours)
  column(
    0.7em,
    if "title" in side { headline(side.title, width, size * 1.6, fill: colours.person) },
    if "location" in side { headline(side.location, width, size * 1.25, fill: colours.location) },
    if "exit" in side { headline(side.exit, width, size * 1.6, fill: colours.accent) },
    if "caption" in side {
      let stands-alone = ("title", "location", "exit").all(key => key not in side)
      if stands-alone { text(size: size * 1.1, words(side.caption, width)) }
      else { emph(words(side.caption, width)) }
    },
    whereabouts(card, size, width),
  )
}

// The lock and the price in tokens, each on a strip. They look alike in every theme, so as never to be missed.
#let conditions(card, size, width) = {
  let dark = rgb("#1d1b1a")
  let strip(symbol, fill, content) = block(
    width: 100%,
    inset: (x: 2mm, y: 1.5mm),
    fill: if low-ink { white } else { fill },
    stroke: (top: 0.6pt + card.colours.accent),
    align(center, text(size: smaller(size, 0.85), fill: dark, row(
      gap: 1.5mm,
      icon(symbol, 5.5mm * calc.min(1, card.scale), colour: dark),
      align(start, coloured(sheet-colours, words(content, width - 12mm))),
    ))),
  )
  if "lock" in card.side { strip("warning", rgb("#ffe9a3"), card.side.lock) }
  if "price" in card.side { strip("token", rgb("#d9ecf2"), card.side.price) }
}

// How the card is reached, and what that costs.
#let cost-symbols(card, colour) = {
  let (side, size) = (card.side, 6mm * card.scale)
  row(
    gap: 0.3mm,
    if side.lookUp { icon("look-up", size, colour: colour) }
    else if side.turnable { icon("arrow", size, colour: colour) },
    // A picture takes the place of the large star.
    if side.kind == "help" and ("image" in side or "back" in card.dress) { icon("star", size, colour: colour) },
    several("hourglass", side.cost, size, colour: colour),
  )
}

#let top-mark(card, colour) = if card.side.top { icon("top", 5.5mm * card.scale, colour: colour) }

#let kind-name(card, width, colour, size: 8pt) = within(
  width,
  capitals(card.side.name, size: smaller(size * card.scale, 1), fill: colour),
)

// The kind's name at one end, and the cost at the other.
#let foot(card, width, colour) = ends(
  6.3mm * card.scale,
  pad(x: 0.6mm, kind-name(card, width * 0.6, colour)),
  cost-symbols(card, colour),
)

// Sets `build(size, spare, width)` inside margins, at the largest size that fits.
#let fit-visible(card, build, x: 4mm, y: 3.5mm) = {
  let inner = card.width - 2 * x
  let prose = words(card.side.at("caption", default: ()), inner - 5mm)
  let at(size, spare) = build(size, spare, inner)
  pad(x: x, y: y, fit(card.id + " visible", inner, card.height - 2 * y, 11pt * card.scale, at, prose: prose))
}

// The least height of the picture or emblem. A low card gives it less.
#let art-height(card) = calc.min(card.width - 8mm, card.height * 0.63) * if "image" in card.side { 0.45 } else { 0.32 }

// Paper that lets a little of the art through, and still keeps any text on it legible.
#let veil(card) = card.colours.paper.transparentize(11%)
