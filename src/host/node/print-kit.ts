// Reads the templates' place and the fonts, since the print folder touches no files itself.
import { readdirSync, readFileSync, statSync } from 'node:fs';
import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';
import { facesIn } from '../../output/print/fonts.js';
import type { Kit } from '../../output/print/typesetter.js';
import { UsageProblem } from './problem.js';

/** The obliques are left out: they lack scripts that the upright faces have. */
const OWN_FONTS = ['DejaVuSans', 'DejaVuSans-Bold', 'DejaVuSansMono', 'DejaVuSansMono-Bold'];
const FONT_FILE = /\.(ttf|otf|ttc|otc)$/i;

export function readKit(fontFolder?: string): Kit {
  const { resolve } = createRequire(import.meta.url);
  return {
    folder: join(dirname(resolve('casewright/package.json')), 'dist', 'print'),
    fonts: OWN_FONTS.map((name) => readFileSync(resolve(`dejavu-fonts-ttf/ttf/${name}.ttf`))),
    extraFonts: fontFolder === undefined ? [] : readFonts(fontFolder),
  };
}

/** In order of their paths, so that a folder gives the same result on every machine. */
function readFonts(folder: string): Buffer[] {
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
