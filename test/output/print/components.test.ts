import { describe, expect, it } from 'vitest';
import { recordPages } from '../../../src/output/print/sheets/aids.js';
import { card } from '../../support/sources.js';
import { CASE, compiled, EVERYTHING, print } from './printing.js';

const PROOF = { par: 1, play: ['read secret-maid', 'read cuff'] };

describe('table.pdf', async () => {
  const pages = await (await print(EVERYTHING)).pages('table.pdf');

  it('has the labyrinth behind the intro, and each side of the board behind the other', () => {
    expect(pages.map(({ text }) => text)).toEqual(
      [
        /The Attic.*A trunk has been forced/,
        /The labyrinth.*Name the thief/,
        /Town.*Harbour.*Old Market/,
        /Country.*Marsh/,
        /Town.*Hill/,
        /This side is empty/,
        /How to play.*intro board aloud.*6 actions.*card 1\.4 leads to the questions.*On paper.*Do not look at the questions/,
        /This side is empty/,
        /Actions.*Hours.*Marks.*Stars.*Action discs/,
        /This side is empty/,
        /until you have found the culprit.*1\. Who forced the trunk\?/,
      ].map((pattern) => expect.stringMatching(pattern)),
    );
  });

  it('has each letter and exit of the labyrinth once, and nothing of the persons', () => {
    const words = pages[1].pieces.flatMap(({ text }) => text.split(' '));
    expect(words.filter((word) => /^([A-D]|silver|copper)$/.test(word)).sort()).toEqual([
      ...'ABCD',
      'copper',
      'silver',
    ]);
    expect(pages[1].text).not.toMatch(/Nadia|Osric|hall|landing/);
  });

  it('draws the same labyrinth whoever the culprit is', async () => {
    const swapped = {
      ...EVERYTHING,
      'case.yaml': EVERYTHING['case.yaml'].replace('culprit: nadia', 'culprit: osric'),
    };
    expect((await print(swapped)).files.get('table.pdf')).toEqual(
      (await print(EVERYTHING)).files.get('table.pdf'),
    );
  });

  it('turns the backs over for the short edge, and has no empty sides for a one-sided printer', async () => {
    const flipped = await (await print(EVERYTHING, { layout: 'short-edge' })).pages('table.pdf');
    expect(flipped.slice(0, 4).map(({ pieces }) => pieces[0].turn)).toEqual([0, 180, 0, 180]);
    expect(await (await print(EVERYTHING, { layout: 'fold' })).pages('table.pdf')).toHaveLength(8);
  });

  it('gives away no answer, evidence or meaning of a fact', () => {
    expect(pages.map(({ text }) => text).join(' ')).not.toMatch(/her cuff|maid-lied|upstairs|Secret/);
  });

  it('spreads questions with many options over several sheets', async () => {
    const options = Array.from({ length: 20 }, (_, at) => `Guest ${at}`);
    const question = `  - { ask: Who else, answer: Guest 1, evidence: hall, options: [${options}] }\n`;
    const files = {
      'case.yaml': `${CASE}questions:\n${question.repeat(6)}`,
      'cards.md': card('Hall', 'deck: 1'),
    };
    const sheets = await (await print(files, { layout: 'fold' })).pages('table.pdf');
    expect(sheets.flatMap(({ text }) => text.match(/Who else/g)?.length ?? [])).toEqual([2, 2, 2]);
  });
});

describe('solution.pdf', async () => {
  const printed = await print(EVERYTHING, {}, PROOF);
  const text = (await printed.pages('solution.pdf')).map((page) => page.text).join(' ');

  it.each([
    ['the answers', /Who forced the trunk\? Answer: Somebody with ink on her cuff/],
    [
      'their evidence',
      /maid-lied and cuff.*maid-lied 1\.2 Secret maid The maid was upstairs\. cuff 1\.3 Look at the cuff/,
    ],
    ['the culprit and each way', /Culprit: 1-A1 Nadia.*Nadia A C silver.*Osric B copper/],
    ['a par play', /Par is 1\..*Set up.*Read 1\.2 Secret maid 1 .*Read 1\.3 Look at the cuff/],
    ['the components', /9 Large cards, 88 × 126 mm 10 Small cards, 63 × 88 mm.*12 Action discs/],
  ])('has %s', (_, pattern) => {
    expect(text).toMatch(pattern);
  });

  it('has every card in the reset order, with its name', () => {
    const order = text.slice(text.indexOf('Reset order'));
    for (const { number, title } of printed.model.cards) expect(order).toContain(`${number} ${title}`);
    expect(order).toMatch(/1\.1 .*1\.5 .*1-A1 .*1-A9 .*1-B1 .*1-B5 /);
  });
});

it('goes on over more sheets where the marks are too many for one', async () => {
  const facts = Array.from({ length: 450 }, (_, index) => `fact-${index}`);
  const project = compiled({
    'cards.md': card('Hall', `deck: 1\nlearn: [${facts}]`) + card('Door', `deck: 1\nrequires: [${facts}]`),
  });
  const sheets = recordPages(project.cases[0].model);
  expect(sheets).toHaveLength(3);
  expect(sheets.flatMap(({ tracks }) => tracks.flatMap(({ cells }) => cells))).toEqual(
    facts.map((_, index) => String(index + 1)),
  );
});
