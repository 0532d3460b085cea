// A side that the designer's template draws. Each part that it is given starts with a marker, by which
// we learn whether the part was set, and whether it ends within its box and on the card.
#import "card-parts.typ": *
#import "hidden-side.typ": instruction-list, letter-grid, prose-of, scan-code

// The parts that are laid out, each as a function of its width.
#let parts-of(card) = {
  let side = card.side
  let parts = (:)
  for name in ("caption", "lock", "price") {
    if name in side { parts.insert(name, width => words(side.at(name), width)) }
  }
  if side.at("text", default: ()) != () { parts.text = width => prose-of(card, width) }
  if side.at("instructions", default: ()) != () { parts.instructions = width => instruction-list(card, width) }
  if "letters" in side { parts.letters = width => letter-grid(card, width) }
  if "qr" in side { parts.qr = width => scan-code(card, width, 0pt) }
  parts
}

// A key that a card lacks is none, so that a template can name it without asking first.
#let absent = (
  "name title caption lock price label location district time exit image emotion note letters qr"
    .split().map(name => (name, none)).to-dict()
)

#let check(key, marker, names, height) = context {
  let found = query(marker).map(one => (one.value.name, one.value + one.location().position())).to-dict()
  // The card may be turned on its sheet, so depth is measured along the line from its head to its foot.
  let along(point) = ((point.x - found.head.x).pt(), (point.y - found.head.y).pt())
  let depth(point) = along(point).zip(along(found.foot)).map(array.product).sum() / height.pt()
  for name in names {
    if name in found {
      let part = found.at(name)
      let is-cut = depth(part) + part.needs.pt() > (height - 1mm).pt()
      if is-cut or part.needs > part.room + 0.5pt { note("spill", id: key, part: name) }
    } else if "standard" not in found and name != "caption" { note("left-out", id: key, part: name) }
  }
}

#let own-side(card, which, draw, standard) = {
  let key = card.id + " " + which
  let marker = label("part of " + card.side.number + " " + which)
  let mark(name, ..heights) = [#metadata((name: name, ..heights.named()))#marker]
  let parts = parts-of(card)
  let laid-out = parts.pairs().map(((name, part)) => (name, layout(room => {
    let body = part(room.width)
    block(height: 0pt, mark(name, needs: measure(body, width: room.width).height, room: room.height))
    body
  })))
  place(top + left, mark("head"))
  place(top + left, dy: card.height, mark("foot"))
  place(check(key, marker, parts.keys(), card.height))
  draw(absent + card.side + (text: none, instructions: none) + laid-out.to-dict() + (
    key: key,
    width: card.width,
    height: card.height,
    bleed: bleed,
    safe: safe,
    colours: card.colours,
    fonts: (title: typeface("title"), text: typeface("text")),
    back: card.dress.at("back", default: none),
    face: card.dress.at("face", default: none),
    data: card.at("data", default: none),
    standard: place(mark("standard")) + standard,
  ))
}
