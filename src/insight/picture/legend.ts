import { arrowLine, icon, stepBadge } from './marks.js';
import { element, moved, text } from './markup.js';
import type { Note, Sketch } from './sketch.js';
import { ARROW_STYLES, type ArrowStyle } from './theme.js';
import { widthOf, wrap } from './type.js';

const TEXT_SIZE = 13;
const HEADING = 58;
const GAP = 26;
export const LEGEND_LINE = 24;

const NOTE_MEANINGS: [Note['kind'], string][] = [
  ['fact', 'teaches a fact'],
  ['evidence', 'evidence (Q1: for question 1)'],
  ['lock', 'lock'],
  ['code', 'found by a code'],
  ['discs', 'discs and tokens'],
  ['danger', 'unreachable'],
  ['warning', 'can soft-lock'],
];

interface Entry {
  /** Drawn from the origin to the right and down. */
  markup: string;
  width: number;
}

/** `sample` is drawn from the origin to the right. */
function entry(sample: string, sampleWidth: number, meaning: string): Entry {
  const indent = sampleWidth + 6;
  const words = text(meaning, indent, 0, TEXT_SIZE, { fill: 'muted' });
  const markup = element('g', { transform: moved(0, LEGEND_LINE / 2) }, sample, words);
  return { markup, width: indent + widthOf(meaning, TEXT_SIZE) };
}

function arrowEntry(style: ArrowStyle, meaning = style.meaning, onRoute = false): Entry {
  const width = 30;
  const path = [0, 1, 2, 3].map((i): [number, number] => [(i * width) / 3, 0]);
  return entry(arrowLine(path, style, onRoute), width, meaning);
}

/** What the marks in this picture mean. */
export function legendEntries(sketch: Sketch): Entry[] {
  const styles = new Set(sketch.arrows.map(({ kind }) => ARROW_STYLES[kind]));
  const notes = new Set(sketch.boxes.flatMap((box) => sketch.notesOf(box)).map(({ kind }) => kind));
  const route = [
    entry(stepBadge(1, 9, 0), 18, 'move of the par route'),
    arrowEntry(ARROW_STYLES.opens, 'par route', true),
  ];
  return [
    ...(sketch.map.play ? route : []),
    ...[...new Set(Object.values(ARROW_STYLES))]
      .filter((style) => styles.has(style))
      .map((style) => arrowEntry(style)),
    ...NOTE_MEANINGS.filter(([kind]) => notes.has(kind)).map(([kind, meaning]) =>
      entry(icon(kind, 6, 0), 12, meaning),
    ),
  ];
}

/** The title, the verdict, and the entries in lines that fit the width. */
export function drawLegend(sketch: Sketch, width: number): { markup: string; height: number } {
  let [x, y] = [0, HEADING];
  const drawn = legendEntries(sketch).map((one) => {
    if (x + one.width > width) [x, y] = [0, y + LEGEND_LINE];
    const transform = moved(x, y);
    x += one.width + GAP;
    return element('g', { transform }, one.markup);
  });
  const heading = text(wrap(sketch.heading, 24, width, 1)[0] ?? '', 0, 12, 22, { 'font-weight': 'bold' });
  const markup = element('g', { class: 'legend' }, heading, text(sketch.verdict, 0, 39, 15), ...drawn);
  return { markup, height: y + LEGEND_LINE };
}
