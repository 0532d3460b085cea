import { copyFileSync, existsSync, mkdirSync, readdirSync, readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { casewright, readTree, tempFolder, writeTree } from '../../support/cli.js';
import { card } from '../../support/sources.js';
import { readPdf } from './pdf.js';
import { CASE, EVERYTHING } from './printing.js';

const PDFS = ['cards.pdf', 'solution.pdf', 'table.pdf'];
const pdfsIn = (folder) =>
  readdirSync(folder)
    .filter((name) => !name.startsWith('.'))
    .sort();
const textOf = async (path) => (await readPdf(readFileSync(path))).map(({ text }) => text).join(' ');

it('writes the same bytes from any folder, at any time, with a par play from the checker', async () => {
  const [here, there] = [tempFolder(EVERYTHING), tempFolder()];
  const run = casewright(['print'], { cwd: here });
  expect(run).toMatchObject({ status: 0, stdout: expect.stringContaining('The Attic: 19 cards.') });
  const again = casewright(['print', here, '--out', 'box', '--format', 'json'], {
    cwd: there,
    env: { TZ: 'Asia/Tokyo' },
  });
  expect(again.json).toEqual({
    ok: true,
    diagnostics: [],
    files: ['box/cards.pdf', 'box/table.pdf', 'box/solution.pdf'],
  });
  for (const name of PDFS) {
    expect(readFileSync(join(there, 'box', name)).equals(readFileSync(join(here, 'print/attic', name)))).toBe(
      true,
    );
  }
  expect(await textOf(join(there, 'box/solution.pdf'))).toContain('Par is 1.');
});

it('leaves earlier output whole when a run fails, and when some cards are printed again', async () => {
  const cwd = tempFolder(EVERYTHING);
  casewright(['print', '--out', 'box'], { cwd });
  const before = readTree(join(cwd, 'box'));
  writeTree(cwd, { 'cards.md': EVERYTHING['cards.md'].replace('Secret beer.', 'Beer. '.repeat(500)) });
  const failed = casewright(['print', '--out', 'box'], { cwd });
  expect(failed).toMatchObject({
    status: 1,
    stderr: expect.stringMatching(/text-too-long[\s\S]*cards\.md:\d+/),
  });
  expect(readTree(join(cwd, 'box'))).toEqual(before);

  expect(
    casewright(['print', '--out', 'box', '--only', '1.2..1.3,Brass key', '--only', '1-a2'], { cwd }).status,
  ).toBe(0);
  expect(readTree(join(cwd, 'box'))).toMatchObject(before);
  const numbers = (await textOf(join(cwd, 'box/reprint.pdf'))).match(/1(\.|-[AB])\d/g);
  expect([...new Set(numbers)]).toEqual(['1.2', '1.3', '1-A2', '1-B2']);
});

it('gives each case of a pack a folder, and leaves the others alone with --case', () => {
  const cwd = tempFolder({
    'pack.yaml': 'format: 1\nid: house\ntitle: House\ncases: [one, two]\n',
    'one/case.yaml': CASE,
    'one/cards.md': card('Hall', 'deck: 1'),
    'two/case.yaml': CASE.replace('id: attic', 'id: cellar'),
    'two/cards.md': card('Stairs', 'deck: 1'),
  });
  expect(casewright(['print', '--out', 'box'], { cwd }).status).toBe(0);
  expect(casewright(['print', '--out', 'box', '--case', 'cellar', '--low-ink'], { cwd }).status).toBe(0);
  expect(pdfsIn(join(cwd, 'box'))).toEqual(['attic', 'cellar']);
  for (const id of ['attic', 'cellar']) expect(pdfsIn(join(cwd, 'box', id))).toEqual(PDFS);
});

it('prints a case with a card that nobody can reach only as a draft', () => {
  const cwd = tempFolder({
    'case.yaml': CASE,
    'cards.md': card('Hall', 'deck: 1') + card('Vault', 'deck: 2'),
  });
  expect(casewright(['print'], { cwd })).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('--draft'),
  });
  expect(existsSync(join(cwd, 'print'))).toBe(false);
  expect(casewright(['print', '--draft'], { cwd }).status).toBe(0);
});

it('takes letters that it lacks from a font folder', async () => {
  const cwd = tempFolder({ 'case.yaml': CASE, 'cards.md': card('Hall', 'deck: 1', 'Signed 𝔄.') });
  expect(casewright(['print', '--format', 'json'], { cwd }).json.diagnostics).toMatchObject([
    { code: 'missing-glyph' },
  ]);
  mkdirSync(join(cwd, 'fonts'));
  const font = createRequire(import.meta.url).resolve('dejavu-fonts-ttf/ttf/DejaVuMathTeXGyre.ttf');
  copyFileSync(font, join(cwd, 'fonts/Script.TTF'));
  expect(casewright(['print', '--fonts', 'fonts'], { cwd }).status).toBe(0);
  expect(await textOf(join(cwd, 'print/attic/cards.pdf'))).toContain('𝔄');
});

describe('wrong usage', () => {
  const cwd = tempFolder({ ...EVERYTHING, 'broken/bad.ttf': 'not a font' });
  it.each([
    [['--offset', '9,0'], 'from -5 to 5'],
    [['--layout', 'fold', '--offset', '1,1'], 'both sides'],
    [['--bleed', '3'], '--layout shop'],
    [['--size', '10x10'], 'from 40x40'],
    [['--url', 'https://example.org/'], '--layout tts'],
    [['--layout', 'fold', '--size', '120x170'], 'do not fit beside each other'],
    [['--only', '7.7'], '"7.7" is no card'],
    [['--fonts', 'nowhere'], 'no folder "nowhere"'],
    [['--fonts', 'broken'], 'is damaged'],
  ])('%j', (flags, message) => {
    expect(casewright(['print', ...flags], { cwd })).toMatchObject({
      status: 2,
      stderr: expect.stringContaining(message),
    });
  });
});

it('says with --since that the index has changed, though no card has', () => {
  const version = (code) => ({
    'case.yaml': CASE,
    'cards.md': card('Hall', 'deck: 1') + card('Safe', `code: ${code}\nevidence: hall`),
  });
  const [before, after] = [tempFolder(version(123)), tempFolder(version(456))];
  const { stdout } = casewright(['print', '--since', before], { cwd: after });
  expect(stdout).toContain('The sheets of look-ups.pdf have changed.');
});
