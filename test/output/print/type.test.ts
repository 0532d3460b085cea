import { expect, it } from 'vitest';
import { card } from '../../support/sources.js';
import { CASE, print } from './printing.js';

const printed = (language, text) =>
  print(
    { 'case.yaml': `${CASE}language: ${language}\n`, 'cards.md': card('Hall', 'deck: 1', text) },
    { layout: 'shop', only: true },
  );

async function linesOf(language, text) {
  const [, { pieces }] = await (await printed(language, text)).pages();
  const rows = [...new Set(pieces.map(({ y }) => y.toFixed(1)))].slice(2);
  return rows.map((row) =>
    pieces
      .filter(({ y }) => y.toFixed(1) === row)
      .map((piece) => piece.text)
      .join(''),
  );
}

it.each([
  ['en', '“It’s the ’90s,” he said.'],
  ['de', '„It’s the ’90s,“ he said.'],
  ['de-CH', '«It’s the ’90s,» he said.'],
])('curls quotation marks for %s', async (language, expected) => {
  expect(await linesOf(language, `"It's the '90s," he said.`)).toEqual([expected]);
});

it('curls them beside a word that is too long for its line, and not in code', async () => {
  expect((await linesOf('en', `"Well" \`"a"\` ${'W'.repeat(40)}`))[0]).toMatch(/^“Well” ?"a"/);
});

it('breaks a long word between its syllables', async () => {
  const word = 'Donaudampfschifffahrtsgesellschaftskapitänspatent';
  const [first] = await linesOf('de', word);
  expect(first.replace(/[-\u00ad]$/, '')).toMatch(/(fahrts|fahrtsge|gesell)$/);
});

it('keeps a table to its columns, within the card', async () => {
  const table =
    '| Hour | Who | Sum |\n|---|---|--:|\n| 9 | The vicar and both of his elder sisters | 40 |\n| 10 | Luc | 1200 |';
  const [, { pieces }] = await (await printed('en', table)).pages();
  const endOf = (text) => pieces.filter((piece) => piece.text === text).map(({ x, width }) => x + width)[0];
  expect(endOf('40')).toBeCloseTo(endOf('1200'), 0);
  expect(endOf('Sum')).toBeLessThan(3 + 63 - 4);
});

it('reports a joined emoji whose parts the fonts have, but do not join', async () => {
  expect((await printed('en', 'A ❤️ and a ☺\u200d♀️.')).diagnostics).toMatchObject([
    { code: 'missing-glyph', message: expect.stringContaining('U+263A U+200D U+2640') },
  ]);
});

it('curls the title at the foot of the solution', async () => {
  const files = {
    'case.yaml': CASE.replace('The Attic', "Ann's Attic"),
    'cards.md': card('Hall', 'deck: 1'),
  };
  const [{ pieces }] = await (await print(files)).pages('solution.pdf');
  const text = pieces.map((piece) => piece.text).join('');
  expect(text).toMatch(/Ann’s Attic ?· ?Solution/);
});
