// Typst's compiler for Node.
import { join, relative, sep } from 'node:path';
import { NodeCompiler } from '@myriaddreamin/typst-ts-node-compiler';
import type { Failure, Manuscript, Typeset } from '../../output/print/host.js';

interface Message {
  message: string;
  severity: number;
  path: string;
  range: { start: { line: number; character: number } } | null;
}

const ERROR = 1;

const asBuffer = (bytes: Uint8Array) => Buffer.from(bytes.buffer, bytes.byteOffset, bytes.byteLength);

export class Typesetter {
  private readonly compiler: NodeCompiler;
  /** Typst reads no file outside its root, and this one does not exist. */
  private readonly root: string;

  constructor(
    kitFolder: string,
    readonly fonts: Uint8Array[],
  ) {
    this.root = join(kitFolder, 'manuscript');
    const options = { workspace: this.root, fontArgs: [{ fontBlobs: fonts.map(asBuffer) }] };
    this.compiler = withoutSystemFonts(kitFolder, () => NodeCompiler.create(options));
  }

  typeset({ main, files }: Manuscript): Typeset {
    const { compiler, root } = this;
    compiler.resetShadow();
    for (const [path, bytes] of files) compiler.mapShadow(join(root, path), asBuffer(bytes));
    // We never hold a compiled document: only a garbage collection would free it, and its weight starts none.
    const source = { mainFilePath: join(root, main) };
    let notes: unknown[] | undefined;
    try {
      notes = compiler.query(source, { selector: '<note>', field: 'value' });
      // As PDF/A, Typst refuses to print a box for a letter that it cannot draw.
      return { pdf: compiler.pdf(source, { pdfStandard: 'a-2b', pdfTags: false }), notes };
    } catch (error) {
      if (!notes) return this.failureOf(source);
      return { failure: reasonsIn(error instanceof Error ? error.message : String(error)), notes };
    } finally {
      compiler.evictCache(0);
    }
  }

  private failureOf(source: { mainFilePath: string }): Failure {
    const error = this.compiler.compile(source).takeError();
    const messages: Message[] = error ? this.compiler.fetchDiagnostics(error) : [];
    const errors = messages.filter(({ severity }) => severity === ERROR);
    const texts = errors.map(({ message }) => message.replaceAll(this.root + sep, ''));
    const trace = messages.flatMap(({ path, range }) => {
      if (!range) return [];
      const { line, character } = range.start;
      return { path: relative(this.root, path).replaceAll(sep, '/'), line: line + 1, column: character + 1 };
    });
    return { failure: [...new Set(texts)].join('; '), trace };
  }
}

/**
 * The package has no switch for this. Where fonts are found through fontconfig, it is pointed at a folder
 * that has none. Elsewhere they are found but not used, because the templates allow no fallback.
 */
function withoutSystemFonts<T>(folder: string, create: () => T): T {
  const before = process.env.FONTCONFIG_FILE;
  process.env.FONTCONFIG_FILE = join(folder, 'no-system-fonts.conf');
  try {
    return create();
  } finally {
    if (before === undefined) delete process.env.FONTCONFIG_FILE;
    else process.env.FONTCONFIG_FILE = before;
  }
}

/** A failed export is thrown as a dump of Typst's own structures, of which only the messages are for people. */
function reasonsIn(dump: string): string {
  const messages = [...dump.matchAll(/message: "((?:[^"\\]|\\.)*)"/g)].map(([, message]) => message);
  return [...new Set(messages)].join('; ') || dump;
}
