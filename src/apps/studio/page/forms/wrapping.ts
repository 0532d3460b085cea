// A paragraph that is wrapped in its file looks ragged in a narrow box. The box shows it as one line, and
// what is typed there goes back with the file's own line ends, so that one new word changes one line.
import { difference } from '../editing/documents.js';

const PARAGRAPH = /^.+(?:\n.+)+/gm;
/** A line that may be part of a list, table, quotation, heading, picture or comment, or that ends in a break. */
const NOT_PROSE = /^(?:[\s>#|<!`~=-]|[+*]\s|\d+[.)]\s)|[\\|>]$/m;
const FENCE = /^ {0,3}(?:```|~~~)/m;

/** Each character keeps its place. */
export function unwrapped(text: string): string {
  if (FENCE.test(text)) return text;
  return text.replace(PARAGRAPH, (lines) => (NOT_PROSE.test(lines) ? lines : lines.replaceAll('\n', ' ')));
}

/** `typed`, with those line ends of `written` that the typing has not touched. */
export function rewrapped(written: string, typed: string): string {
  const { from, to, insert } = difference(unwrapped(written), unwrapped(typed));
  const text = written.slice(0, from) + typed.slice(from, from + insert.length) + written.slice(to);
  // Beside what was typed, an old line end may have come to mean something, such as a new paragraph.
  return unwrapped(text) === unwrapped(typed) ? text : typed;
}
