// The designer's pictures. Each notes the room that it gets, from which the caller works out its dpi.
#import "job.typ": *

#let load-picture(path, ..options) = {
  // Other formats are told by their content, which is right even where the file's name is not.
  let format = if lower(path).ends-with(".svg") { "svg" } else { auto }
  image(read("/" + path, encoding: none), format: format, ..options)
}

// The height of a picture at this width. Needs context.
#let picture-height(path, width) = measure(load-picture(path, width: width)).height

// As large as the space allows: whole with "contain", cropped with "cover", and pulled to fit with "stretch".
#let picture(path, width, height, fit: "contain") = {
  note("picture", path: path, width: width.mm(), height: height.mm(), fit: fit)
  load-picture(path, width: width, height: height, fit: fit)
}

// In a line of text, a picture is at most nine lines high, and an icon is as high as the letters.
#let inline-picture(node, width) = context {
  let natural = picture-height(node.src, width)
  let is-icon = "icon" in node
  let height = calc.min(natural, text.size * if is-icon { 1.05 } else { 9 })
  let shown = picture(node.src, width * (height / natural), height)
  // An icon reaches into the space between the lines, and so does not push them apart.
  if is-icon { box(height: 0.6em, move(dy: -0.22em, box(height: height, shown))) } else { box(shown) }
}
