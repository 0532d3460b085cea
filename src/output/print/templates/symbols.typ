// Symbols on a grid of 24 units. They differ in outline, so that none depends on colour.
#import "job.typ": *

#let line-art(path) = "<path d='" + path + "'/>"
#let solid(path) = "<path fill='currentColor' fill-rule='evenodd' stroke='none' d='" + path + "'/>"
#let ring(x, y, radius) = "<circle cx='" + str(x) + "' cy='" + str(y) + "' r='" + str(radius) + "'/>"

#let star-outline = "M12 2.2l2.9 6.5 7 .7-5.3 4.7 1.5 7-6.1-3.6-6.1 3.6 1.5-7-5.3-4.7 7-.7z"
#let bubble = line-art("M5 3.5h14a2 2 0 0 1 2 2v10a2 2 0 0 1-2 2h-7l-5 4v-4H5a2 2 0 0 1-2-2v-10a2 2 0 0 1 2-2z")

#let drawings = (
  top: solid("M12 2l10 5.5-10 5.5-10-5.5z") + line-art("M3 12.2l9 5 9-5M3 16.7l9 5 9-5"),
  arrow: solid("M2 21C2 11.5 6.5 7.5 14 7.5V3l8.5 7.5L14 18v-4.5C8.5 13.5 5 15.5 2 21z"),
  hourglass: line-art("M5.5 2.5h13M5.5 21.5h13M7 2.5C7 9 11 10 11 12S7 15 7 21.5M17 2.5C17 9 13 10 13 12s4 3 4 9.5")
    + solid("M8 6.5h8L12 12zM7.5 21.5c0-3 3-4 4.5-5.5 1.5 1.5 4.5 2.5 4.5 5.5z"),
  warning: solid("M10.7 2.5q1.3-1.8 2.6 0l10 17.5q.8 2-1.3 2H2q-2.1 0-1.3-2zM10.6 8l.5 7.3h1.8l.5-7.3zM12 16.7a1.45 1.45 0 1 0 .01 0z"),
  clock: ring(12, 12, 9.5) + line-art("M12 6.5V12l4 2.5"),
  district: line-art("M2.5 6.5L9 4l6 2.5L21.5 4v13.5L15 20l-6-2.5-6.5 2.5zM9 4v13.5M15 6.5V20"),
  star: solid(star-outline),
  empty-star: line-art(star-outline),
  emotion: line-art("M2 12h4l2.5-7 4 14 3-10 1.5 3h5"),
  start: ring(12, 12, 10.5) + solid("M8 5h1.8l8.7 4-8.7 4v6H8z"),
  bridge: line-art("M9 2v20M15 2v20M2 9h4.5M2 15h4.5M17.5 9H22M17.5 15H22"),
  token: line-art("M12 2l8.7 5v10L12 22l-8.7-5V7z") + solid("M12 7l4.3 2.5v5L12 17l-4.3-2.5v-5z"),
  look-up: line-art("M5 10.5h14V21H5zM8 10.5V7a4 4 0 0 1 8 0v3.5M12 14.5v2.7"),
  hint: line-art("M9 17c0-3-3.5-4-3.5-8.2a6.5 6.3 0 0 1 13 0C18.5 13 15 14 15 17zM9.5 20.5h5"),
  // One for each kind of card.
  clue: ring(10, 10, 6.8) + line-art("M15 15l6.2 6.2M6.3 9.5a3.8 3.8 0 0 1 3.2-3.2"),
  questions: bubble + line-art("M9.5 8.5c0-3 5-3 5 0 0 1.8-2.5 1.7-2.5 3.5M12 14.6v.1"),
  answers: bubble + line-art("M8 10.5l3 3 5-6"),
  person: ring(12, 7.5, 4.5) + line-art("M3.5 21c0-9 17-9 17 0z"),
  news: line-art("M6 4h15.5v14a2 2 0 0 1-2 2h-15A1.8 1.8 0 0 0 6 18zM6 9H2.5v9a2 2 0 0 0 2 2M9.5 13.5H18M9.5 16.7H18")
    + solid("M9 7h9.5v3.5H9z"),
  location: line-art("M12 22C7 16 5 13 5 9.3a7 7 0 0 1 14 0C19 13 17 16 12 22z") + ring(12, 9.3, 2.6),
  object: ring(7.5, 7.5, 4.5) + line-art("M10.8 10.8L21 21M15.5 15.5l-2.5 2.5M19 19l-2.5 2.5"),
  event: line-art("M14 2L4.5 13.5H11L10 22l9.5-11.5H13z"),
  interrogation: line-art("M2.5 3.5h13v9H8.5l-3.5 3v-3H2.5zM18.5 9h3v9H19v3l-3.5-3H10v-2.5"),
  help: solid(star-outline),
  finale: line-art("M12 3v18M7.5 21h9M5 6h14M5 6l-3.2 8a3.4 3 0 0 0 6.4 0zM19 6l-3.2 8a3.4 3 0 0 0 6.4 0z"),
  report: line-art("M5 2.5h9.5L19 7v14.5H5zM14 2.5v5h5M8.5 11.5h7M8.5 14.7h7M8.5 18h4"),
  epilogue: line-art("M12 6.5C10 4.5 6 4 2.5 4.5v14C6 18 10 18.5 12 20.5c2-2 6-2.5 9.5-2v-14C18 4 14 4.5 12 6.5v14"),
  stop: solid("M7.7 1.5h8.6l6.2 6.2v8.6l-6.2 6.2H7.7l-6.2-6.2V7.7zM5.5 10v4h13v-4z"),
)

