// How much room text takes in a terminal. Unicode's tables take long to start, and most text has no need of them.
import { loadStringWidth } from '../generated/string-width.js';

/** Latin letters, typeset quotes, dashes and signs: each stands alone, and takes one column. */
const PLAIN = /^[ -~\u00a0-\u00ac\u00ae-\u017f–—‘’‚“”„…€]*$/;

/** What a reader takes for single characters: a letter with its accents, or a joined emoji. */
export function graphemes(text: string): string[] {
  if (PLAIN.test(text)) return [...text];
  return Array.from(new Intl.Segmenter('en').segment(text), ({ segment }) => segment);
}

/** In terminal columns. */
export function displayWidth(text: string): number {
  return PLAIN.test(text) ? text.length : loadStringWidth()(text);
}
