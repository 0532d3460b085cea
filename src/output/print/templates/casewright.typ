// What a designer's template can import, as "/casewright.typ". docs/guide/templates.md describes it.
#import "card-parts.typ": bleeding, flood-with, icon, least
#import "fit.typ": fit as fit-to
#import "pictures.typ": picture as picture-in

#let fit(card, body, largest: 10.5pt) = layout(room => {
  let build(size, spare) = body
  fit-to(card.key, room.width, room.height, calc.max(least, largest), build, prose: card.at("text", default: none))
})

#let full-bleed(card, what) = if type(what) == str { flood-with(card, what) } else if what != none {
  bleeding(card, (width, height) => {
    if type(what) == content { what } else { rect(width: width, height: height, fill: what) }
  })
}

#let picture(path, width, height, fit: "contain") = if path != none {
  picture-in(path, width, height, fit: fit)
}

#let symbol(name, size: 5mm, colour: black) = icon(name, size, colour: colour)
