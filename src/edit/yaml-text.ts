// Makes a piece of YAML say something else, and changes only the lines that must change.
import {
  Document,
  isMap,
  isNode,
  isSeq,
  type Node,
  type Pair,
  parseDocument,
  visit,
  type YAMLMap,
  type YAMLSeq,
} from 'yaml';

/** Every single value is text, as it is for the compiler: `cost: 1` holds "1", and `cost: null` holds "null". */
export type Yaml = string | Yaml[] | YamlKeys;
export type YamlKeys = { [key: string]: Yaml | undefined };

interface Splice {
  start: number;
  end: number;
  text: string;
}

/** Undefined if it has an error, or is not a set of keys. */
export function readYaml(text: string): YamlKeys | undefined {
  const document = parse(text);
  if (document.errors.length > 0) return undefined;
  if (document.contents === null) return {};
  try {
    return isMap(document.contents) ? document.toJS({ maxAliasCount: 0 }) : undefined;
  } catch {
    return undefined;
  }
}

/** For a text that `readYaml` can read. A key that is absent or undefined in `wanted` is removed. */
export function rewriteYaml(text: string, wanted: YamlKeys): string {
  let result = text === '' || text.endsWith('\n') ? text : `${text}\n`;
  // One change at a time, each on a fresh reading, so that no two can overlap.
  const seen = new Set<string>();
  while (!seen.has(result)) {
    seen.add(result);
    const root = parse(result).contents;
    const splice = isMap(root) ? inRoot(result, root, wanted) : insertion(result.length, block(wanted, ''));
    if (splice) result = result.slice(0, splice.start) + splice.text + result.slice(splice.end);
  }
  return text === '' || text.endsWith('\n') ? result : result.slice(0, -1);
}

export function isKeys(value: Yaml | undefined): value is YamlKeys {
  return typeof value === 'object' && !Array.isArray(value);
}

export function isSameYaml(a: Yaml | undefined, b: Yaml | undefined): boolean {
  if (Array.isArray(a) && Array.isArray(b))
    return a.length === b.length && a.every((item, index) => isSameYaml(item, b[index]));
  if (!isKeys(a) || !isKeys(b)) return a === b;
  return Object.keys({ ...a, ...b }).every((key) => isSameYaml(a[key], b[key]));
}

/** The key as it is spelt in `keys`, where capitals make no difference. */
export function keyIn(keys: YamlKeys, name: string): string {
  return Object.keys(keys).find((key) => key.toLowerCase() === name.toLowerCase()) ?? name;
}

function parse(text: string) {
  return parseDocument(text, { schema: 'failsafe', prettyErrors: false });
}

function inRoot(text: string, root: YAMLMap, wanted: YamlKeys): Splice | undefined {
  if (isSameYaml(root.toJSON(), wanted)) return undefined;
  return root.flow ? { ...rangeOf(text, root), text: inline(wanted) } : inMap(text, root, wanted);
}

function inMap(text: string, map: YAMLMap, wanted: YamlKeys): Splice | undefined {
  const written: YamlKeys = map.toJSON();
  const indent = indentAt(text, rangeOf(text, map).start);
  // Adding comes before removing, so that the mapping is never empty in between.
  const added = Object.keys(wanted).find((key) => wanted[key] !== undefined && !Object.hasOwn(written, key));
  if (added !== undefined)
    return insertion(lineAfter(text, rangeOf(text, map).end), block({ [added]: wanted[added] }, indent));
  for (const [index, pair] of map.items.entries()) {
    const key = String(pair.key);
    const value = wanted[key];
    if (value === undefined) return removal(text, pairRange(text, pair), map.items[index + 1]?.key);
    if (isSameYaml(written[key], value)) continue;
    const whole = block({ [key]: value }, indent).trim();
    return inValue(text, pair.value, value) ?? { ...pairRange(text, pair), text: whole };
  }
  return undefined;
}

function inList(text: string, list: YAMLSeq, wanted: Yaml[]): Splice | undefined {
  const written: Yaml[] = list.toJSON() as Yaml[];
  const indent = indentAt(text, rangeOf(text, list).start);
  const index = written.findIndex((item, at) => !isSameYaml(item, wanted[at]));
  const newItem = (at: number) => block(wanted.slice(at, at + 1), indent);
  if (index < 0) return insertion(lineAfter(text, rangeOf(text, list).end), newItem(written.length));
  const { start, end } = rangeOf(text, list.items[index]);
  const lines = { start: lineStart(text, text.lastIndexOf('-', start - 1)), end: lineAfter(text, end) };
  if (written.length > wanted.length) return { ...lines, text: '' };
  if (written.length < wanted.length) return insertion(lines.start, newItem(index));
  return inValue(text, list.items[index], wanted[index] ?? '') ?? { ...lines, text: newItem(index) };
}

