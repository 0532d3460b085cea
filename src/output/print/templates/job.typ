// What every template shares. The job arrives as JSON, so that no text of a case is ever markup.
#let job = json("job.json")
#let style = job.style
#let low-ink = style.lowInk
#let least = style.leastSize * 1pt
#let hairline = rgb("#a8a29d")

#let palette(colours) = colours.pairs().map(((name, hex)) => (name, rgb(hex))).to-dict()

// The colours of the sheets, whose paper is white. Each card has colours of its own.
#let sheet-colours = palette(style.colours)
#let (ink, quiet, accent, soft, tint, ground, onGround: on-ground) = sheet-colours

// Something for the caller to read back, such as text that does not fit.
#let note(kind, ..fields) = [#metadata((kind: kind, ..fields.named()))<note>]

#let typeface(role) = {
  let font = style.fonts.at(role)
  (font: font.families, weight: font.weight, stretch: font.stretch * 1%, style: font.style)
}

// Without ligatures, since a font of small capitals may have a lower-case "fi".
#let in-title-font(body, ..options) = {
  let plain = (tracking: 0pt, spacing: 100%, number-type: "lining", ligatures: false)
  text(..typeface("title"), ..plain, ..options, body)
}

// Prose only labels its names and headings, and gets their colours here.
#let coloured(colours, body) = {
  set text(fill: colours.ink)
  show <person>: set text(fill: colours.person)
  show <location>: set text(fill: colours.location)
  show <accent>: set text(fill: colours.accent)
  body
}

// An emoji of several characters is one glyph only if they all come from one font that joins them.
#let with-whole-emoji(body) = style.emoji.pairs().fold(body, (body, (sequence, family)) => {
  show sequence: set text(font: family, tracking: 0pt, ligatures: true)
  body
})

#let unjoined-emoji = context for (sequence, family) in style.emoji {
  let width(part) = measure(text(font: family, tracking: 0pt, part)).width
  if width(sequence) > 1.3 * calc.max(..sequence.codepoints().map(width)) { note("emoji", text: sequence) }
}

#let themed(body) = {
  // A fixed date keeps the bytes the same from run to run.
  set document(title: job.title, date: datetime(year: 2000, month: 1, day: 1))
  // Without fallback, Typst uses no font but those named here.
  set text(..typeface("text"), fallback: false, size: 10pt, overhang: false)
  set text(lang: style.language, region: style.at("region", default: none))
  set text(tracking: style.fonts.text.tracking * 1em, spacing: style.fonts.text.spacing * 100%)
  set par(leading: 0.52em, spacing: 0.9em)
  set block(spacing: 0pt)
  set page(background: unjoined-emoji)
  coloured(sheet-colours, with-whole-emoji(body))
}

// The classic theme keeps a plain face for numbers, since they are read at a glance.
#let figures(body, ..options) = if style.theme == "dossier" {
  in-title-font(..options, body)
} else {
  let family = if style.theme == "deco" { "Jost" } else { "DejaVu Sans" }
  text(font: (family, ..style.fonts.text.families), weight: "bold", stretch: 100%, ..options, body)
}

#let capitals(words, ..options) = in-title-font(tracking: 0.07em, ..options, upper(words))

// A share of `size`, but never too small to read.
#let smaller(size, share) = calc.max(least, size * share)

// Across an area, faint enough to read through on any ground.
#let draft-mark(width, height) = if "draft" in style {
  place(center + horizon, context {
    let words(size) = capitals(style.draft, size: size, fill: luma(50%).transparentize(74%))
    let size = calc.min(width * 0.25, 10pt * (calc.min(width, height) / measure(words(10pt)).width))
    rotate(-45deg, box(width: 2 * width, align(center, words(size))))
  })
}
