// Fits text into a width. The widths are those of Arial, roughly, so no font has to be loaded.
import { graphemes, graphemeWidth } from '../../diagnostics/width.js';
import { printable } from './sketch.js';

export const FONT = 'Arial, Helvetica, Liberation Sans, sans-serif';

function ems(grapheme: string): number {
  if (/^[ijlI.,:;'’|! tf()r-]$/.test(grapheme)) return 0.3;
  if (/^[mwMW@%…—]$/.test(grapheme)) return 0.9;
  if (graphemeWidth(grapheme) > 1) return 1.1;
  return /^\p{Lu}/u.test(grapheme) ? 0.72 : 0.56;
}

export function widthOf(text: string, size: number): number {
  return Math.ceil(graphemes(text).reduce((sum, grapheme) => sum + ems(grapheme), 0) * size);
}

/** Breaks at spaces where it can, and ends with `…` if `most` lines are too few. */
export function wrap(text: string, size: number, width: number, most: number): string[] {
  const lines: string[] = [];
  let rest = graphemes(printable(text));
  while (rest.length > 0 && lines.length < most) {
    let room = width / size;
    const over = rest.findIndex((grapheme) => {
      room -= ems(grapheme);
      return room < 0;
    });
    if (over < 0) return [...lines, rest.join('')];
    if (lines.length === most - 1) return [...lines, `${rest.slice(0, Math.max(1, over - 2)).join('')}…`];
    const gap = rest.lastIndexOf(' ', over);
    const end = (gap > 0 ? gap : rest.lastIndexOf('-', over - 1)) + 1 || Math.max(1, over);
    lines.push(rest.slice(0, end).join('').trimEnd());
    rest = rest.slice(end);
  }
  return lines.length > 0 ? lines : [''];
}
