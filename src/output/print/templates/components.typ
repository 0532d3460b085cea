// table.pdf: every component that is not a card.
#import "job.typ": *
#import "boards.typ": board, intro, labyrinth
#import "aids.typ": blank, questions, record, rules, token
#show: themed

#let kinds = (
  intro: intro,
  labyrinth: labyrinth,
  board: board,
  rules: rules,
  record: record,
  questions: questions,
  token: token,
  blank: blank,
)
#let margin = job.margin * 1mm
#set page(width: job.paper.width * 1mm, height: job.paper.height * 1mm, margin: margin)
#let (width, height) = (job.paper.width * 1mm - 2 * margin, job.paper.height * 1mm - 2 * margin)

#for sheet in job.pages {
  let contents = block(
    width: width,
    height: height,
    align(start, kinds.at(sheet.page.kind)(sheet.page, width, height) + draft-mark(width, height)),
  )
  let shifted = move(dx: sheet.shift.x * 1mm, dy: sheet.shift.y * 1mm, contents)
  page(place(top + left, rotate(if sheet.upsideDown { 180deg } else { 0deg }, shifted)))
}
