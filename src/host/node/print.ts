import { readdirSync, readFileSync, statSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';
import jpeg from 'jpeg-js';
import { UsageProblem } from '../../diagnostics/usage-problem.js';
import { facesIn } from '../../output/print/fonts.js';
import type { PrintHost } from '../../output/print/host.js';
import { rasteriserFrom } from '../rasteriser.js';
import { Typesetter } from './typesetter.js';

const JPEG_QUALITY = 92;
const FONT_FILE = /\.(ttf|otf|ttc|otc)$/i;

export function nodePrintHost(): PrintHost {
  const { resolve } = createRequire(import.meta.url);
  const kitFolder = join(dirname(resolve('casewright/package.json')), 'dist', 'print');
  let typesetter: Typesetter | undefined;
  const kitFile = (path: string) => readFile(join(kitFolder, path));
  return {
    kitFile,
    rasterise: rasteriserFrom(() => kitFile('pdfium.wasm')),
    encodeJpeg: async (bitmap) => jpeg.encode(bitmap, JPEG_QUALITY).data,
    async typeset(manuscript) {
      if (typesetter?.fonts !== manuscript.fonts) typesetter = new Typesetter(kitFolder, manuscript.fonts);
      return typesetter.typeset(manuscript);
    },
  };
}

/** In order of their paths, so that a folder gives the same result on every machine. */
export function readFonts(folder: string): Uint8Array[] {
  const hint = 'Give --fonts a folder of .ttf, .otf or .ttc files.';
  if (!statSync(folder, { throwIfNoEntry: false })?.isDirectory()) {
    throw new UsageProblem(`There is no folder "${folder}".`, hint);
  }
  const paths = readdirSync(folder, { recursive: true, encoding: 'utf8' })
    .map((path) => path.replaceAll('\\', '/'))
    .filter((path) => FONT_FILE.test(path) && !/(^|\/)\./.test(path))
    .sort();
  if (paths.length === 0) throw new UsageProblem(`There are no fonts in "${folder}".`, hint);
  return paths.map((path) => {
    const bytes = readFileSync(join(folder, path));
    if (facesIn(bytes).length > 0) return bytes;
    throw new UsageProblem(`The font "${join(folder, path)}" is damaged.`, 'Replace it, or take it out.');
  });
}
