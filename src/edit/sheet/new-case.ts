// A first case.yaml for a sheet of cards: enough for them to compile, for the designer to go on from.
import { stringify } from 'yaml';
import { foldName } from '../../model/names.js';
import { readYaml } from '../yaml-text.js';
import type { SheetRow } from './grid.js';

/** `name` has `format`, `id` and `title`. */
export function settingsFor(rows: SheetRow[], name: object): string {
  const column = (heading: string) =>
    rows.map(({ cells }) => cells[heading] ?? '').filter((cell) => cell !== '');
  const decks = column('deck').map(Number).filter(Number.isInteger);
  const places = [...new Map(column('location').map((title) => [foldName(title), title])).values()];
  const actions = column('cost').reduce((sum, cost) => sum + (Number.parseInt(cost, 10) || 0), 0);
  const tokens = ['pay', 'gain', 'lose'].flatMap(column).flatMap((cell) => Object.keys(readYaml(cell) ?? {}));
  const first = decks.length > 0 ? decks.reduce((a, b) => Math.min(a, b)) : places[0];
  const settings = {
    actions: actions || undefined,
    hours: hoursOf(column('time')),
    tokens: byName(
      tokens.filter((token) => token !== 'discs'),
      () => ({}),
    ),
    locations: byName(places, (title) => ({ title })),
    start: first === undefined ? undefined : { open: first },
  };
  const guesses = stringify(settings, { lineWidth: 0 }).replace(/^\{\}\n$/, '');
  return `${stringify(name, { lineWidth: 0 })}\n# These are guesses from the cards. Change them, then add questions or an accusation.\n${guesses}`;
}

function byName(names: string[], entry: (name: string) => object): object | undefined {
  return names.length > 0 ? Object.fromEntries(names.map((name) => [name, entry(name)])) : undefined;
}

function hoursOf(times: string[]): string | string[] | undefined {
  if (times.length === 0) return undefined;
  const spans = times.map((time) => time.split(/\s+to\s+|(?<=\d)\s*[-–]\s*(?=\d)/));
  const ends = [...new Set(spans.flat())];
  if (!ends.every((end) => /^\d{1,2}(:00)?$/.test(end))) return ends;
  // The clock stands still in the longest stretch of the day that no card names, which may not be the night.
  const hours = [...new Set(ends.map((end) => Number.parseInt(end, 10) % 24))].sort((a, b) => a - b);
  const gaps = hours.map((hour, at) => ({ to: hour, from: hours[at + 1] ?? hours[0] ?? hour }));
  const length = ({ from, to }: { from: number; to: number }) => (from - to + 24) % 24;
  const { from, to } = gaps.reduce((a, b) => (length(b) >= length(a) ? b : a));
  return `${from} to ${to}`;
}
