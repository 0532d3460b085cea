// Typst's compiler for Node.
import { join } from 'node:path';
import { NodeCompiler, type NodeError } from '@myriaddreamin/typst-ts-node-compiler';
import type { Manuscript, Typeset } from '../../output/print/host.js';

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
    const compiled = compiler.compile({ mainFilePath: join(root, main) });
    const document = compiled.result;
    if (!document) return { failure: this.messagesOf(compiled.takeError()).join('; ') };
    const notes = compiler.query(document, { selector: '<note>', field: 'value' });
    try {
      // As PDF/A, Typst refuses to print a box for a letter that it cannot draw.
      const pdf = compiler.pdf(document, { pdfStandard: 'a-2b', pdfTags: false });
      return { pdf, notes, warnings: this.messagesOf(compiled.takeWarnings()) };
    } catch (error) {
      return { failure: reasonsIn(error instanceof Error ? error.message : String(error)), notes };
    }
  }

  private messagesOf(error: NodeError | null): string[] {
    return error ? this.compiler.fetchDiagnostics(error).map(({ message }) => String(message)) : [];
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
