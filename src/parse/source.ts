import type { Span } from '../diagnostics/diagnostic.js';

/** A stretch of a source, by offsets. It becomes lines and columns only when somebody asks. */
export interface Place {
  source: Source;
  start: number;
  end: number;
}

const NO_BREAK_SPACES = /[\u00a0\u2007\u202f]/g;
const TRAILING_SPACES = /(?<![ \t\u00a0\u2007\u202f])[ \t\u00a0\u2007\u202f]+(?=\n|$)/g;
/** Some web pages paste with no other kind of space. Nobody binds this many words on purpose. */
const BOUND_BY_ACCIDENT = /(?<!\S)(?:\S+\u00a0+){8,}/g;

/** One decoded file. */
export class Source {
  /** What the parsers read: the file without its invisible differences. No line or column has moved. */
  readonly text: string;
  /** The same with the no-break spaces that players should see. */
  readonly shown: string;
  private lineStarts: number[] | undefined;

  constructor(
    readonly file: string,
    readonly typed: string,
  ) {
    const trimmed = /[^\S\n](?:\n|$)/.test(typed) ? typed.replace(TRAILING_SPACES, '') : typed;
    this.text = withPlainSpaces(trimmed);
    this.shown = trimmed.includes('\u00a0') ? trimmed.replace(BOUND_BY_ACCIDENT, withPlainSpaces) : trimmed;
  }

  place(start: number, end: number): Place {
    return { source: this, start, end };
  }

  /** The line that holds an offset, without its line end. */
  lineAt(offset: number): Place {
    const start = offset === 0 ? 0 : this.text.lastIndexOf('\n', offset - 1) + 1;
    const end = this.text.indexOf('\n', offset);
    return this.place(start, end < 0 ? this.text.length : end);
  }

  position(offset: number): { line: number; column: number } {
    this.lineStarts ??= findLineStarts(this.text);
    let [low, high] = [0, this.lineStarts.length - 1];
    while (low < high) {
      const middle = (low + high + 1) >> 1;
      if ((this.lineStarts[middle] ?? 0) <= offset) low = middle;
      else high = middle - 1;
    }
    return { line: low + 1, column: offset - (this.lineStarts[low] ?? 0) + 1 };
  }
}

export function withPlainSpaces(text: string): string {
  return text.replace(NO_BREAK_SPACES, ' ');
}

/** On one line, with single spaces. No-break spaces stay. */
export function oneLine(text: string): string {
  return text.replace(/[^\S\u00a0\u2007\u202f]+/g, ' ').trim();
}

function findLineStarts(text: string): number[] {
  const starts = [0];
  for (let end = text.indexOf('\n'); end >= 0; end = text.indexOf('\n', end + 1)) starts.push(end + 1);
  return starts;
}

export function spanOf({ source, start, end }: Place): Span {
  const last = source.position(end);
  return { file: source.file, ...source.position(start), endLine: last.line, endColumn: last.column };
}

export function textAt({ source, start, end }: Place): string {
  return source.text.slice(start, end);
}

/** `cards/hall.md:12`, for a message that names a second place. */
export function whereIs({ source, start }: Place): string {
  return `${source.file}:${source.position(start).line}`;
}

/** A place cut off at the end of its first line. */
export function firstLineOf({ source, start, end }: Place): Place {
  return source.place(start, Math.min(end, source.lineAt(start).end));
}
