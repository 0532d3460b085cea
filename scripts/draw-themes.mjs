// Draws docs/images/themes.png: two cards of lily-house in each theme, and in its own look.
// Usage, after a build: node scripts/draw-themes.mjs
import { execFileSync } from 'node:child_process';
import { cpSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createCanvas, loadImage } from '@napi-rs/canvas';
import { parseDocument } from 'yaml';

const LOOKS = [
  ['classic', { colour: 'blue', look: { theme: 'classic' } }],
  ['dossier', { colour: 'red', look: { theme: 'dossier' } }],
  ['deco', { colour: 'purple', look: { theme: 'deco' } }],
  ['your own', {}],
];
const SIDES = ['3.2-visible', '3.2-hidden'];
const [WIDTH, HEIGHT, GAP, CAPTION] = [300, 420, 24, 44];

async function sidesIn(folder, settings) {
  cpSync('cases/lily-house', folder, { recursive: true });
  const yaml = parseDocument(readFileSync(join(folder, 'case.yaml'), 'utf8'));
  for (const [key, value] of Object.entries(settings)) yaml.set(key, value);
  writeFileSync(join(folder, 'case.yaml'), String(yaml));
  const flags = ['--only', '3.2', '--layout', 'images', '--bleed', '0', '--out', join(folder, 'out')];
  execFileSync(process.execPath, ['dist/cli.js', 'print', folder, ...flags]);
  return Promise.all(SIDES.map((side) => loadImage(join(folder, 'out/reprint/poker', `${side}.png`))));
}

const scratch = mkdtempSync(join(tmpdir(), 'casewright-themes-'));
const canvas = createCanvas(GAP + LOOKS.length * (WIDTH + GAP), CAPTION + SIDES.length * (HEIGHT + GAP));
const pen = canvas.getContext('2d');
Object.assign(pen, {
  fillStyle: '#e4e1dc',
  imageSmoothingQuality: 'high',
  font: '20px sans-serif',
  textAlign: 'center',
});
pen.fillRect(0, 0, canvas.width, canvas.height);
pen.fillStyle = '#33302d';
for (const [column, [name, settings]] of LOOKS.entries()) {
  const x = GAP + column * (WIDTH + GAP);
  pen.fillText(name, x + WIDTH / 2, CAPTION - 14);
  for (const [row, side] of (await sidesIn(join(scratch, name), settings)).entries()) {
    const y = CAPTION + row * (HEIGHT + GAP);
    pen.save();
    pen.beginPath();
    pen.roundRect(x, y, WIDTH, HEIGHT, 14);
    pen.clip();
    pen.drawImage(side, x, y, WIDTH, HEIGHT);
    pen.restore();
  }
}
writeFileSync('docs/images/themes.png', canvas.toBuffer('image/png'));
rmSync(scratch, { recursive: true });
