// Finds letters that no font can draw, and where they were typed.
import type { CompiledCase } from '../../../compile/compiled.js';
import { type Diagnostic, diagnostic, type Span } from '../../../diagnostics/diagnostic.js';
import type { Card } from '../../../model/bundle.js';

const MOST_NAMED = 5;
const UNPRINTED = ['alt', 'id', 'data', 'template'];
const HINT =
  'Type something else, or pass --fonts with a folder that holds a .ttf or .otf font for this script.';

/** All the text in a part of a job that is printed. */
export function textIn(value: unknown): string {
  if (typeof value === 'string') return value;
  if (typeof value !== 'object' || value === null) return '';
  const printed = Object.entries(value).filter(([key]) => !UNPRINTED.includes(key));
  return printed.map(([, part]) => textIn(part)).join(' ');
}

export function listCharacters(characters: string[]): string {
  const named = characters.slice(0, MOST_NAMED).map((character) => {
    const hex = (part: string) => (part.codePointAt(0) ?? 0).toString(16).toUpperCase().padStart(4, '0');
    const code = [...character].map((part) => `U+${hex(part)}`).join(' ');
    return /^\p{C}/u.test(character) ? code : `"${character}" (${code})`;
  });
  const more = characters.length - named.length;
  return named.join(', ') + (more > 0 ? ` and ${more} more` : '');
}

/** The first place in `lines` of a file where one of the characters stands. */
function findIn(
  file: string,
  text: string,
  characters: string[],
  [first, last] = [1, Infinity],
): Span | undefined {
  for (const [index, content] of text
    .split('\n')
    .slice(first - 1, last)
    .entries()) {
    const present = characters.filter((one) => content.includes(one));
    const [character] = present.sort((a, b) => content.indexOf(a) - content.indexOf(b));
    if (character === undefined) continue;
    const [line, column] = [first + index, content.indexOf(character) + 1];
    return { file, line, column, endLine: line, endColumn: column + character.length };
  }
  return undefined;
}

type Texts = ReadonlyMap<string, string>;

export function missingOnCard(
  { model, origins }: CompiledCase,
  texts: Texts,
  card: Card,
  characters: string[],
): Diagnostic {
  const title = origins.card(card.id);
  const text = texts.get(title.file) ?? '';
  const next = text.split('\n').findIndex((line, index) => index >= title.line && line.startsWith('## '));
  const span = findIn(title.file, text, characters, [title.line, next < 0 ? Infinity : next]) ?? title;
  const message = `No font has ${listCharacters(characters)}, which card ${card.number} "${card.title}" needs.`;
  return diagnostic('missing-glyph', span, message, { hint: HINT, case: model.id, subject: card.id });
}

export function missingOnSheet(
  { model, origins }: CompiledCase,
  texts: Texts,
  file: string,
  characters: string[],
): Diagnostic {
  const title = origins.case('title');
  const places = [title.file, ...texts.keys()].map((one) => findIn(one, texts.get(one) ?? '', characters));
  const message = `No font has ${listCharacters(characters)}, which ${file} needs.`;
  return diagnostic('missing-glyph', places.find(Boolean) ?? title, message, { hint: HINT, case: model.id });
}

/** The letters that Typst names when it refuses to print boxes. It sees what a font lacks only in bold, say. */
export function charactersRefused(failure: string): string[] {
  const quoted = [...failure.matchAll(/the text `\\?"(.*?)\\?"` could not be displayed/g)];
  const decoded = (text: string) =>
    text.replace(/\\+u\{([0-9a-f]+)\}/gi, (_, code: string) =>
      String.fromCodePoint(Number.parseInt(code, 16)),
    );
  return [...new Set(quoted.flatMap(([, text = '']) => [...decoded(text)]))];
}
