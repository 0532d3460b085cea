// What every template shares. The job arrives as JSON, so that no text of a case is ever markup.
#let job = json("job.json")
#let style = job.style
#let low-ink = style.lowInk
#let least = style.leastSize * 1pt

#let ink = rgb("#1d1b1a")
#let quiet = rgb("#57524e")
#let hairline = rgb("#a8a29d")
#let case-colour = rgb(style.colours.case)
#let on-case-colour = rgb(style.colours.onCase)
// The case colour, dark enough to be read on white.
#let deep = rgb(style.colours.deep)
#let tint = if low-ink { white } else { rgb(style.colours.tint) }
#let soft = rgb(style.colours.soft)
#let person-colour = rgb("#a3162f")
#let location-colour = rgb("#0a6068")

// What stands on a large area of the case colour. With low ink there are no such areas.
#let ground = if low-ink { white } else { case-colour }
#let on-ground = if low-ink { deep } else { on-case-colour }

#let themed(body) = {
  // A fixed date keeps the bytes the same from run to run.
  set document(title: job.title, date: datetime(year: 2000, month: 1, day: 1))
  // Without fallback, Typst uses no font but those named here.
  set text(font: style.fonts, fallback: false, lang: style.language, fill: ink, size: 10pt, overhang: false)
  set par(leading: 0.52em, spacing: 0.9em)
  set block(spacing: 0pt)
  body
}

#let figures(body, ..options) = text(font: ("DejaVu Sans", ..style.fonts), weight: "bold", ..options, body)

#let capitals(words, ..options) = text(weight: "bold", tracking: 0.07em, ..options, upper(words))

// A share of `size`, but never too small to read.
#let smaller(size, share) = calc.max(least, size * share)
