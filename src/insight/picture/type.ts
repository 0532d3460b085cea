// Fits text into a width. The widths are those of Arial, so no font has to be loaded.
import { displayWidth, graphemes } from '../../diagnostics/render/width.js';
import { printable } from './sketch.js';

export const FONT = 'Arial, Helvetica, Liberation Sans, sans-serif';

const BY_WIDTH: [ems: number, characters: string][] = [
  [0.22, "ijl'‘’|"],
  [0.28, ' ftI!,./:;[]\\'],
  [0.33, 'r()-`{}"“”*'],
  [0.5, 'cksvxyzJ'],
  [0.556, 'abdeghnopquL0123456789#$?_–'],
  [0.6, 'FTZ+<=>~'],
  [0.667, 'ABEKPSVXY&'],
  [0.722, 'wCDHNRU'],
  [0.778, 'GOQ'],
  [0.833, 'mM'],
  [0.97, 'W@%…—'],
];
const EMS = new Map(
  BY_WIDTH.flatMap(([width, characters]) => [...characters].map((one) => [one, width] as const)),
);

/** An accent adds no width. */
function knownEms(grapheme: string): number | undefined {
  return EMS.get(grapheme.normalize('NFD').charAt(0));
}

function ems(grapheme: string): number {
  if (displayWidth(grapheme) > 1) return 1.1;
  return knownEms(grapheme) ?? (/^\p{Lu}/u.test(grapheme) ? 0.75 : 0.6);
}

/** Whether `widthOf` is more than a guess. */
export function isMeasured(text: string): boolean {
  return graphemes(text).every((grapheme) => displayWidth(grapheme) === 1 && knownEms(grapheme));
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
