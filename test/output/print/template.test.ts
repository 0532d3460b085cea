import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { ROOT } from '../../support/cli.js';
import { card } from '../../support/sources.js';
import { CASE, print } from './printing.js';

const EXAMPLE = /```typst\n(.*?)```/s.exec(readFileSync(join(ROOT, 'docs/guide/templates.md'), 'utf8'))[1];
const LONG = 'Tick tock goes the clock. '.repeat(70);

function printWith(template, text = 'Dust.', layout = 'shop') {
  const files = {
    'case.yaml': `${CASE}look: {template: look/cards.typ}\n`,
    'cards.md': card('Hall', 'deck: 1\ndata: {suit: cups}\nopen: 2', text) + card('Porch', 'deck: 2', ''),
    'look/cards.typ': template,
    'look/motto.txt': 'Seek',
  };
  return print(files, { layout, only: true });
}

it("draws the sides that it defines, and takes a designer's text as text", async () => {
  const [visible, hidden] = await (await printWith(EXAMPLE, '#panic() dust')).pages();
  expect(hidden.text).toMatch(/^1\.1 Hall #panic\(\) dust .*Lay out deck 2/);
  expect(visible.text.replace(/ /g, '')).toContain('DECK1');
});

it("reads the case's files and a card's data, and gives the visible side nothing of the hidden one", async () => {
  const [visible] = await (
    await printWith('#let visible(card) = [#read("motto.txt") #card.data #card.title #card.text]')
  ).pages();
  expect(visible.text).toMatch(/Seek.*cups/);
  expect(visible.text).not.toMatch(/Hall|Dust/);
});

it.each([
  ['inside fit', EXAMPLE, 'shop'],
  [
    'out of its box',
    '#let hidden(card) = card.instructions + box(height: 20mm, text(5pt, card.text))',
    'shop',
  ],
  ['over the foot', '#let hidden(card) = pad(4mm, card.instructions + card.text)', 'shop'],
  [
    'over the foot of a card that is turned',
    '#let hidden(card) = pad(4mm, card.instructions + card.text)',
    'fold',
  ],
])('reports text that runs %s', async (_, template, layout) => {
  expect((await printWith(template, 'Dust.', layout)).diagnostics).toEqual([]);
  expect((await printWith(template, LONG, layout)).diagnostics).toMatchObject([
    { code: 'text-too-long', subject: 'hall' },
  ]);
});

it('reports a letter that no font has, on a card or in the template', async () => {
  expect((await printWith(EXAMPLE, '秘')).diagnostics).toMatchObject([
    { code: 'missing-glyph', subject: 'hall' },
  ]);
  expect((await printWith('#let visible(card) = [秘]')).diagnostics).toMatchObject([
    { code: 'missing-glyph' },
  ]);
});

it('warns if it leaves out the instructions', async () => {
  const { diagnostics, files } = await printWith('#let hidden(card) = card.text');
  expect(diagnostics).toMatchObject([
    { code: 'bad-template', severity: 'warning', message: expect.stringContaining('instructions') },
  ]);
  expect(files.size).toBe(1);
});

it.each([
  ['#let hidden(card) = card.txet', 'txet'],
  ['#let hidden(card) = read("../../secret.txt")', 'outside the case'],
  ['#let hidden(card) = image("lost.png")', '"look/lost.png", which is not there'],
  ['#import "@local/frames:1.0.0": *', 'only files of its own case'],
  ['#let hidden(card) = (', 'unclosed'],
])('reports %s at its line', async (line, words) => {
  const { diagnostics, files } = await printWith(`// Mine.\n${line}`);
  expect(diagnostics).toMatchObject([
    { code: 'bad-template', file: 'look/cards.typ', line: 2, message: expect.stringContaining(words) },
  ]);
  expect(files.size).toBe(0);
});

it('reports a template that draws nothing', async () => {
  expect((await printWith('#let front(card) = []')).diagnostics).toMatchObject([
    { code: 'bad-template', file: 'case.yaml' },
  ]);
});