// `shapes` is SVG of our own making, never a designer's text.
#let drawing(shapes, columns, rows, ..options) = {
  let view = "0 0 " + str(columns) + " " + str(rows)
  let svg = "<svg xmlns='http://www.w3.org/2000/svg' viewBox='" + view + "'>" + shapes + "</svg>"
  image(bytes(svg), format: "svg", ..options)
}

#let icon(name, size, colour: ink, weight: 1.7) = {
  let pen = "fill='none' stroke='currentColor' stroke-linecap='round' stroke-linejoin='round'"
  let group = "<g color='" + colour.to-hex() + "' stroke-width='" + str(weight) + "' " + pen + ">"
  box(drawing(group + drawings.at(name) + "</g>", 24, 24, width: size, height: size))
}

// A row of things, each centred on the same line.
#let row(gap: 0.35em, ..things) = {
  let cells = things.pos().filter(thing => thing != none)
  if cells.len() > 0 { grid(columns: cells.len(), column-gutter: gap, align: horizon, ..cells) }
}

// Up to three symbols can be counted at a glance. More are given as a number.
#let several(name, count, size, colour: ink) = {
  let one = icon(name, size, colour: colour)
  if count <= 3 {
    row(gap: 0pt, ..(one,) * count)
  } else {
    row(gap: 0pt, figures(str(count) + "×", fill: colour), one)
  }
}

// A trellis over a whole area. It also keeps the other side from showing through thin paper.
#let trellis(width, height, colour, pitch: 3) = {
  let (across, down) = (width.mm(), height.mm())
  let lines = range(0, int(across + down) + pitch, step: pitch).map(at => {
    "M" + str(at) + " 0L0 " + str(at) + "M" + str(across) + " " + str(at) + "l-" + str(at) + "-" + str(at)
  })
  let pen = "fill='none' stroke-width='.22' stroke='" + colour.to-hex() + "'"
  let path = "<path " + pen + " d='" + lines.join() + "'/>"
  drawing(path, across, down, width: width, height: height)
}

// Black on white, whatever the paper is.
#let qr-code(code, size) = drawing(
  "<path fill='#fff' d='M0 0H999V999H0z'/><path d='" + code.path + "'/>",
  code.size,
  code.size,
  width: size,
  height: size,
)
