// The small drawings that the picture and its legend share.
import type { Point } from './layout.js';
import { type Attributes, element, moved, rounded, text } from './markup.js';
import type { Note } from './sketch.js';
import type { ArrowStyle, Colour } from './theme.js';

export const NOTE_COLOURS: Record<Note['kind'], Colour> = {
  lock: 'ink',
  evidence: 'muted',
  fact: 'fact',
  discs: 'muted',
  code: 'ink',
  danger: 'danger',
  warning: 'warning',
};

/** Outlines about the origin. They are drawn, because no font can be counted on to have them. */
const ICONS: Record<Note['kind'], string> = {
  lock: 'M-3.5 -1h7v5.5h-7zM-2 -1v-1.5a2 2 0 0 1 4 0v1.5',
  evidence: 'M-4 -1a3 3 0 1 0 6 0a3 3 0 1 0 -6 0M1 1l3.5 3.5',
  fact: 'M-3.5 0h7M0 -3.5v7',
  discs: 'M-4 0a4 4 0 1 0 8 0a4 4 0 1 0 -8 0M-1 0h2',
  code: 'M-1 -4l-1.5 8M2.5 -4l-1.5 8M-4 -1.5h8.5M-4.5 1.5h8.5',
  danger: 'M-4 -4l8 8M4 -4l-8 8',
  warning: 'M0 -5l5.5 9.5h-11zM0 -1.5v2.5M0 2.2v1',
};

export function icon(kind: Note['kind'], x: number, y: number): string {
  return element('path', {
    d: ICONS[kind],
    transform: moved(x, y),
    stroke: NOTE_COLOURS[kind],
    'stroke-width': 1.3,
  });
}

export function stepBadge(step: number, x: number, y: number): string {
  const style = { fill: 'paper', 'font-weight': 'bold', 'text-anchor': 'middle' } as const;
  return (
    element('circle', { cx: x, cy: y, r: 9, fill: 'route' }) +
    text(String(step), x, y, step > 99 ? 8 : 11, style)
  );
}

/** Each points right, and ends at the origin. */
const HEADS: Record<ArrowStyle['head'], string> = {
  arrow: 'M-1 0l-7 -3.2v6.4z',
  open: 'M-7 -4l6.5 4l-6.5 4',
  ring: 'M-7 0a3 3 0 1 0 6 0a3 3 0 1 0 -6 0',
  bar: 'M-3 -5v10',
  cross: 'M-10 -4l8 8M-2 -4l-8 8',
};

const DASHES = { solid: undefined, dashed: '6 3', dotted: '1.5 3' };

export function arrowLine(path: Point[], style: ArrowStyle, onRoute = false): string {
  const colour = onRoute ? 'route' : style.colour;
  const pen: Attributes = { stroke: colour, 'stroke-width': onRoute ? 2.6 : 1.1 };
  const [start, ...rest] = path.map(([x, y]) => `${rounded(x)} ${rounded(y)}`);
  const [endX = 0, endY = 0] = path.at(-1) ?? [];
  const [nearX = 0, nearY = 0] = pointNearEnd(path);
  const angle = rounded((Math.atan2(endY - nearY, endX - nearX) * 180) / Math.PI);
  return (
    element('path', { d: `M${start}C${rest.join(' ')}`, ...pen, 'stroke-dasharray': DASHES[style.line] }) +
    element('path', {
      d: HEADS[style.head],
      transform: `${moved(endX, endY)} rotate(${angle})`,
      ...pen,
      'stroke-width': onRoute ? 2.2 : 1.5,
      fill: style.head === 'arrow' ? colour : undefined,
    })
  );
}

/** The point of the last curve that is about a head's length from its end. */
function pointNearEnd(path: Point[]): Point {
  const curve = path.slice(-4);
  const at = (t: number): Point => {
    const weights = [(1 - t) ** 3, 3 * t * (1 - t) ** 2, 3 * t * t * (1 - t), t ** 3];
    const along = (axis: 0 | 1) => curve.reduce((sum, point, i) => sum + point[axis] * (weights[i] ?? 0), 0);
    return [along(0), along(1)];
  };
  const [endX, endY] = at(1);
  const points = Array.from({ length: 50 }, (_, step) => at(1 - step / 50));
  return points.find(([x, y]) => Math.hypot(x - endX, y - endY) >= 8) ?? at(0);
}
