// How much room text takes in a terminal.
import { eastAsianWidth } from 'get-east-asian-width';

const PLAIN_ASCII = /^[ -~]*$/;
const INVISIBLE = /[\p{Mn}\p{Me}\p{Cf}]/u;
const EMOJI = /\p{Emoji_Presentation}|\p{Extended_Pictographic}\ufe0f/u;

/** What a reader takes for single characters: a letter with its accents, or a joined emoji. */
export function graphemes(text: string): string[] {
  // The segmenter takes milliseconds to start, and most text has no need of it.
  if (PLAIN_ASCII.test(text)) return [...text];
  return Array.from(new Intl.Segmenter('en').segment(text), ({ segment }) => segment);
}

export function graphemeWidth(grapheme: string): number {
  if (PLAIN_ASCII.test(grapheme)) return grapheme.length;
  if (EMOJI.test(grapheme)) return 2;
  const visible = [...grapheme].filter((character) => !INVISIBLE.test(character));
  return visible.reduce((sum, character) => sum + eastAsianWidth(character.codePointAt(0) ?? 0), 0);
}

/** In terminal columns. The text must hold no control characters. */
export function displayWidth(text: string): number {
  if (PLAIN_ASCII.test(text)) return text.length;
  return graphemes(text).reduce((sum, grapheme) => sum + graphemeWidth(grapheme), 0);
}
