import { arrowLine, icon, stepBadge } from './marks.js';
import { element, moved, text } from './markup.js';
import type { Note, Sketch } from './sketch.js';
import { ARROW_STYLES, type ArrowStyle } from './theme.js';
import { widthOf, wrap } from './type.js';

const TEXT_SIZE = 13;
const LINE = 24;
const HEADING = 58;
const GAP = 26;

const NOTE_MEANINGS: [Note['kind'], string][] = [
  ['fact', 'teaches a fact (Q1: evidence for question 1)'],
  ['lock', 'lock'],
  ['danger', 'unreachable'],
  ['warning', 'can soft-lock'],
];

interface Entry {
  /** Drawn from the origin to the right. */
  sample: string;
  width: number;
  meaning: string;
}

function arrowEntry(style: ArrowStyle, meaning = style.meaning, onRoute = false): Entry {
  const width = 36;
  return {
    sample: arrowLine(
      [0, 1, 2, 3].map((i) => [(i * width) / 3, 0]),
      style,
      onRoute,
    ),
    width,
    meaning,
  };
}

/** The title, the verdict, and what the marks in this picture mean, in lines that fit the width. */
export function drawLegend(sketch: Sketch, width: number): { markup: string; height: number } {
  const styles = Object.values(ARROW_STYLES).filter((style) =>
    sketch.arrows.some(({ kind }) => ARROW_STYLES[kind] === style),
  );
  const entries = [
    { sample: stepBadge(1, 9, 0), width: 18, meaning: 'move of the par route' },
    arrowEntry(ARROW_STYLES.opens, 'par route', true),
    ...[...new Set(styles)].map((style) => arrowEntry(style)),
    ...NOTE_MEANINGS.map(([kind, meaning]) => ({ sample: icon(kind, 6, 0), width: 12, meaning })),
  ];
  let [x, y] = [0, HEADING + LINE / 2];
  const drawn = entries.map((entry) => {
    const length = entry.width + 6 + widthOf(entry.meaning, TEXT_SIZE);
    if (x + length > width) [x, y] = [0, y + LINE];
    const transform = moved(x, y);
    x += length + GAP;
    return element(
      'g',
      { transform },
      entry.sample,
      text(entry.meaning, entry.width + 6, 0, TEXT_SIZE, { fill: 'muted' }),
    );
  });
  const heading = text(wrap(sketch.heading, 24, width, 1)[0] ?? '', 0, 12, 22, { 'font-weight': 'bold' });
  const markup = element('g', { class: 'legend' }, heading, text(sketch.verdict, 0, 39, 15), ...drawn);
  return { markup, height: y + LINE / 2 };
}
