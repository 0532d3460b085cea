// dist/print holds the files that printing asks its host for.
import { cpSync, readFileSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';

const { resolve } = createRequire(import.meta.url);
const folderOf = (name) => dirname(resolve(`${name}/package.json`));

const WEIGHTS = { 400: 'Regular', 600: 'SemiBold', 700: 'Bold' };
const fourFaces = (bold) => ['400', '400Italic', `${bold}`, `${bold}Italic`];

/** The fonts that src/model/themes.ts names, each with its package and its faces. */
const FAMILIES = {
  LibertinusSerif: ['@expo-google-fonts/libertinus-serif', fourFaces(700)],
  CourierPrime: ['@expo-google-fonts/courier-prime', fourFaces(700)],
  Oswald: ['@expo-google-fonts/oswald', ['600']],
  Jost: ['@expo-google-fonts/jost', fourFaces(600)],
  PlayfairDisplaySC: ['@expo-google-fonts/playfair-display-sc', ['700']],
};

const licences = [];
for (const [family, [name, faces]] of Object.entries(FAMILIES)) {
  for (const face of faces) {
    const style = face.replace(/\d+/, (weight) => weight + WEIGHTS[weight]).replace('Italic', '_Italic');
    cpSync(join(folderOf(name), style, `${family}_${style}.ttf`), `dist/print/fonts/${family}-${face}.ttf`);
  }
  licences.push(`${family}\n\n${readFileSync(join(folderOf(name), 'LICENSE_FONT'), 'utf8')}`);
}

const dejaVu = folderOf('dejavu-fonts-ttf');
for (const name of ['DejaVuSans', 'DejaVuSans-Bold', 'DejaVuSansMono', 'DejaVuSansMono-Bold'])
  cpSync(join(dejaVu, 'ttf', `${name}.ttf`), `dist/print/fonts/${name}.ttf`);
licences.push(`DejaVu\n\n${readFileSync(join(dejaVu, 'LICENSE'), 'utf8')}`);

writeFileSync('dist/print/fonts/LICENSES.txt', licences.join(`\n\n${'-'.repeat(80)}\n\n`));
cpSync(join(dirname(resolve('@hyzyla/pdfium')), 'pdfium.wasm'), 'dist/print/pdfium.wasm');
cpSync('src/host/node/no-system-fonts.conf', 'dist/print/no-system-fonts.conf');
