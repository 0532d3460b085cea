// Spans of hours, points, players and minutes.
import type { Range } from '../model/bundle.js';
import { compatible } from './names.js';

const SPAN = /^([\d:]+)(?:\s*(?:to|--?|[‐–—−])\s*([\d:]+))?$/i;

function parseSpan(text: string, parseEnd: (end: string) => number | undefined): Range | undefined {
  const [, first, last = first] = SPAN.exec(compatible(text).trim()) ?? [];
  if (first === undefined || last === undefined) return undefined;
  const [from, to] = [parseEnd(first), parseEnd(last)];
  return from === undefined || to === undefined ? undefined : { from, to };
}

/** `3`, `1 to 4`, `1-4` or `1 – 4`. The ends are as typed, so `from` may be the greater. */
export function parseRange(text: string): Range | undefined {
  return parseSpan(text, (end) => (/^\d{1,9}$/.test(end) ? Number(end) : undefined));
}

/** The same for full hours, each from 0 to 24 as typed: `8`, `08` or `8:00`. */
export function parseHours(text: string): Range | undefined {
  return parseSpan(text, (end) => {
    const hour = Number(/^(\d\d?)(?::00){0,2}$/.exec(end)?.[1]);
    return hour <= 24 ? hour : undefined;
  });
}
