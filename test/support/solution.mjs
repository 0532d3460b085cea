/** The evidence of each question, then that of the accusation. Together they are the solution. */
export function evidenceOf({ solution }) {
  const evidence = solution.answers.map((answer) => answer.evidence);
  return solution.accusation ? [...evidence, solution.accusation.evidence] : evidence;
}
