// One compilation of a case or pack, and the way between its spans and the editor's ranges.
import { TextDocument } from 'vscode-languageserver-textdocument';
import type { Location, Position, Range, TextEdit } from 'vscode-languageserver-types';
import { type CompileCache, compile } from '../compile/compile.js';
import type { Compiled, Sources } from '../compile/compiled.js';
import { sourcesFrom } from '../compile/load/in-memory.js';
import type { CaseSymbols } from '../compile/names/symbols.js';
import type { Span } from '../diagnostics/diagnostic.js';
import { UsageProblem } from '../diagnostics/usage-problem.js';
import { type Edit, FileText, pointAt } from '../edit/file-text.js';
import type { Host, Place } from './host.js';
import { digest, fingerprint, type Recording, record } from './recording.js';

/** What an editor holds of a case or pack, by the paths in its folder. */
export interface OpenFiles {
  at(file: string): { text: string; version: number } | undefined;
  /** Those that were typed into while there was no such file. Others leave the case when they are deleted. */
  added(): string[];
  uriOf(file: string): string;
}

export class Snapshot {
  /** They give what the compiler read, so that ranges and renames go by the same text as its spans. */
  readonly sources: Sources;
  readonly recording: Recording;
  readonly compiled: Compiled;
  /** The same for two snapshots in which the checker would find the same. */
  readonly revision: string;
  /** The editor's version of each file that was open. */
  readonly versions = new Map<string, number>();
  private readonly layouts = new Map<string, { text: FileText; document: TextDocument }>();

  constructor(
    host: Host,
    readonly place: Place,
    private readonly editor: OpenFiles | undefined,
    cache: CompileCache,
  ) {
    const saved = host.read(place);
    const live = editor ? this.withOpenFiles(saved ?? sourcesFrom({}), editor) : saved;
    if (!live)
      throw new UsageProblem(`The folder "${place.folder}" is gone. The studio goes on when it is back.`);
    ({ sources: this.sources, recording: this.recording } = record(live));
    this.compiled = compile(this.sources, cache);
    this.revision = digest(JSON.stringify([fingerprint(this.recording), this.compiled.diagnostics]));
  }

  private withOpenFiles(saved: Sources, editor: OpenFiles): Sources {
    const read = (path: string) => {
      const open = editor.at(path);
      if (open) this.versions.set(path, open.version);
      return open?.text ?? saved.read(path);
    };
    return { ...saved, root: '', paths: [...new Set([...editor.added(), ...saved.paths])], read };
  }

  caseOf(file: string): CaseSymbols | undefined {
    return this.compiled.symbols.find((kase) => kase.files.includes(file));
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
    return { uri: this.editor?.uriOf(span.file) ?? span.file, range: this.rangeOf(span) };
  }

  textEditOf({ span, text }: Edit): TextEdit {
    return { range: this.rangeOf(span), newText: this.layoutOf(span.file).text.withOwnLineEnds(text) };
  }

  private layoutOf(file: string) {
    let layout = this.layouts.get(file);
    if (layout) return layout;
    const read = this.recording.contents.get(file);
    const content = read === undefined || read instanceof Error ? '' : read;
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
