// A police file: a manila folder with a photograph clipped to it, and a typed report inside.
#import "../card-parts.typ": *

#let shade = black.transparentize(78%)

// The back leaf shows above the front one, which has a tab for the number.
#let folder(card) = ornamented(card, (width, height) => {
  let (ground, badge) = card.colours
  let (out, lip) = (bleed.mm(), 11.4 * card.scale)
  let tab = calc.min(width * 0.56, 31 * card.scale)
  let edge = path-data("M", -out, 2.6, "H", tab - 4, "c3 0 2", lip - 2.6, 6, lip - 2.6, "H", width + out)
  let creases = range(3).map(at => path-data("M", -out, height - 1 - at * 0.9, "H", width + out)).join()
  if not low-ink { filled(edge + path-data("V", -out, "H", -out, "z"), badge) }
  stroked(edge, ground.darken(42%), 0.25) + stroked(creases, ground.darken(13%), 0.18)
})

#let paper-clip(height) = drawing(
  "<path fill='none' stroke='#59606a' stroke-width='.55' stroke-linecap='round' "
    + "d='M3.4 4v7.2a1.1 1.1 0 0 1-2.2 0V2.4a1.7 1.7 0 0 1 3.4 0V12.2a2 2 0 0 1-4 0'/>",
  5.2, 15, height: height,
)

#let photograph(card, width, height) = context {
  let (side, colours) = (card.side, card.colours)
  let (room-across, room-down) = (width - 8mm, height - 6.5mm)
  let print = if "image" in side {
    let natural = picture-height(side.image, room-across)
    let down = calc.min(natural, room-down)
    picture(side.image, room-across * (down / natural), down)
  } else {
    let (across, down) = (calc.min(room-across, room-down * 1.25), calc.min(room-down, room-across * 1.1))
    let dark = if side.kind == "stop" { colours.person } else { colours.ink.mix((colours.accent, 60%)) }
    let glow = gradient.radial(dark.lighten(24%), dark, radius: 75%)
    let mark = emblem(side, calc.min(across, down) * 0.9, if low-ink { colours.accent } else { colours.paper })
    block(width: across, height: down, fill: if not low-ink { glow }, align(center + horizon, mark))
  }
  let snapshot = block(fill: white, inset: 1.7mm, stroke: 0.4pt + shade, print)
  let size = measure(snapshot)
  block(width: width, height: height, place(center + horizon, rotate(-2.2deg, block(..size, {
    if not low-ink { place(dx: 0.5mm, dy: 0.6mm, rect(..size, fill: shade)) }
    snapshot
    place(top + right, dx: -1mm, dy: -2.4mm, rotate(9deg, paper-clip(calc.min(11mm, height * 0.4))))
  }))))
}

#let typed-label(card, size, width) = {
  let (paper, accent) = card.colours
  let caption = caption(card, size * 0.92, width - 6mm)
  block(width: width, fill: paper, stroke: if caption != none { 0.4pt + shade }, clip: true, {
    if caption != none {
      let ruled = block(width: 100%, stroke: (y: 0.9pt + accent), inset: (x: 2mm, y: 2.4mm), caption)
      align(center, pad(1mm, ruled))
    }
    conditions(card, size, width)
  })
}

#let stamp(card, width) = {
  let colour = card.colours.stamp
  let name = kind-name(card, width * 0.55, colour, size: 9.5pt)
  pad(x: 1mm, rotate(-3deg, box(stroke: 1.1pt + colour, radius: 0.6mm, inset: (x: 1.5mm, y: 1.2mm), name)))
}

#let visible(card) = {
  let (ground, onGround: on-ground, onBadge: on-badge, accent) = card.colours
  flood(card, ground)
  folder(card)
  fit-visible(card, x: 4.5mm, y: 4mm, (size, spare, width) => {
    let number = figures(size: 14pt * card.scale, fill: on-ground, card.side.number)
    text(dir: ltr, ends(6.5mm * card.scale, number, top-mark(card, if low-ink { accent } else { on-badge })))
    v(2mm)
    photograph(card, width, spare + art-height(card))
    v(1mm)
    typed-label(card, size, width)
    v(1.8mm)
    ends(6.6mm * card.scale, stamp(card, width), cost-symbols(card, on-ground))
  })
}

// The ruled margins of a report form.
#let frame(card) = ornamented(card, (width, height) => {
  let out = bleed.mm()
  let margin = path-data("M 3.3", -out, "V", height + out, "M 3.8", -out, "V", height + out)
  stroked(margin, card.colours.person.transparentize(55%), 0.14)
  stroked(path-data("M", width - 3.5, -out, "V", height + out), card.colours.soft, 0.14)
})

#let title(card, size, width, colour) = block(
  width: 100%,
  stroke: (bottom: 1pt + colour),
  inset: (bottom: 0.5em),
  headline(upper(card.side.title), width, size * 1.28, fill: colour, tracking: 0.02em),
)

#let panel(card, body) = block(
  fill: card.colours.tint,
  stroke: (paint: card.colours.accent, thickness: 0.6pt, dash: "densely-dashed"),
  body,
)

#let theme = (visible: visible, frame: frame, title: title, panel: panel, radius: 0.5mm, air: 0.6mm, text-size: 9.5pt)
