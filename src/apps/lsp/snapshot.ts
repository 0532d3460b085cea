// One compilation of a case or pack, and the way between its spans and the editor's ranges.
import { join } from 'node:path';
import type { Location, Position, Range, TextEdit } from 'vscode-languageserver';
import { TextDocument } from 'vscode-languageserver-textdocument';
import { type CompileCache, compile } from '../../compile/compile.js';
import type { Compiled, Sources } from '../../compile/compiled.js';
import type { CaseSymbols } from '../../compile/names/symbols.js';
import type { Span } from '../../diagnostics/diagnostic.js';
import { type Edit, FileText, pointAt } from '../../edit/file-text.js';
import type { Documents } from './documents.js';
import { fileKey, sourcesWith } from './files.js';
import type { Inputs } from './proofs/jobs.js';

export class Snapshot {
  readonly sources: Sources;
  readonly compiled: Compiled;
  /** What the compiler read, so that ranges and renames go by the same text as its spans. */
  private readonly contents = new Map<string, string | Uint8Array>();
  private readonly layouts = new Map<string, { text: FileText; document: TextDocument }>();
  private readonly files: Map<string, string>;
  private readonly versions: Map<string, number>;

  constructor(
    readonly folder: string,
    private readonly documents: Documents,
    cache: CompileCache,
  ) {
    const open = documents.within(folder);
    this.versions = new Map(open.map(({ path, version }) => [fileKey(path), version]));
    const live = sourcesWith(folder, open);
    const read = (path: string) => {
      const content = this.contents.get(path) ?? live.read(path);
      this.contents.set(path, content);
      return content;
    };
    this.sources = { ...live, read };
    this.compiled = compile(this.sources, cache);
    this.files = new Map([...this.compiled.texts.keys()].map((file) => [fileKey(this.pathOf(file)), file]));
  }

  inputs(): Inputs {
    const { folder, sources, contents } = this;
    return { folder, paths: sources.paths, outside: sources.outside, contents };
  }

  /** Whether the checker would find the same in both. A picture only decides whether a case compiles. */
  isSameAs({ compiled: other }: Snapshot): boolean {
    const { texts, cases } = this.compiled;
    return (
      texts.size === other.texts.size &&
      [...texts].every(([file, text]) => text === other.texts.get(file)) &&
      cases.length === other.cases.length &&
      cases.every(({ model }, index) => model.id === other.cases[index]?.model.id)
    );
  }

  /** The name that spans use for a path, if that is one of the sources. */
  fileAt(path: string): string | undefined {
    return this.files.get(fileKey(path));
  }

  caseOf(file: string): CaseSymbols | undefined {
    return this.compiled.symbols.find((kase) => kase.files.includes(file));
  }

  pathOf(file: string): string {
    return join(this.folder, file);
  }

  /** The editor's version of a file that was open. */
  versionOf(file: string): number | undefined {
    return this.versions.get(fileKey(this.pathOf(file)));
  }

  /** The lines of a source as the compiler counts them, with no-break spaces as plain ones. */
  linesOf(file: string): string[] {
    return (this.compiled.texts.get(file) ?? '').replace(/[\u00a0\u2007\u202f]/g, ' ').split('\n');
  }

  pointAt(file: string, position: Position): Span {
    const { text, document } = this.layoutOf(file);
    const { line, column } = text.placeOf(document.offsetAt(position));
    return pointAt(file, line, column);
  }

  rangeOf(span: Span): Range {
    const { text, document } = this.layoutOf(span.file);
    const { start, end } = text.offsetsOf(span);
    return { start: document.positionAt(start), end: document.positionAt(end) };
  }

  locationOf(span: Span): Location {
    return { uri: this.documents.uriOf(this.pathOf(span.file)), range: this.rangeOf(span) };
  }

  textEditOf({ span, text }: Edit): TextEdit {
    return { range: this.rangeOf(span), newText: this.layoutOf(span.file).text.withOwnLineEnds(text) };
  }

  private layoutOf(file: string) {
    let layout = this.layouts.get(file);
    if (layout) return layout;
    const content = this.contents.get(file) ?? '';
    // An editor that opens a file keeps its byte-order mark out of the text.
    const shown = typeof content === 'string' ? content : new FileText(content).text.replace(/^\ufeff/, '');
    layout = { text: new FileText(shown), document: TextDocument.create(file, '', 0, shown) };
    this.layouts.set(file, layout);
    return layout;
  }
}

/** Whether two spans share a position. Ends count, since a cursor just after a name is on it. */
export function touches(a: Span, b: Span): boolean {
  const endsBefore = (one: Span, other: Span) =>
    one.endLine < other.line || (one.endLine === other.line && one.endColumn < other.column);
  return a.file === b.file && !endsBefore(a, b) && !endsBefore(b, a);
}
