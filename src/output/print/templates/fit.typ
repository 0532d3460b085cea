#import "job.typ": *

#let step = 0.25pt

// Sets `build(size, spare)` at the largest size at which it fits; `spare` is the height left over, for
// pictures to grow into. If even the least size is too large, it leaves a note for the caller to find:
// by how much, and how tall the designer's own text, `prose`, is.
#let fit(id, width, height, largest, build, prose: none) = context {
  let at(size, spare) = text(size: size, build(size, spare))
  let needs(size) = measure(block(width: width, at(size, 0pt))).height

  // A search by halves, in steps down from the largest size. Most text fits at the first try.
  let (low, high) = (0, calc.ceil((largest - least) / step))
  if needs(largest) <= height { high = 0 }
  while low < high {
    let middle = calc.quo(low + high, 2)
    if needs(largest - middle * step) <= height { high = middle } else { low = middle + 1 }
  }
  let size = calc.max(least, largest - high * step)
  let spare = height - needs(size)
  if spare < 0pt {
    let own = measure(block(width: width, text(size: size, prose))).height
    note("overflow", id: id, excess: -spare.pt(), prose: own.pt())
  } else {
    block(width: width, height: height, breakable: false, at(size, spare))
  }
}
