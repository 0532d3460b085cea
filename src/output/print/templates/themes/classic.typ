// A window in a field of the case's colour, and a plain white page behind it.
#import "../card-parts.typ": *

#let medallion(card, size) = {
  let (paper, accent) = card.colours
  box(width: size, height: size, radius: 50%, fill: paper, stroke: 0.9pt + accent, {
    place(center + horizon, circle(radius: size / 2 - 0.9mm, stroke: 0.3pt + accent))
    place(center + horizon, emblem(card.side, size, emblem-colour(card)))
  })
}

#let art(card, width, height) = block(width: width, height: height, {
  if not low-ink { place(trellis(width, height, card.colours.soft)) }
  place(center + horizon, if "image" in card.side {
    picture(card.side.image, width - 2mm, height - 2mm)
  } else {
    medallion(card, calc.min(height - 4mm, width * 0.56))
  })
})

#let window(card, size, width, spare) = {
  let (paper, accent, tint) = card.colours
  block(width: width, fill: tint, stroke: 0.6pt + accent, radius: 2mm, clip: true, {
    set align(center)
    art(card, width, spare + art-height(card))
    let caption = caption(card, size, width - 5mm)
    if caption != none {
      block(width: 100%, fill: paper, inset: (x: 2.5mm, y: 3.2mm), stroke: (top: 0.6pt + accent), caption)
    }
    conditions(card, size, width)
  })
}

#let visible(card) = {
  let (ground, onGround: on-ground) = card.colours
  flood(card, ground)
  fit-visible(card, (size, spare, width) => {
    // With low ink the case's colour survives in the badge.
    let number = if low-ink { number-badge(card, 12pt) } else {
      pad(x: 0.6mm, figures(size: 12pt * card.scale, fill: on-ground, card.side.number))
    }
    text(dir: ltr, ends(6.5mm * card.scale, number, top-mark(card, on-ground)))
    v(1mm)
    window(card, size, width, spare)
    v(1.2mm)
    foot(card, width, on-ground)
  })
}

#let frame(card) = place(center + horizon, rect(
  width: card.width - 2 * safe - 0.3mm,
  height: card.height - 2 * safe - 0.3mm,
  radius: 2mm,
  stroke: 0.7pt + card.colours.soft,
))

#let title(card, size, width, colour) = headline(card.side.title, width, size * 1.3, fill: colour)

#let panel(card, body) = {
  let (tint, soft, accent) = card.colours
  block(fill: tint, stroke: 0.5pt + if low-ink { accent } else { soft }, radius: 1.2mm, body)
}

#let theme = (visible: visible, frame: frame, title: title, panel: panel, radius: 2mm, air: 0.7mm, text-size: 10.5pt)
