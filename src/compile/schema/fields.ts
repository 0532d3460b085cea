// Reads keys that `conform` has judged. A value is undefined when it is absent, and when it is broken.
import { composed } from '../../parse/names.js';
import { oneLine, type Place } from '../../parse/source.js';
import { type Entry, type Mapping, type Scalar, shownText, type Value } from '../../parse/yaml/value.js';

type Keys = Mapping | undefined;

export function valueIn(keys: Keys, key: string): Value | undefined {
  return keys?.entries.get(key)?.value;
}

export function scalarIn(keys: Keys, key: string): Scalar | undefined {
  const value = valueIn(keys, key);
  return value?.type === 'scalar' ? value : undefined;
}

/** A text that takes no Markdown, on one line. */
export function stringIn(keys: Keys, key: string): string | undefined {
  const typed = scalarIn(keys, key);
  return typed && oneLine(composed(shownText(typed)));
}

export function numberIn(keys: Keys, key: string): number | undefined {
  const text = scalarIn(keys, key)?.text;
  return text === undefined ? undefined : Number.parseInt(text.replace(/[−–]/, '-'), 10) || 0;
}

export function mappingIn(keys: Keys, key: string): Mapping | undefined {
  const value = valueIn(keys, key);
  return value?.type === 'mapping' ? value : undefined;
}

export function itemsIn(keys: Keys, key: string): Value[] {
  const value = valueIn(keys, key);
  return value?.type === 'list' ? value.items : [];
}

export function scalarsIn(keys: Keys, key: string): Scalar[] {
  return itemsIn(keys, key).filter((item) => item.type === 'scalar');
}

export function mappingsIn(keys: Keys, key: string): Mapping[] {
  return itemsIn(keys, key).filter((item) => item.type === 'mapping');
}

/** The entries of a key that takes things by name. */
export function entriesIn(keys: Keys, key: string): Entry[] {
  return [...(mappingIn(keys, key)?.entries.values() ?? [])];
}

/** Whether an error has hidden what this key says, or whether it is there. Checks that need it keep quiet. */
export function isUnsure(keys: Mapping, key: string): boolean {
  const value = valueIn(keys, key);
  return value ? isDamaged(value) : keys.incomplete;
}

function isDamaged(value: Value): boolean {
  if (value.type === 'list') return value.items.some(isDamaged);
  if (value.type !== 'mapping') return value.type === 'broken';
  return value.incomplete || [...value.entries.values()].some((entry) => isDamaged(entry.value));
}

/** The value of a key, or failing that the mapping itself. */
export function placeOfKey(keys: Mapping, key: string): Place {
  return valueIn(keys, key) ?? keys;
}

/** Leaves out what is undefined, so that a model equals its own JSON. */
export function present<T extends object>(object: T): T {
  const kept: Partial<T> = {};
  for (const key in object) if (object[key] !== undefined) kept[key] = object[key];
  return kept as T;
}
