import { describe, expect, it } from 'vitest';
import { card } from '../../support/sources.js';
import { CASE, print } from './printing.js';

const SHOP = { layout: 'shop', bleed: 0, cropMarks: false };

/** The pieces of text on the hidden side of the first card. */
async function piecesOf(cards, language = 'en') {
  const files = { 'case.yaml': `${CASE}language: ${language}\n`, 'cards.md': cards };
  const [, hidden] = await (await print(files, SHOP)).pages();
  return hidden.pieces;
}

const textsOf = (pieces) => pieces.map(({ text }) => text);

it('never breaks a line inside the number of a card', async () => {
  const pieces = await piecesOf(card('Hall', 'deck: 1', 'See 1-B18 or 12-A3, '.repeat(14)));
  expect(
    textsOf(pieces)
      .join('|')
      .match(/1-B18|12-A3/g),
  ).toHaveLength(28);
});

it('sets the lines of an option below its first word', async () => {
  const option = (id) => card(id, `deck: 1\nfront: ${'Ask about the lamp. '.repeat(3)}Finis`);
  const pieces = await piecesOf(
    card('Hall', 'deck: 1\nchoose: [maid, cook]') + option('maid') + option('cook'),
  );
  const startOfLine = ({ y }) => Math.min(...pieces.filter((one) => one.y === y).map(({ x }) => x));
  const [first, last] = ['1.2', 'Finis'].map((part) => pieces.find(({ text }) => text.includes(part)));
  expect(startOfLine(last)).toBeGreaterThan(startOfLine(first) + 1);
});

describe('direction', () => {
  // Emphasis makes the full stop a piece of its own, whose place can be told.
  const stopIsRightOf = async (word, language) => {
    const pieces = await piecesOf(card('Hall', 'deck: 1', `**${word}**.`), language);
    const stop = pieces.find(({ text }) => text === '.');
    return pieces.filter(({ y }) => y === stop.y).every(({ x }) => x <= stop.x);
  };

  it.each([
    ['Dust', 'he', true],
    ['שלום', 'he', false],
    ['שלום', 'en', false],
    ['Dust שלום', 'he', false],
    ['Dust שלום', 'en', true],
  ])('of "%s." in a case in %s is left to right: %s', async (word, language, expected) => {
    expect(await stopIsRightOf(word, language)).toBe(expected);
  });

  it('leaves the number of a card as it is printed on that card', async () => {
    const pieces = await piecesOf(card('Hall', 'deck: 1', 'انظر 1-B18 الآن'), 'ar');
    const fromTheLeft = pieces.filter(({ text }) => /B|-/.test(text)).sort((a, b) => a.x - b.x);
    expect(textsOf(fromTheLeft).join('')).toContain('1-B18');
  });
});
