// The visible side of a card whose art fills it, in any theme.
#import "card-parts.typ": *

#let art-side(card, theme) = {
  let (side, colours) = (card.side, card.colours)
  let is-own = card.dress.fullArt.visible and "image" in side
  let plate = block.with(fill: veil(card), stroke: 0.6pt + colours.accent, radius: theme.radius, clip: true)
  flood(card, colours.ground)
  flood-with(card, if is-own { side.image } else { card.dress.back })
  fit-visible(card, x: 4.2mm, y: 4.2mm, (size, spare, width) => {
    let mark = if side.top { plate(inset: 0.6mm, top-mark(card, colours.accent)) }
    let number = number-badge(card, 12pt, radius: theme.radius / 2, stroke: 0.6pt + colours.onBadge)
    text(dir: ltr, ends(6.5mm * card.scale, number, mark))
    v(1.5mm)
    v(1fr)
    if "image" in side and not is-own {
      context {
        let natural = picture-height(side.image, width)
        let height = calc.min(natural, spare + art-height(card))
        align(center, plate(picture(side.image, width * (height / natural), height)))
      }
    } else if side.kind == "stop" {
      align(center, plate(inset: 2mm, emblem(side, width * 0.4, colours.person)))
    }
    v(1fr)
    v(1.5mm)
    plate(width: width, {
      let caption = caption(card, size, width - 5mm)
      if caption != none { align(center, pad(x: 2.5mm, top: 3mm, bottom: 1.6mm, caption)) }
      pad(x: 1.6mm, y: 0.5mm, foot(card, width, colours.accent))
      conditions(card, size, width)
    })
  })
}
