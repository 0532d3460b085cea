// Pages of cards. Where each side goes is decided before it gets here.
#import "job.typ": *
#import "art-side.typ": art-side
#import "hidden-side.typ": hidden-side
#import "own-side.typ": own-side
#import "themes/" + style.theme + ".typ": theme
#show: themed

#let own = if "template" in job {
  import "/" + job.template as template
  dictionary(template)
}
#if own != none and "visible" not in own and "hidden" not in own { panic("no sides") }

#let at(point, body) = place(top + left, dx: point.x * 1mm, dy: point.y * 1mm, body)

#let standard-side(card, which) = {
  let has-art = "back" in card.dress or (card.dress.fullArt.visible and "image" in card.side)
  if which == "hidden" { hidden-side(card, theme) }
  else if has-art { art-side(card, theme) }
  else { (theme.visible)(card) }
}

#let side-of(printed, which) = {
  let (visible, hidden, ..shared) = printed
  let card = shared + (
    side: printed.at(which),
    width: printed.width * 1mm,
    height: printed.height * 1mm,
    colours: palette(printed.dress.colours),
  )
  let standard = standard-side(card, which)
  let drawn = if own != none and which in own { own-side(card, which, own.at(which), standard) } else { standard }
  block(width: card.width, height: card.height, breakable: false, align(start, {
    coloured(card.colours, drawn)
    draft-mark(card.width, card.height)
  }))
}

// A side bleeds only where it has no neighbour.
#let side-in(slot) = {
  let side = rotate(slot.turn * 1deg, reflow: true, side-of(job.cards.at(str(slot.card)), slot.side))
  let inked = slot.inked
  at(inked, block(
    width: inked.width * 1mm,
    height: inked.height * 1mm,
    clip: true,
    at((x: slot.x - inked.x, y: slot.y - inked.y), side),
  ))
}

#let guide(mark) = {
  let draw(stroke) = place(top + left, line(
    start: (mark.from.x * 1mm, mark.from.y * 1mm),
    end: (mark.to.x * 1mm, mark.to.y * 1mm),
    stroke: stroke,
  ))
  draw((
    crop: 0.3pt + black,
    corner: 0.3pt + if low-ink { hairline } else { on-ground },
    fold: (paint: quiet, thickness: 0.4pt, dash: "dashed"),
  ).at(mark.kind))
}

// Along the side, since Letter paper leaves no room above or below the cards.
#let margin-note(note) = at(note, rotate(-90deg, reflow: true, box(
  width: note.length * 1mm,
  align(center, text(size: 6.5pt, fill: quiet, note.text)),
)))

#for sheet in job.pages {
  let (width, height) = (sheet.width * 1mm, sheet.height * 1mm)
  let contents = block(width: width, height: height, {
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