/** Undefined if the value takes another shape, and must be written anew with its key or dash. */
function inValue(text: string, node: unknown, wanted: Yaml): Splice | undefined {
  const isFilled = Object.values(wanted).some((part) => part !== undefined);
  if (isMap(node) && !node.flow) return isKeys(wanted) && isFilled ? inMap(text, node, wanted) : undefined;
  const range = rangeOf(text, node);
  if (isSeq(node) && !node.flow) {
    const canKeepLines = Array.isArray(wanted) && isFilled && !isAfterDash(text, range.start);
    return canKeepLines ? inList(text, node, wanted) : undefined;
  }
  const isFlow = isMap(node) || isSeq(node);
  const line =
    isFlow && typeof wanted !== 'string'
      ? inline(wanted)
      : block({ key: wanted }, '').slice('key: '.length, -1);
  const fitsOnLine = !line.includes('\n') && (isFlow || typeof wanted === 'string' || isWords(wanted));
  return range.end > range.start && fitsOnLine ? { ...range, text: line } : undefined;
}

/** The first key of an item shares its line with the dash, which the next key then takes over. */
function removal(text: string, { start, end }: Omit<Splice, 'text'>, nextKey: unknown): Splice {
  if (isAfterDash(text, start) && nextKey) return { start, end: rangeOf(text, nextKey).start, text: '' };
  return { start: lineStart(text, start), end: lineAfter(text, end), text: '' };
}

function insertion(at: number, text: string): Splice {
  return { start: at, end: at, text };
}

/** Without the comments and line ends that follow it. */
function rangeOf(text: string, node: unknown): Omit<Splice, 'text'> {
  const [start = 0, end = 0] = (isNode(node) && (node as Node).range) || [];
  if (isMap(node) && !node.flow) return { start, end: pairRange(text, node.items.at(-1) as Pair).end };
  if (isSeq(node) && !node.flow) return { start, end: rangeOf(text, node.items.at(-1)).end };
  return { start, end: start + text.slice(start, end).trimEnd().length };
}

function pairRange(text: string, { key, value }: Pair): Omit<Splice, 'text'> {
  const { start, end } = rangeOf(text, key);
  return { start, end: Math.max(end, rangeOf(text, value).end) };
}

function lineStart(text: string, offset: number): number {
  return offset === 0 ? 0 : text.lastIndexOf('\n', offset - 1) + 1;
}

function lineAfter(text: string, offset: number): number {
  return text.indexOf('\n', offset) + 1 || text.length;
}

function isAfterDash(text: string, offset: number): boolean {
  return text.slice(lineStart(text, offset), offset).trim() !== '';
}

function indentAt(text: string, offset: number): string {
  return ' '.repeat(offset - lineStart(text, offset));
}

/** A list of short names reads best on one line. */
function isWords(value: Yaml): boolean {
  return Array.isArray(value) && value.every((item) => typeof item === 'string' && /^.{0,40}$/.test(item));
}

/** Whole lines, each with its line end. */
function block(value: YamlKeys | Yaml[], indent: string): string {
  if (Object.values(value).every((part) => part === undefined)) return '';
  const document = new Document(value, { schema: 'failsafe', aliasDuplicateObjects: false });
  visit(document, {
    Seq(_, list) {
      list.flow = list !== document.contents && isWords(list.toJSON() as Yaml);
    },
  });
  return document.toString({ lineWidth: 0, flowCollectionPadding: false }).replace(/^(?=.)/gm, indent);
}

function inline(value: YamlKeys | Yaml[]): string {
  const document = new Document(value, { schema: 'failsafe', flow: true, aliasDuplicateObjects: false });
  const style = {
    lineWidth: 0,
    flowCollectionPadding: isKeys(value),
    doubleQuotedMinMultiLineLength: Infinity,
  };
  visit(document, {
    Scalar(_, scalar) {
      if (String(scalar.value).includes('\n')) scalar.type = 'QUOTE_DOUBLE';
    },
  });
  return document.toString(style).trimEnd();
}
