import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { createCanvas } from '@napi-rs/canvas';
import { describe, expect, it } from 'vitest';
import { printOf } from '../../../src/output/print/print-of.js';
import { card } from '../../support/sources.js';
import { CASE, compiled, EVERYTHING, print } from './printing.js';

const CARDS = { layout: 'shop', only: true };
const font = (path) => readFileSync(createRequire(import.meta.url).resolve(path));
const withLook = (look, keys = '', text = 'Dust.', more = {}) => ({
  'case.yaml': `${CASE}look: ${look}\n`,
  'cards.md': card('Hall', `deck: 1${keys}`, text),
  ...more,
});
const fontsIn = ({ files }) =>
  Buffer.from(files.get('reprint.pdf'))
    .toString('latin1')
    .match(/(?<=BaseFont ?\/\w+\+)[\w-]+/g);

function green(width, height, type = 'image/png') {
  const canvas = createCanvas(width, height);
  canvas.getContext('2d').fillStyle = '#00ff00';
  canvas.getContext('2d').fillRect(0, 0, width, height);
  return canvas.toBuffer(type);
}

describe.each(['classic', 'dossier', 'deco'])('the theme %s', (theme) => {
  it('sets every kind of card, with no word outside the safe margin', async () => {
    const files = { ...EVERYTHING, 'case.yaml': `${EVERYTHING['case.yaml']}look: {theme: ${theme}}\n` };
    const pages = await (await print(files, { ...CARDS, bleed: 0 })).pages();
    expect(pages).toHaveLength(38);
    for (const { pieces, width, height } of pages) {
      const margins = pieces.flatMap((one) => [
        one.x,
        width - one.x - one.width,
        one.y - one.size * 0.25,
        height - one.y,
      ]);
      expect(Math.min(...margins)).toBeGreaterThan(3.175);
    }
  });
});

describe('fonts', () => {
  const serif = { 'serif.ttf': font('dejavu-fonts-ttf/ttf/DejaVuSerif.ttf') };

  it('of the look set the titles and the text', async () => {
    const narrow = { 'narrow.ttf': font('dejavu-fonts-ttf/ttf/DejaVuSansCondensed.ttf') };
    const printed = await print(
      withLook('{fonts: {title: narrow.ttf, text: serif.ttf}}', '', 'Dust.', { ...serif, ...narrow }),
      CARDS,
    );
    expect(printed.diagnostics).toEqual([]);
    expect(fontsIn(printed)).toEqual(expect.arrayContaining(['DejaVuSansCondensed', 'DejaVuSerif']));
    expect(fontsIn(printed).join()).not.toContain('Libertinus');
  });

  it('warn of a face that the text needs and that is not there', async () => {
    const { diagnostics } = await print(withLook('{fonts: {text: serif.ttf}}', '', '*Dust.*', serif), CARDS);
    expect(diagnostics).toMatchObject([
      { code: 'limited-font', line: 6, message: expect.stringContaining('no italic') },
    ]);
  });

  it('warn of a variable font', async () => {
    // One axis, in place of a table that nothing reads.
    const bytes = Buffer.from(serif['serif.ttf']);
    const record = bytes.indexOf('FFTM');
    const axis = Buffer.from(
      '00010000001000020001001400000008776768740064000001900000038400000000' + '0001',
      'hex',
    );
    bytes.write('fvar', record);
    bytes.writeUInt32BE(bytes.length, record + 8);
    bytes.writeUInt32BE(axis.length, record + 12);
    const { diagnostics } = await print(withLook('{}'), {
      ...CARDS,
      extraFonts: [Buffer.concat([bytes, axis])],
    });
    expect(diagnostics).toMatchObject([
      { code: 'limited-font', message: expect.stringContaining('variable') },
    ]);
  });
});

describe('art', () => {
  it('fills a side to the edge of its bleed, and the words lie on a plate', async () => {
    const files = withLook('{fullArt: hidden}', '\nimage: lawn.png', 'Dust.', {
      'lawn.png': green(830, 1130),
    });
    const [, hidden] = await (await print(files, CARDS)).pages();
    const { data, width } = await hidden.pixels(25.4);
    const redAt = (x, y) => data[4 * (Math.round(y) * width + Math.round(x))];
    const word = hidden.pieces.at(-1);
    expect([redAt(0, 0), redAt(67, 92), redAt(34, 40)]).toEqual([0, 0, 0]);
    expect(redAt(word.x + 30, word.y)).toBeGreaterThan(200);
  });

  it('warns once of a picture under 200 dpi, where it is printed largest', async () => {
    const files = withLook('{back: lawn.png}', '', 'Dust.', { 'lawn.png': green(410, 558) });
    expect((await print(files, CARDS)).diagnostics).toMatchObject([
      { code: 'low-resolution', severity: 'warning', line: 6, message: expect.stringContaining('150 dpi') },
    ]);
  });

  it.each(['image/png', 'image/jpeg'])('scales a large %s down to 300 dpi', async (type) => {
    const printed = await print(
      withLook('{back: lawn.png}', '', 'Dust.', { 'lawn.png': green(1500, 2040, type) }),
      CARDS,
    );
    const pdf = Buffer.from(printed.files.get('reprint.pdf')).toString('latin1');
    expect([...new Set(pdf.match(/(?<=\/Width )\d+/g))]).toEqual(['820']);
  });
});

it('puts the draft mark on every page, and the credits on the intro board', async () => {
  const printed = await print(withLook('{draft: Test 3, credits: By Ada}'), { layout: 'shop' });
  const pages = [
    ...(await printed.pages()),
    ...(await printed.pages('table.pdf')),
    ...(await printed.pages('solution.pdf')),
  ];
  expect(pages.filter(({ text }) => !text.replace(/ /g, '').includes('TEST3'))).toEqual([]);
  expect(pages[2].text).toContain('By Ada');
});

it('tells whether a card prints otherwise than before', () => {
  const of = (...parts) => {
    const { model } = compiled(withLook(...parts)).cases[0];
    return printOf(model, model.cards[0]);
  };
  const template = (source) => of('{template: t.typ}', '', 'Dust.', { 't.typ': source });
  expect(of('{credits: Ada}', '\nid: porch\ndata: 1')).toBe(of('{}'));
  const prints = [
    of('{}'),
    of('{theme: deco}'),
    of('{draft: true}'),
    of('{sizes: {small: mini}}'),
    of('{}', '', 'Ash.'),
    template('a'),
    template('b'),
  ];
  expect(new Set(prints).size).toBe(prints.length);
});
