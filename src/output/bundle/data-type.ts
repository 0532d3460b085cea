// The TypeScript type of the designer's own `data`, inferred from every value that it takes.
import { safeJson } from '../../diagnostics/render/escape.js';
import type { Json } from '../../model/bundle.js';

type Fields = { [key: string]: Json };

/** Texts and numbers are widened, so that an app still compiles after the designer changes one. */
export function typeOfAll(values: Json[]): string {
  const lists = values.filter((value) => Array.isArray(value));
  const objects = values.filter(isFields);
  const scalars = values.filter((value) => value === null || typeof value !== 'object');
  const members = [
    ...new Set(scalars.map((value) => (value === null ? 'null' : typeof value)).sort()),
    ...(lists.length > 0 ? [`Array<${typeOfAll(lists.flat(1))}>`] : []),
    ...(objects.length > 0 ? [typeOfObjects(objects)] : []),
  ];
  return members.join(' | ') || 'Json';
}

function isFields(value: Json): value is Fields {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

/** A key is optional unless every object has it. */
function typeOfObjects(objects: Fields[]): string {
  const byKey = new Map<string, Json[]>();
  for (const [key, value] of objects.flatMap((object) => Object.entries(object))) {
    const values = byKey.get(key) ?? [];
    byKey.set(key, values);
    values.push(value);
  }
  const members = [...byKey].map(
    ([key, values]) => `${safeJson(key)}${values.length < objects.length ? '?' : ''}: ${typeOfAll(values)}`,
  );
  return `{ ${members.join('; ')} }`;
}
