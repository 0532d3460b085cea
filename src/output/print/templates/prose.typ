// Sets the text trees of the bundle.
#import "theme.typ": *

#let load-picture(path, ..options) = {
  // Other formats are told by their content, which is right even where the file's name is not.
  let format = if lower(path).ends-with(".svg") { "svg" } else { auto }
  image(read("/" + path, encoding: none), format: format, ..options)
}

// The height of a picture at this width. Needs context.
#let picture-height(path, width) = measure(load-picture(path, width: width)).height

// The whole picture, never cropped, as large as the space allows.
#let picture(path, width, height) = load-picture(path, width: width, height: height, fit: "contain")

#let mention(node) = if node.of == "person" {
  // The line keeps a person apart from bold text when there is no colour.
  underline(
    stroke: 0.04em + person-colour,
    offset: 0.16em,
    text(fill: person-colour, weight: "bold", node.text),
  )
} else {
  text(fill: if node.of == "location" { location-colour } else { ink }, weight: "bold", node.text)
}

#let typewriter(words) = context text(
  font: ("DejaVu Sans Mono", ..style.fonts),
  size: smaller(text.size, 0.85),
  words,
)

// In a line of text, a picture is at most nine lines high.
#let inline-picture(path, width) = context {
  let natural = picture-height(path, width)
  let height = calc.min(natural, 9 * text.size)
  box(picture(path, width * (height / natural), height))
}

// `seam` stands between neighbouring nodes.
#let inlines(nodes, width, seam) = nodes.map(node => {
  if type(node) == str { node.replace("\n", " ").replace("\t", " ") }
  else if node.type == "emphasis" { emph(inlines(node.children, width, seam)) }
  else if node.type == "strong" { strong(inlines(node.children, width, seam)) }
  else if node.type == "code" { typewriter(node.text) }
  else if node.type == "break" { linebreak() }
  else if node.type == "mention" { mention(node) }
  else if node.type == "image" { inline-picture(node.src, width) }
  else if node.type == "link" {
    inlines(node.children, width, seam)
    // Paper cannot be clicked.
    if node.children != (node.url,) { " (" + node.url + ")" }
  }
}).join(seam)

#let plain(nodes) = "" + nodes.map(node => {
  if type(node) == str { node }
  else if "children" in node { plain(node.children) + node.at("url", default: "") }
  else { node.at("text", default: " ") }
}).join()

// Scripts that are written without spaces have their own rules for breaking lines.
#let word-pattern = regex("[^ \n\p{Han}\p{Hiragana}\p{Katakana}\p{Thai}\p{Lao}\p{Khmer}\p{Myanmar}]{4,}")

// Typst lets a word that is wider than its line run over the edge, so such a word may break anywhere.
#let within(width, body) = {
  show word-pattern: word => context {
    if measure(word).width > width { word.text.clusters().map(box).join() } else { word }
  }
  body
}

#let any-letter = regex("\p{L}")
#let right-to-left-letter = regex("[\p{scx=Arabic}\p{Hebrew}\p{Syriac}\p{Thaana}\p{Nko}\p{Adlam}&&\p{L}]")

// A paragraph that is all in one direction keeps it, such as an English rule in an Arabic case.
// One that has both follows the language of the case.
#let direction-of(content) = {
  let leftwards = content.contains(right-to-left-letter)
  let rightwards = content.replace(right-to-left-letter, "").contains(any-letter)
  if leftwards == rightwards { auto } else if leftwards { rtl } else { ltr }
}

#let stack-number = regex("[0-9]+-[AB][0-9]+")

// A line must not break inside 1-B18, and right-to-left text must not turn it into B18-1.
#let with-whole-numbers(body) = {
  show stack-number: number => box(text(dir: ltr, number))
  body
}

// One paragraph, from a string or from inline nodes.
#let words(nodes, width) = context {
  let nodes = if type(nodes) == str { (nodes,) } else { nodes }
  let content = plain(nodes)
  // Measuring is slow, and a letter is seldom wider than the type is high.
  let long = content.split(" ").filter(word => word.len() * text.size * 1.2 > width)
  let is-tight = long.any(word => measure(strong(word)).width > width * 0.8)
  let body = if is-tight { within(width, inlines(nodes, width, box())) } else { inlines(nodes, width, none) }
  block({
    set text(dir: direction-of(content))
    if content.contains(stack-number) { with-whole-numbers(body) } else { body }
  })
}

// A generated sentence. A choice has a line for each option, whose bullet is hung beside it.
#let instruction(nodes, width) = context {
  let (first, ..options) = nodes.split((type: "break"))
  let indent = 0.8 * text.size
  let cells(option) = {
    let (lead, ..rest) = if option == () { ("",) } else { option }
    let has-bullet = type(lead) == str and lead.starts-with("• ")
    let nodes = if has-bullet { (lead.replace("• ", "", count: 1), ..rest) } else { option }
    (if has-bullet { "–" }, words(nodes, width - indent))
  }
  words(first, width)
  if options.len() > 0 {
    v(par.leading)
    grid(columns: (indent, 1fr), row-gutter: par.leading, ..options.map(cells).flatten())
  }
}

// Large type, made smaller where a word would otherwise have to be broken.
#let headline(title, width, size, ..options) = context {
  let widest = calc.max(
    1pt,
    ..title.split().map(word => measure(text(size: size, weight: "bold", ..options, word)).width),
  )
  let size = smaller(size, calc.min(1, 0.99 * width / widest))
  set par(leading: 0.4em)
  text(size: size, weight: "bold", ..options, words(title, width))
}

// Blocks from top to bottom, leaving out those that are none.
#let column(gap, ..parts) = parts.pos().filter(part => part != none).map(block.with(width: 100%)).join(v(gap))

#let blocks(nodes, width) = context {
  let indent = calc.min(1.5 * text.size, width / 5)
  column(par.leading + 0.45em, ..nodes.map(node => {
    if node.type == "paragraph" { words(node.children, width) }
    else if node.type == "heading" { text(weight: "bold", fill: deep, words(node.children, width)) }
    else if node.type == "code" { within(width, typewriter(node.text.trim("\n").replace("\t", "    "))) }
    else if node.type == "rule" { align(center, line(length: 30%, stroke: 0.5pt + hairline)) }
    else if node.type == "quote" {
      // A grid, because it puts its first column on the side where lines begin.
      let bar = grid.cell(fill: soft, none)
      grid(columns: (1pt, 1fr), column-gutter: indent / 2, bar, emph(blocks(node.blocks, width - indent)))
    } else if node.type == "list" {
      let marker(index) = if "start" in node { str(node.start + index) + "." } else { "•" }
      let indent = calc.max(indent * 0.7, measure(marker(node.items.len() - 1)).width + 0.4 * text.size)
      let cells = node.items.enumerate().map(((index, item)) => (marker(index), blocks(item, width - indent)))
      grid(columns: (indent, 1fr), row-gutter: 0.6em, ..cells.flatten())
    }
  }))
}
