// cards.pdf. Where each side goes is decided before it gets here.
#import "theme.typ": *
#import "visible-side.typ": visible-side
#import "hidden-side.typ": hidden-side
#show: themed

#let at(point, body) = place(top + left, dx: point.x * 1mm, dy: point.y * 1mm, body)

#let ground-of(slot, bleed) = at(
  (x: slot.x - bleed, y: slot.y - bleed),
  rect(width: (slot.width + 2 * bleed) * 1mm, height: (slot.height + 2 * bleed) * 1mm, fill: ground),
)

#let side-in(slot) = {
  let card = job.cards.at(slot.card)
  let (width, height) = (card.width * 1mm, card.height * 1mm)
  let draw = if slot.side == "visible" { visible-side } else { hidden-side }
  let side = block(
    width: width,
    height: height,
    align(start, draw(card, width, height, if card.large { 1.25 } else { 1 })),
  )
  at(slot, rotate(slot.turn * 1deg, reflow: true, side))
}

#let guide(mark) = {
  let stroke = (
    crop: 0.3pt + ink,
    corner: 0.3pt + if low-ink { hairline } else { on-case-colour },
    fold: (paint: quiet, thickness: 0.4pt, dash: "dashed"),
  ).at(mark.kind)
  place(
    top + left,
    line(
      start: (mark.from.x * 1mm, mark.from.y * 1mm),
      end: (mark.to.x * 1mm, mark.to.y * 1mm),
      stroke: stroke,
    ),
  )
}

// Along the side, since Letter paper leaves no room above or below the cards.
#let margin-note(note) = at(note, rotate(-90deg, reflow: true, box(
  width: note.length * 1mm,
  align(center, text(size: 6.5pt, fill: quiet, note.text)),
)))

#for sheet in job.pages {
  let (width, height) = (sheet.width * 1mm, sheet.height * 1mm)
  let contents = block(width: width, height: height, {
    // All grounds come first, so that one card's bleed never covers its neighbour.
    if not low-ink {
      for slot in sheet.slots.filter(slot => slot.side == "visible") { ground-of(slot, sheet.bleed) }
    }
    for slot in sheet.slots { side-in(slot) }
    for mark in sheet.guides { guide(mark) }
    if "note" in sheet { margin-note(sheet.note) }
  })
  page(
    width: width,
    height: height,
    margin: 0pt,
    place(top + left, rotate(if sheet.upsideDown { 180deg } else { 0deg }, contents)),
  )
}
