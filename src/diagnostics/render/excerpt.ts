import type { Span } from '../diagnostic.js';
import { forTerminal } from './escape.js';
import { displayWidth, graphemes } from './width.js';

/** The most columns of a source line that are shown, and how many of them may precede the mark. */
const MOST_COLUMNS = 90;
const MOST_BEFORE = 40;
/** A line may be a megabyte long, so only this many code units on each side of the mark are measured. */
const WINDOW = 400;

/** A source line made fit to show. `indent` and `width` place the mark, in terminal columns. */
export interface Excerpt {
  text: string;
  indent: number;
  width: number;
}

export function excerpt(line: string, span: Span): Excerpt {
  const start = Math.min(Math.max(span.column - 1, 0), line.length);
  const end = span.endLine > span.line ? line.trimEnd().length : span.endColumn - 1;
  const head = shown(line.slice(Math.max(0, start - WINDOW), start));
  const tail = shown(line.slice(start, start + WINDOW).trimEnd());
  const marked = shown(line.slice(start, Math.min(end, start + WINDOW)));

  const before = keepEnd(head, Math.max(MOST_BEFORE, MOST_COLUMNS - displayWidth(tail)));
  const indent = displayWidth(before);
  const after = keepStart(tail, MOST_COLUMNS - indent);
  const width = Math.min(displayWidth(marked), displayWidth(after));
  return { text: (before + after).trimEnd(), indent, width: Math.max(1, width) };
}

function shown(text: string): string {
  return forTerminal(text.replaceAll('\t', '    '));
}

function keepStart(text: string, columns: number): string {
  return displayWidth(text) <= columns ? text : `${fitting(graphemes(text), columns - 1).join('')}…`;
}

function keepEnd(text: string, columns: number): string {
  if (displayWidth(text) <= columns) return text;
  const kept = fitting(graphemes(text).reverse(), columns - 1);
  return `…${kept.reverse().join('')}`;
}

function fitting(characters: string[], columns: number): string[] {
  let used = 0;
  return characters.filter((character) => {
    used += displayWidth(character);
    return used <= columns;
  });
}
