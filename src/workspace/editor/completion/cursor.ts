// Works out what is being typed from the text before the cursor alone, so that it does not matter
// whether the rest of the file makes sense yet.
import type { Position } from 'vscode-languageserver-types';
import { isCollection, isPair, isScalar, parseDocument, visit } from 'yaml';
import type { Span } from '../../../diagnostics/diagnostic.js';
import type { Located } from '../located.js';
import { regionOf, type YamlRegion } from './regions.js';
import { keysAt } from './schema.js';

export interface YamlCursor {
  region: YamlRegion;
  on: 'key' | 'value';
  /** The keys above the cursor, as typed. */
  path: string[];
  /** The key or value so far, as far as it is on this line. */
  typed: string;
  /** Inside `[ ]` or `{ }`. */
  inFlow: boolean;
}

/** A private-use character, which YAML takes for a letter. */
const MARK = '\ue0ff';
/** Keeps a mistake such as a thousand open brackets from exhausting the parser's stack. */
const MOST_BRACKETS = 200;

/** In a card's text, `typed` is the whole line so far. */
export type Cursor = YamlCursor | { on: 'text'; typed: string };

/** The cursor at the start of a span. Undefined where nothing is looked up. */
export function cursorIn({ snapshot, file }: Located, point: Span): Cursor | undefined {
  const lines = snapshot.linesOf(file);
  const line = point.line - 1;
  const before = (lines[line] ?? '').slice(0, point.column - 1);
  const kind = /(case|pack)\.ya?ml$/i.exec(file)?.[1]?.toLowerCase() as 'case' | 'pack' | undefined;
  const region = kind ? { kind, start: 0, end: lines.length } : regionOf(lines, line, before.length);
  if (region === undefined) return undefined;
  if (region === 'text') return { on: 'text', typed: before };
  const text = entryEndingIn([...lines.slice(region.start, line), before + MARK]).join('\n');
  const found =
    text.split(/[[{]/).length - text.split(/[\]}]/).length > MOST_BRACKETS ? undefined : findMark(text);
  if (!found) return undefined;
  const typed = (text.slice(found.start, -1).split('\n').at(-1) ?? '').trimStart();
  // Until its colon is typed, YAML takes the first key of a mapping for a value.
  const startsLine = /^[\s-]*$/.test(before.slice(0, before.length - typed.length));
  const isKey = found.isKey || (startsLine && takesKeys(region, found.path));
  return { region, on: isKey ? 'key' : 'value', path: found.path, typed, inFlow: found.inFlow };
}

function takesKeys(region: YamlRegion, path: string[]): boolean {
  const isNamed = region.kind === 'case' && /^(?:facts|words|decks|look\.locations)$/i.test(path.join('.'));
  return isNamed || /^(?:pay|gain|lose)$/i.test(path.at(-1) ?? '') || keysAt(region.kind, path).length > 0;
}

/** The lines of the last top-level key. Mistakes under other keys then have no effect. */
function entryEndingIn(lines: string[]): string[] {
  const indents = lines.map((line) => (/^\s*(?:[-#\]}]|$)/.test(line) ? Infinity : indentOf(line)));
  const least = indents.reduce((a, b) => Math.min(a, b));
  return lines.slice(indents.lastIndexOf(least));
}

function indentOf(line: string): number {
  return line.length - line.trimStart().length;
}

interface Found {
  path: string[];
  isKey: boolean;
  inFlow: boolean;
  /** The offset of the scalar that holds the mark. */
  start: number;
}

function findMark(text: string): Found | undefined {
  let found: Found | undefined;
  visit(parseDocument(text, { schema: 'failsafe', uniqueKeys: false, prettyErrors: false }), {
    Scalar(role, node, ancestors) {
      const [start = 0, end = 0] = node.range ?? [];
      if (!text.slice(start, end).includes(MARK)) return;
      const isKey = role === 'key';
      const pairs = ancestors.filter(isPair).slice(0, isKey ? -1 : undefined);
      const path = pairs.map(({ key }) => (isScalar(key) ? String(key.value) : ''));
      found = { path, isKey, start, inFlow: ancestors.some((one) => isCollection(one) && one.flow) };
    },
  });
  return found;
}

/** The keys, in lower case, that are written beside the one that starts at `position`. */
export function keysBeside(lines: string[], region: YamlRegion, position: Position): Set<string> {
  const keys = new Set<string>();
  const startsItem = (line: number) => /^\s*- /.test(lines[line] ?? '');
  /** Whether the mapping may go on beyond this line. */
  const collect = (line: number): boolean => {
    const [, lead = '', rest = ''] = /^([\s-]*)(.*)/.exec(lines[line] ?? '') ?? [];
    if (rest === '' || rest.startsWith('#')) return true;
    const key = /^([^:]+?)\s*:/.exec(rest)?.[1];
    if (key && lead.length === position.character) keys.add(key.toLowerCase());
    return lead.length >= position.character;
  };
  const endsAbove = (line: number) => startsItem(line) && indentOf(lines[line] ?? '') < position.character;
  for (let line = position.line; line > region.start && !endsAbove(line) && collect(line - 1); ) line--;
  for (let line = position.line + 1; line < region.end && !endsAbove(line) && collect(line); ) line++;
  return keys;
}
