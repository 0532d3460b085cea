import type { Compiled } from '../../compile/compiled.js';

/** The keys of the bundle under which ids stand. Anywhere else, a string is text and must not change. */
const ID_KEYS = new Set([
  'id',
  'card',
  'cards',
  'fact',
  'location',
  'learn',
  'take',
  'choose',
  'combine',
  'token',
  'culprit',
]);

/** Whether `after` is `before` with one id replaced in some of its cases, and no other difference. */
export function isSameButForName(
  before: Compiled,
  after: Compiled,
  change: { from: string; to: string; cases: ReadonlySet<string> },
): boolean {
  const renamed = (value: unknown, key: string): unknown => {
    if (value === change.from && ID_KEYS.has(key)) return change.to;
    if (typeof value !== 'object' || value === null || key === 'data') return value;
    if (Array.isArray(value)) return value.map((item) => renamed(item, key));
    return Object.fromEntries(Object.entries(value).map(([name, part]) => [name, renamed(part, name)]));
  };
  const expected = before.cases.map(({ model }) => {
    if (!change.cases.has(model.id)) return model;
    // The case and its labyrinth's junctions have ids too, but from other sets of names.
    return { ...(renamed(model, '') as object), id: model.id, accusation: model.accusation };
  });
  const withoutOldIds = (cases: object[]) =>
    JSON.stringify(cases, (key, value) => (key === 'was' ? undefined : value));
  return withoutOldIds(expected) === withoutOldIds(after.cases.map(({ model }) => model));
}
