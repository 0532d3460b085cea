// The one place that speaks to Typst.
import { join } from 'node:path';
import { NodeCompiler, type NodeError } from '@myriaddreamin/typst-ts-node-compiler';
import { Fonts } from './fonts.js';

/** What comes with Casewright, and the designer's fonts. */
export interface Kit {
  /** The folder of the templates. Typst can read no file outside it. */
  folder: string;
  fonts: Buffer[];
  extraFonts: Buffer[];
}

/** Text that does not fit at the least size. Heights are in points. */
export interface Overflow {
  id: string;
  excess: number;
  /** The height of the designer's own words. */
  prose: number;
}

export type Typeset =
  { pdf: Uint8Array; warnings: string[] } | { overflows: Overflow[] } | { failure: string };

export class Typesetter {
  readonly fonts: Fonts;
  private readonly compiler: NodeCompiler;

  constructor(private readonly kit: Kit) {
    this.fonts = new Fonts(kit.fonts, kit.extraFonts);
    const fontArgs = [{ fontBlobs: [...kit.fonts, ...kit.extraFonts] }];
    this.compiler = withoutSystemFonts(kit.folder, () =>
      NodeCompiler.create({ workspace: kit.folder, fontArgs }),
    );
  }

  addPicture(path: string, bytes: Uint8Array): void {
    this.compiler.mapShadow(join(this.kit.folder, path), Buffer.from(bytes));
  }

  typeset(template: string, job: object): Typeset {
    const compiled = this.compiler.compile({
      mainFilePath: join(this.kit.folder, `${template}.typ`),
      inputs: { job: JSON.stringify(job) },
    });
    const document = compiled.result;
    if (!document) return { failure: this.messagesOf(compiled.takeError()).join('; ') };
    const overflows: Overflow[] = this.compiler.query(document, { selector: '<overflow>', field: 'value' });
    if (overflows.length > 0) return { overflows };
    try {
      // As PDF/A, Typst refuses to print a box for a letter that it cannot draw.
      const pdf = this.compiler.pdf(document, { pdfStandard: 'a-2b', pdfTags: false });
      return { pdf, warnings: this.messagesOf(compiled.takeWarnings()) };
    } catch (error) {
      return { failure: reasonsIn(error instanceof Error ? error.message : String(error)) };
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
