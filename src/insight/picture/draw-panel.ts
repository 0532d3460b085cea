import type { MapNode } from '../results.js';
import { labelOf } from '../subjects.js';
import type { Point } from './layout.js';
import { icon, NOTE_COLOURS, stepBadge } from './marks.js';
import { element, moved, text, tooltip } from './markup.js';
import { BADGE, NOTE_INDENT, type Panel, type Row, SIZE } from './panels.js';
import type { Sketch } from './sketch.js';
import type { Colour } from './theme.js';

export function drawPanel(sketch: Sketch, panel: Panel, [x, y]: Point): string {
  const { key, kind, header, width, height, rows } = panel;
  const frame = { width, height, rx: 3 };
  const isStrong = kind === 'solution';
  return element(
    'g',
    {
      class: `stack ${kind}-stack`,
      'data-panel': key,
      'data-key': isStrong ? key : undefined,
      transform: moved(x, y),
    },
    element('rect', { ...frame, fill: isStrong ? 'ink' : 'panel', stroke: 'line' }),
    header
      ? text(header, SIZE.padding, SIZE.header / 2, SIZE.title, {
          fill: isStrong ? 'paper' : 'ink',
          [kind === 'choice' ? 'font-style' : 'font-weight']: kind === 'choice' ? 'italic' : 'bold',
        })
      : '',
    ...rows.map((row) => drawRow(sketch, row, width)),
  );
}

function classesOf({ kind, onRoute, reachable, shuts }: MapNode): string {
  const states = [
    onRoute && 'on-route',
    reachable === false && 'unreachable',
    (shuts === 'goal' || shuts === 'cards') && 'soft-lock',
    (reachable === 'undecided' || shuts === 'undecided') && 'undecided',
  ];
  return ['node', kind, ...states.filter(Boolean)].join(' ');
}

function fillOf({ reachable, shuts, onRoute }: MapNode): Colour {
  if (reachable === false) return 'danger-soft';
  if (shuts || reachable === 'undecided') return 'warning-soft';
  return onRoute ? 'route-soft' : 'card';
}

function drawRow(sketch: Sketch, row: Row, width: number): string {
  const { node, y, height, indent, title, terms, notes } = row;
  const { padding, titleLine } = SIZE;
  const middle = y + SIZE.inset + titleLine / 2;
  const isSubject = node.kind !== 'start' && node.kind !== 'choice';
  const decoration = node.reachable === false ? 'line-through' : undefined;
  return element(
    'g',
    { class: classesOf(node), 'data-key': isSubject ? node.key : undefined },
    tooltip([labelOf(node), ...notes.map((note) => note.text)].join('; ')),
    element('rect', { y, width, height, fill: fillOf(node), stroke: 'line', 'stroke-width': 0.7 }),
    node.onRoute ? element('rect', { y, width: 3.5, height, fill: 'route' }) : '',
    node.step ? stepBadge(node.step, padding + 8, middle) : '',
    node.number
      ? text(node.number, padding + (node.step ? BADGE : 0), middle, SIZE.note, { fill: 'muted' })
      : '',
    ...title.map((line, index) =>
      text(line, indent, middle + index * titleLine, SIZE.title, { 'text-decoration': decoration }),
    ),
    terms && text(terms, width - padding, middle, SIZE.note, { 'text-anchor': 'end', 'font-weight': 'bold' }),
    ...notes.map((note) => drawNote(sketch, note, width)),
    sketch.isGoal(node) ? goalFrame(y, width, height) : '',
  );
}

function drawNote(sketch: Sketch, note: Row['notes'][number], width: number): string {
  const { kind, y, lines, tags, fact } = note;
  const { padding, noteLine } = SIZE;
  const middle = y + noteLine / 2;
  const weight = kind === 'danger' || kind === 'warning' ? 'bold' : undefined;
  const style = { fill: NOTE_COLOURS[kind], 'font-weight': weight };
  const drawn = [
    icon(kind, padding + 5, middle),
    ...lines.map((line, index) =>
      text(line, padding + NOTE_INDENT, middle + index * noteLine, SIZE.note, style),
    ),
    tags && text(tags, width - padding, middle, SIZE.note, { fill: 'fact', 'text-anchor': 'end' }),
    fact && sketch.isGoal(fact) ? goalFrame(y, width, lines.length * noteLine) : '',
  ];
  return fact ? element('g', { class: classesOf(fact), 'data-key': fact.key }, ...drawn) : drawn.join('');
}

function goalFrame(y: number, width: number, height: number): string {
  return element('rect', { class: 'goal', y, width, height, stroke: 'ink', 'stroke-width': 2.5 });
}
