// YAML as written: every value is text, a list or a mapping, and knows its place.
import { type Place, textAt, withPlainSpaces } from '../source.js';

export interface Scalar extends Place {
  type: 'scalar';
  text: string;
  /** Written without quotes, `|` or `>`. */
  plain: boolean;
}

export interface List extends Place {
  type: 'list';
  items: Value[];
}

export interface Mapping extends Place {
  type: 'mapping';
  entries: Map<string, Entry>;
  /** An error kept some of its keys from being read, so a key that is absent may not be missing. */
  incomplete: boolean;
}

/** Stands in for a value whose error has been reported. */
export interface Broken extends Place {
  type: 'broken';
  /** Nothing follows its key, so the lines below may be its own, and only lack their indentation. */
  empty?: boolean;
}

export interface Entry {
  key: Scalar;
  value: Value;
}

export type Value = Scalar | List | Mapping | Broken;

export function scalarAt({ source, start, end }: Place, text: string, plain = true): Scalar {
  return { type: 'scalar', source, start, end, text, plain };
}

export function brokenAt({ source, start, end }: Place): Broken {
  return { type: 'broken', source, start, end };
}

export function mappingAt({ source, start, end }: Place, incomplete = false): Mapping {
  return { type: 'mapping', source, start, end, entries: new Map(), incomplete };
}

export function isNull(value: Value): boolean {
  return value.type === 'scalar' && value.plain && value.text === 'null';
}

/** A scalar's text with the no-break spaces that were typed in it, which YAML was not shown. */
export function shownText(scalar: Scalar): string {
  const typed = scalar.source.shown.slice(scalar.start, scalar.end);
  if (typed === textAt(scalar)) return scalar.text;
  let shown = '';
  // Escapes and folded lines shift the text, so each stretch of words is looked for in turn.
  for (const [, words] of typed.matchAll(/^[|>].*|\\.|([^\s"'\\][^\n"'\\]*)/g)) {
    const at = words ? scalar.text.indexOf(withPlainSpaces(words), shown.length) : -1;
    if (at >= 0) shown += scalar.text.slice(shown.length, at) + words;
  }
  return shown + scalar.text.slice(shown.length);
}

/** In a longer text, a search for each of its names would add up to minutes. */
const LONGEST_SEARCH = 20_000;

/** Where the characters `from` to `to` of a scalar's text were typed. */
export function placeIn(scalar: Scalar, from: number, to: number): Place {
  const { source, start, text } = scalar;
  const words = text.slice(from, to);
  const quotes = scalar.end - start - text.length;
  if ((quotes === 0 || quotes === 2) && source.text.startsWith(words, start + quotes / 2 + from)) {
    return source.place(start + quotes / 2 + from, start + quotes / 2 + to);
  }
  // Escapes and folded lines shift the text, so look for the same occurrence of the same words.
  if (words.trim() === '' || words.length > 500 || text.length > LONGEST_SEARCH) return scalar;
  const escaped = words.replace(/[$()*+.?[\\\]^{|}]/g, '\\$&');
  const pattern = new RegExp(
    escaped.replace(/\s+/g, '\\s+').replace(/'/g, "''?").replace(/"/g, '\\\\?"'),
    'g',
  );
  const earlier = [...text.matchAll(pattern)].filter((match) => match.index < from).length;
  const match = [...textAt(scalar).matchAll(pattern)][earlier];
  return match ? source.place(start + match.index, start + match.index + match[0].length) : scalar;
}
