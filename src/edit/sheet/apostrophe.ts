// A spreadsheet takes text that starts with one of these signs for a formula, unless an apostrophe stands
// first. The apostrophe stays in the cell, also when a .csv is then saved as a workbook.
const LIKE_A_FORMULA = /^'*[=+\-@]/;

/** Text that has its apostrophe already gets another, so that it comes back the same. */
export function guarded(text: string): string {
  return LIKE_A_FORMULA.test(text) ? `'${text}` : text;
}

export function unguarded(text: string): string {
  return LIKE_A_FORMULA.test(text) ? text.replace(/^'/, '') : text;
}
