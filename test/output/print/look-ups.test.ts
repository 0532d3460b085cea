// Plays the paper against the runtime.
import { describe, expect, it } from 'vitest';
import { plainText } from '../../../src/model/text.js';
import { DEFAULT_OPTIONS } from '../../../src/output/print/options.js';
import { lookUpsJob } from '../../../src/output/print/sheets/look-ups.js';
import { card, compileCase } from '../../support/sources.js';
import { CASE, print } from './printing.js';

const FILES = {
  'pack.yaml': 'format: 1\nid: box\ntitle: Box\ncases: [attic]\ncarry: [spared]\n',
  'attic/case.yaml': `${CASE}  take: scarf\nactions: 5\nmisses: {cost: 2, text: Silence.}\ntokens: {coin: {title: Coin, start: 1, supply: 5}, fear: {supply: 50}}\n`,
  'attic/cards.md': [
    card('Hall', 'deck: 1', 'The ladder, the lantern, the ledger, the mirror, the candle and the basket.'),
    card('Porter', 'deck: 1\npay: {coin: 1}\ngain: {fear: 1}\nlearn: spared', 'He nods.'),
    card('Ann', 'kind: person\notherwise: She shrugs.'),
    card('Scarf', 'kind: object'),
    card(
      'Safe',
      'front: Three dials\ncode: [471, 5 EC]\nevidence: porter\nhints: [Look up., Count the rungs.]',
    ),
    card('Door', 'code: orchid\nevidence: porter'),
    card('Confession', 'combine: [Scarf, Ann]'),
  ].join(''),
};

const printed = await print(FILES, { layout: 'shop' });
const numberOf = (id) => printed.model.cards.find((one) => one.id === id).number;
const textOf = async (file) => (await printed.pages(file)).map(({ text }) => text);

describe('the index', () => {
  const parts = lookUpsJob(printed.model, DEFAULT_OPTIONS).sections.flatMap((section) => section.parts);
  const entries = parts
    .flatMap((part) => part.entries ?? [])
    .map(({ key, number }) => [plainText(key), number]);
  const paragraphs = new Map(
    parts
      .flatMap((part) => part.paragraphs ?? [])
      .map(({ number, blocks }) => [number, blocks.map((one) => plainText(one.children)).join(' ')]),
  );
  const follow = (text) => text.replace(/Read paragraph (\d+)\./g, (_, number) => paragraphs.get(number));
  const results = Object.fromEntries(entries.map(([key, number]) => [key, follow(paragraphs.get(number))]));

  it('leads to a card from each code and pair, and from nothing else', () => {
    expect(
      Object.fromEntries(Object.entries(results).filter(([, text]) => !text.endsWith('This is a miss.'))),
    ).toEqual({
      471: `You find card ${numberOf('safe')}.`,
      '5 EC': `You find card ${numberOf('safe')}.`,
      ORCHID: `You find card ${numberOf('door')}.`,
      [`${numberOf('ann')} + ${numberOf('scarf')}`]: `You find card ${numberOf('confession')}.`,
    });
  });

  it('hides each among several of its shape, each with a paragraph of its own', () => {
    for (const shape of [/^\d{3}$/, /^\d EC$/, /^[A-Z]{5,7}$/, /\+ 1/])
      expect(entries.filter(([key]) => shape.test(key)).length).toBeGreaterThan(4);
    expect(new Set(entries.map(([, number]) => number)).size).toBe(entries.length);
    expect(Object.keys(results)).toHaveLength(entries.length);
  });

  it("gives a card's own reply for every pair of it that finds nothing", () => {
    const misses = Object.entries(results).filter(
      ([key, text]) => key.includes(numberOf('ann')) && !text.startsWith('You'),
    );
    expect(misses.map(([key]) => key)).toContain(`${numberOf('ann')} + any other`);
    expect(new Set(misses.map(([, text]) => text))).toEqual(new Set(['She shrugs. This is a miss.']));
  });

  it('keeps the paragraphs off the page of the codes, and says what a miss costs', async () => {
    const [codes, rest] = await textOf('look-ups.pdf');
    expect(codes).toMatch(/Silence.*2 actions.*ORCHID/);
    expect([codes.includes('You find'), rest.includes('You find')]).toEqual([false, true]);
  });
});

describe('the decoys', () => {
  function codesIn(text, ...codes) {
    const lookUps = codes.map((code, index) => card(`Find ${index}`, `code: ${code}\nevidence: hall`));
    const kase = compileCase({
      'case.yaml': CASE,
      'cards.md': card('Hall', 'deck: 1', text) + lookUps.join(''),
    });
    const parts = lookUpsJob(kase, DEFAULT_OPTIONS).sections.flatMap((section) => section.parts);
    return parts.flatMap((part) => part.entries ?? []).map(({ key }) => plainText(key));
  }

  it('include every address of a directory, so that none is known to be a miss for free', () => {
    const codes = codesIn('Cobbler, 11 Quay. Kiln, 260 Quay. Tavern, 4000 *Quay*.', '11 Quay');
    expect(codes).toEqual(expect.arrayContaining(['11 QUAY', '260 QUAY', '4000 QUAY']));
  });

  it('come in all the forms that a true code has', () => {
    const codes = codesIn('Numbers 58 and 143, in 1926.', '[143, 143 Mill Lane]');
    const alone = codes.filter((code) => /^\d+$/.test(code));
    expect(alone).toContain('58');
    expect(alone).not.toContain('1926');
    expect(codes.toSorted()).toEqual(alone.flatMap((number) => [number, `${number} MILL LANE`]).sort());
  });

  it('have as many letters as a password', () => {
    const codes = codesIn('A key, a lamp, some rope, one coat, mud, a bell, an anchor and a door.', 'dawn');
    expect(codes.length).toBeGreaterThan(5);
    expect(codes.filter(({ length }) => length !== 4)).toEqual([]);
  });
});

it('prints no code on a card or sheet, and the price on the visible side', async () => {
  const cards = await textOf('cards.pdf');
  expect([...cards, ...(await textOf('table.pdf'))].join(' ')).not.toMatch(/471|orchid|rungs/i);
  expect(cards[2]).toContain('Pay 1 Coin token');
});

it('gives each hint the hidden side of a card of its own', async () => {
  const pages = await textOf('hints.pdf');
  expect(pages.map((text) => text.match(/Three dials|Look up|rungs/g))).toEqual([
    ['Three dials'],
    ['Look up'],
    ['Three dials'],
    ['rungs'],
  ]);
});

it('has the whole supply of each token to cut out, and a sheet of campaign marks', async () => {
  const pieces = (await printed.pages('table.pdf'))
    .flatMap((page) => page.pieces)
    .filter(({ size }) => size <= 11.01);
  const count = (title) => pieces.filter(({ text }) => text.toLowerCase() === title).length;
  expect([count('coin'), count('fear')]).toEqual([5, 50]);
  expect((await textOf('table.pdf')).at(-1)).toMatch(/^Campaign marks.* A$/);
});

it('tells the designer the codes, the hints and where tokens go', async () => {
  expect((await textOf('solution.pdf')).join(' ')).toMatch(
    /471, 5 EC.*Safe porter 1\. Look up\..*Coin 1 1\.2 Porter/,
  );
});
