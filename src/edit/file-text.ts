// A file exactly as it was saved, so that an edit keeps its encoding, byte-order mark and line ends.
import type { Span } from '../diagnostics/diagnostic.js';
import { decodeWindows1252, encodingOf } from '../parse/decode.js';

/** `text` replaces what stands at `span`. Its line ends are `\n`, whatever the file's are. */
export interface Edit {
  span: Span;
  text: string;
}

export class FileText {
  readonly text: string;
  private readonly encoding: ReturnType<typeof encodingOf> | undefined;
  private readonly lineEnd: string;
  /** Where the compiler's column 1 is in each line, which is after any byte-order mark. */
  private readonly lineStarts: number[];

  constructor(content: string | Uint8Array) {
    if (typeof content === 'string') this.text = content;
    else {
      this.encoding = encodingOf(content);
      this.text = decode(content, this.encoding);
    }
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

  /** The file after edits that do not overlap. Undefined if its encoding lacks one of the new characters. */
  edited(edits: Edit[]): string | Uint8Array | undefined {
    const changes = edits.map(({ span, text }) => ({ ...this.offsetsOf(span), text }));
    let [result, at] = ['', 0];
    for (const { start, end, text } of changes.sort((a, b) => a.start - b.start || a.end - b.end)) {
      result += this.text.slice(at, start) + this.withOwnLineEnds(text);
      at = end;
    }
    result += this.text.slice(at);
    return this.encoding ? encode(result, this.encoding) : result;
  }
}

/** An empty span, for an insertion. */
export function pointAt(file: string, line: number, column: number): Span {
  return { file, line, column, endLine: line, endColumn: column };
}

function decode(bytes: Uint8Array, encoding: string): string {
  if (encoding === 'windows-1252') return decodeWindows1252(bytes);
  return new TextDecoder(encoding, { ignoreBOM: true }).decode(bytes);
}

function encode(text: string, encoding: string): Uint8Array | undefined {
  if (encoding === 'utf-8') return new TextEncoder().encode(text);
  if (encoding === 'windows-1252') {
    const alphabet = decodeWindows1252(Uint8Array.from({ length: 256 }, (_, byte) => byte));
    const bytes = Array.from(text, (character) => alphabet.indexOf(character));
    return bytes.includes(-1) ? undefined : Uint8Array.from(bytes);
  }
  const view = new DataView(new ArrayBuffer(text.length * 2));
  for (let at = 0; at < text.length; at++)
    view.setUint16(at * 2, text.charCodeAt(at), encoding === 'utf-16le');
  return new Uint8Array(view.buffer);
}
