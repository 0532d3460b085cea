// Gold lines on a night-dark card, with stepped corners and a sunburst.
#import "../card-parts.typ": *

#let stepped(width, height, inset, step) = {
  let (across, down) = (width - 2 * inset - 2 * step, height - 2 * inset - 2 * step)
  path-data(
    "M", inset + step, inset, "h", across, "v", step, "h", step, "v", down, "h", -step, "v", step,
    "h", -across, "v", -step, "h", -step, "v", -down, "h", step, "z",
  )
}

#let border(card, colour) = ornamented(card, (width, height) => {
  let inset = safe.mm() + 0.2
  stroked(stepped(width, height, inset, 1.3), colour, 0.3)
  stroked(stepped(width, height, inset + 0.65, 0), colour, 0.12)
})

#let sunburst(width, height, colour) = {
  let (across, down) = (width.mm(), height.mm())
  let reach = across + down
  let tip(angle) = (across / 2 + reach * calc.cos(angle), down / 2 + reach * calc.sin(angle))
  let ray(at) = path-data("M", across / 2, down / 2, "L", ..tip(at * 10deg - 1.8deg), "L", ..tip(at * 10deg + 1.8deg), "z")
  drawing(filled(range(36).map(ray).join(), colour), across, down, width: width, height: height)
}

#let lozenge(card, size) = {
  let (paper, accent) = card.colours
  let turned(side, ..options) = place(center + horizon, rotate(45deg, square(size: side, ..options)))
  box(width: size, height: size, {
    turned(size * 0.707, fill: paper, stroke: 1pt + accent)
    turned(size * 0.707 - 1.6mm, stroke: 0.3pt + accent)
    place(center + horizon, emblem(card.side, size * 0.58, emblem-colour(card)))
  })
}

#let art(card, width, height) = block(width: width, height: height, {
  if not low-ink { place(sunburst(width, height, card.colours.onGround.transparentize(72%))) }
  place(center + horizon, if "image" in card.side {
    context {
      let natural = picture-height(card.side.image, width - 5mm)
      let down = calc.min(natural, height - 5mm)
      let shown = picture(card.side.image, (width - 5mm) * (down / natural), down)
      block(fill: white, stroke: 1.6pt + card.colours.accent, shown)
    }
  } else {
    lozenge(card, calc.min(height - 3mm, width * 0.8))
  })
})

#let visible(card) = {
  let (ground, onGround: on-ground, paper, accent) = card.colours
  flood(card, ground)
  border(card, on-ground)
  fit-visible(card, x: 5.2mm, y: 5mm, (size, spare, width) => {
    let number = pad(x: 0.6mm, figures(size: 13pt * card.scale, fill: on-ground, card.side.number))
    text(dir: ltr, ends(6mm * card.scale, number, top-mark(card, on-ground)))
    v(0.8mm)
    block(width: width, stroke: (y: 0.7pt + on-ground), {
      art(card, width, spare + art-height(card))
      let caption = caption(card, size, width - 4mm)
      if caption != none {
        block(width: 100%, fill: paper, inset: (x: 2mm, y: 3mm), stroke: (top: 0.7pt + on-ground), align(center, caption))
      }
      conditions(card, size, width)
    })
    v(0.8mm)
    foot(card, width, on-ground)
  })
}

#let frame(card) = border(card, card.colours.accent)

#let title(card, size, width, colour) = {
  let rule = line(length: 100%, stroke: 0.4pt + card.colours.accent)
  let diamond = rotate(45deg, square(size: 1.1mm, fill: card.colours.accent))
  align(center, headline(card.side.title, width, size * 1.25, fill: colour))
  v(0.5em)
  pad(x: 18%, grid(columns: (1fr, auto, 1fr), column-gutter: 1.2mm, align: horizon, rule, diamond, rule))
}

#let panel(card, body) = block(fill: card.colours.tint, stroke: (y: 0.5pt + card.colours.accent), body)

#let theme = (visible: visible, frame: frame, title: title, panel: panel, radius: 0mm, air: 1.3mm, text-size: 10pt)
