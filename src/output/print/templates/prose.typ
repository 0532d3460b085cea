// Sets the text trees of the bundle.
#import "job.typ": *
#import "pictures.typ": *

#let mention(node) = if node.of == "person" {
  // The line keeps a person apart from bold text when there is no colour.
  [#underline(stroke: 0.04em, offset: 0.16em, text(weight: "bold", node.text))<person>]
} else if node.of == "location" {
  [#text(weight: "bold", node.text)<location>]
} else {
  text(weight: "bold", node.text)
}

#let typewriter(words) = context text(
  font: ("DejaVu Sans Mono", ..style.fonts.text.families),
  size: smaller(text.size, 0.85),
  words,
)

// An apostrophe that starts a word, as in '90s or 'tis, a straight quote, or a word that is worth a hyphen.
#let needs-care = regex("\\B'(\\d\\ds?|[Tt]is|[Tt]was|em)\\b|['\"]|\\p{L}{10,}")

#let typed(string) = {
  let string = string.replace("\n", " ").replace("\t", " ")
  let done = 0
  for found in string.matches(needs-care) {
    string.slice(done, found.start)
    done = found.end
    if found.text in ("'", "\"") { smartquote(double: found.text == "\"") }
    else if found.text.starts-with("'") { found.text.replace("'", "’") }
    else [#text(found.text)<long-word>]
  }
  string.slice(done)
}

// `seam` stands between neighbouring nodes.
#let inlines(nodes, width, seam) = nodes.map(node => {
  if type(node) == str { typed(node) }
  else if node.type == "emphasis" { emph(inlines(node.children, width, seam)) }
  else if node.type == "strong" { strong(inlines(node.children, width, seam)) }
  else if node.type == "strike" { strike(stroke: 0.06em, inlines(node.children, width, seam)) }
  else if node.type == "code" { typewriter(node.text) }
  else if node.type == "break" { linebreak() }
  else if node.type == "mention" { mention(node) }
  else if node.type == "image" { inline-picture(node, width) }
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

// Scripts that are written without spaces have their own rules for breaking lines. A quotation
// mark is left out, because it would lose its curl.
#let word-pattern = regex("[^ \n'\"\p{Han}\p{Hiragana}\p{Katakana}\p{Thai}\p{Lao}\p{Khmer}\p{Myanmar}]{4,}")

#let soft-hyphen = "\u{ad}"
#let real-word = regex("^\\p{P}*\\p{Lu}?\\p{Ll}[\\p{Ll}\\p{M}]+\\p{P}*$")

// A word in pieces that each fill a line and end in a hyphen. Needs context.
#let cut-to-lines(letters, width) = {
  let lines = ("",)
  for letter in letters.clusters() {
    if measure(box(lines.last() + letter + "-")).width > width { lines.push("") }
    lines.last() += letter
  }
  lines.slice(0, -1).map(line => box(line + "-")).join() + box(lines.last())
}

// Typst lets a word that is wider than its line run over the edge. Such a word is hyphenated by the rules
// of its language or, where they do not help, cut. A code or a cipher gets no hyphen, which would mislead.
#let within(width, body, is-code: false) = {
  show word-pattern: word => context {
    if measure(word).width <= width { return word }
    let hyphenated = text(hyphenate: not word.text.contains(soft-hyphen), word)
    if not is-code and measure(hyphenated, width: width).width < width - 0.01pt { return hyphenated }
    let letters = word.text.replace(soft-hyphen, "")
    if not is-code and letters.contains(real-word) { cut-to-lines(letters, width) }
    else { letters.clusters().map(box).join() }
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
    ..title.split(regex("[ \n\u{ad}]")).map(word => measure(in-title-font(size: size, ..options, word)).width),
  )
  let size = smaller(size, calc.min(1, 0.99 * width / widest))
  set par(leading: 0.4em)
  in-title-font(size: size, ..options, words(title, width))
}

// Blocks from top to bottom, leaving out those that are none.
#let column(gap, ..parts) = parts.pos().filter(part => part != none).map(block.with(width: 100%)).join(v(gap))

// A line or a bar that suits whatever colour the text has. Needs context.
#let faint(share) = text.fill.transparentize(100% - share)

// Each column gets at least its longest word, and the rest of the width goes to those with most text.
#let column-widths(rows, width) = {
  let widest(pieces) = calc.max(1pt, ..pieces.map(piece => measure(strong(piece)).width)) + 0.1pt
  let columns = range(rows.first().len()).map(at => rows.map(row => plain(row.at(at))))
  let whole = columns.map(widest)
  let needed = columns.map(cells => widest(cells.map(cell => cell.split(" ")).flatten()))
  if whole.sum() <= width { return whole.map(one => one + (width - whole.sum()) / whole.len()) }
  if needed.sum() >= width { return needed.map(one => width * (one / needed.sum())) }
  let share = (width - needed.sum()) / (whole.sum() - needed.sum())
  needed.zip(whole).map(((least, most)) => least + (most - least) * share)
}

#let text-table(node, width) = context {
  let head = if "head" in node { (node.head.map(cell => ((type: "strong", children: cell),)),) } else { () }
  let rows = head + node.rows
  if rows == () { return }
  let gap = calc.min(0.8 * text.size, width / (4 * node.align.len()))
  let widths = column-widths(rows, width - gap * node.align.len())
  let sides = node.align.map(side => (left: start, center: center, right: end).at(side))
  table(
    columns: widths.map(one => one + gap),
    align: sides,
    inset: (x: gap / 2, y: 0.4em),
    stroke: (_, y) => (bottom: if y < head.len() { 0.6pt + faint(80%) } else { 0.3pt + faint(35%) }),
    ..rows.map(row => row.zip(widths).map(((cell, room)) => words(cell, room))).flatten(),
  )
}

#let blocks(nodes, width) = context {
  show <long-word>: set text(hyphenate: true)
  let indent = calc.min(1.5 * text.size, width / 5)
  column(par.leading + 0.45em, ..nodes.map(node => {
    if node.type == "paragraph" { words(node.children, width) }
    else if node.type == "heading" { [#in-title-font(words(node.children, width))<accent>] }
    else if node.type == "code" {
      within(width, is-code: true, typewriter(node.text.trim("\n").replace("\t", "    ")))
    }
    else if node.type == "table" { text-table(node, width) }
    else if node.type == "rule" { align(center, line(length: 30%, stroke: 0.5pt + faint(40%))) }
    else if node.type == "quote" {
      // A grid, because it puts its first column on the side where lines begin.
      let bar = grid.cell(fill: faint(30%), none)
      grid(columns: (1pt, 1fr), column-gutter: indent / 2, bar, emph(blocks(node.blocks, width - indent)))
    } else if node.type == "list" {
      let marker(index) = if "start" in node { str(node.start + index) + "." } else { "•" }
      let indent = calc.max(indent * 0.7, measure(marker(node.items.len() - 1)).width + 0.4 * text.size)
      let cells = node.items.enumerate().map(((index, item)) => (marker(index), blocks(item, width - indent)))
      grid(columns: (indent, 1fr), row-gutter: 0.6em, ..cells.flatten())
    }
  }))
}
