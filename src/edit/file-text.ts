// A file as it was saved, so that an edit keeps its byte-order mark and line ends. It is saved as UTF-8.
import { getBOMEncoding, legacyHookDecode } from '@exodus/bytes/encoding-lite.js';
import type { Span } from '../diagnostics/diagnostic.js';
import { encodingOf } from '../parse/decode.js';

/** `text` replaces what stands at `span`. Its line ends are `\n`, whatever the file's are. */
export interface Edit {
  span: Span;
  text: string;
}

export class FileText {
  readonly text: string;
  private readonly lineEnd: string;
  /** Where the compiler's column 1 is in each line, which is after any byte-order mark. */
  private readonly lineStarts: number[];

  constructor(content: string | Uint8Array) {
    if (typeof content === 'string') this.text = content;
    else
      this.text = (getBOMEncoding(content) ? '\ufeff' : '') + legacyHookDecode(content, encodingOf(content));
    const lineEnds = /[\r\n]/.test(this.text) ? /\r\r\n|\r\n?|\n/ : /[\x85\u2028\u2029]/;
    const breaks = [...this.text.matchAll(new RegExp(`(?:${lineEnds.source})\ufeff*`, 'g'))];
    this.lineStarts = [this.text.search(/[^\ufeff]|$/), ...breaks.map((one) => one.index + one[0].length)];
    this.lineEnd = lineEnds.exec(this.text)?.[0] ?? '\n';
  }

  offsetsOf(span: Span): { start: number; end: number } {
    const offset = (line: number, column: number) =>
      Math.min((this.lineStarts[line - 1] ?? Infinity) + column - 1, this.text.length);
    return { start: offset(span.line, span.column), end: offset(span.endLine, span.endColumn) };
  }

  /** The compiler's line and column for an offset. */
  placeOf(offset: number): { line: number; column: number } {
    const index = Math.max(
      0,
      this.lineStarts.findLastIndex((start) => start <= offset),
    );
    return { line: index + 1, column: offset - (this.lineStarts[index] ?? 0) + 1 };
  }

  withOwnLineEnds(text: string): string {
    return text.replaceAll('\n', this.lineEnd);
  }

  /** The file after edits that do not overlap. */
  edited(edits: Edit[]): string {
    const changes = edits.map(({ span, text }) => ({ ...this.offsetsOf(span), text }));
    let [result, at] = ['', 0];
    for (const { start, end, text } of changes.sort((a, b) => a.start - b.start || a.end - b.end)) {
      result += this.text.slice(at, start) + this.withOwnLineEnds(text);
      at = end;
    }
    return result + this.text.slice(at);
  }
}

/** An empty span, for an insertion. */
export function pointAt(file: string, line: number, column: number): Span {
  return { file, line, column, endLine: line, endColumn: column };
}
