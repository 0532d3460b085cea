import { describe, expect, it } from 'vitest';
import { card } from '../../support/sources.js';
import { inkOn } from './pdf.js';
import { print } from './printing.js';

// Eleven small cards and one large one: a full sheet, and a part-filled one of each size.
const SMALL = Array.from({ length: 11 }, (_, index) => `1.${index + 1}`);
const NUMBERS = [...SMALL, '1-A1'];
const FILES = {
  'cards.md': SMALL.map((_, index) => card(`Box ${index}`, 'deck: 1')).join('') + card('Ida', 'kind: person'),
};

/** The middle of a card on the page, found from the number in its top left corner. */
function middleOf(page, number, inset) {
  const piece = page.pieces.find(({ text }) => text.trim() === number);
  if (!piece) return undefined;
  const large = number.includes('A');
  const [right, down] = [(large ? 44 : 31.5) - inset.x, (large ? 63 : 44) - inset.y];
  const [cos, sin] = [Math.cos, Math.sin].map((of) => of((piece.turn * Math.PI) / 180));
  return { x: piece.x + right * cos - down * sin, y: piece.y + right * sin + down * cos, turn: piece.turn };
}

/** Where each side has its number, learnt from pages that are exactly one side of one card. */
const alone = await (await print(FILES, { layout: 'shop', bleed: 0, cropMarks: false })).pages();
const insetOf = (number, side) =>
  alone[2 * NUMBERS.indexOf(number) + side].pieces.find(({ text }) => text.trim() === number);

describe.each(['a4', 'letter'])('on %s paper', (paper) => {
  it.each([
    ['long-edge', ({ x, y }, page) => ({ x: page.width - x, y, turn: 0 })],
    ['short-edge', ({ x, y }, page) => ({ x, y: page.height - y, turn: 180 })],
  ])('each back lies behind its own front when flipped on the %s', async (layout, behind) => {
    const pages = await (await print(FILES, { paper, layout })).pages();
    expect(pages).toHaveLength(6);
    expect(pages[0].width).toBeCloseTo(paper === 'a4' ? 210 : 215.9, 1);
    for (const number of NUMBERS) {
      const index = pages.findIndex((page) => middleOf(page, number, insetOf(number, 0)));
      expect(index % 2).toBe(0);
      const expected = behind(middleOf(pages[index], number, insetOf(number, 0)), pages[index]);
      const back = middleOf(pages[index + 1], number, insetOf(number, 1));
      expect(back).toEqual({
        x: expect.closeTo(expected.x, 1),
        y: expect.closeTo(expected.y, 1),
        turn: expected.turn,
      });
    }
  });

  it('both sides of a card meet, top to top, when the sheet is folded', async () => {
    const pages = await (await print(FILES, { paper, layout: 'fold' })).pages();
    expect(pages).toHaveLength(4);
    for (const number of NUMBERS) {
      const page = pages.find((one) => one.pieces.some(({ text }) => text.trim() === number));
      const half = (isRight) => ({ pieces: page.pieces.filter(({ x }) => x > page.width / 2 === isRight) });
      const front = middleOf(half(false), number, insetOf(number, 0));
      expect(middleOf(half(true), number, insetOf(number, 1))).toEqual({
        x: expect.closeTo(page.width - front.x, 1),
        y: expect.closeTo(front.y, 1),
        turn: (360 - front.turn) % 360,
      });
    }
  });
});

it('puts the cards in reset order', async () => {
  const fronts = (await (await print(FILES)).pages()).filter((_, index) => index % 2 === 0);
  const numbers = fronts.flatMap(({ pieces }) =>
    pieces
      .filter(({ text }) => NUMBERS.includes(text.trim()))
      .sort((a, b) => Math.round(a.y - b.y) || a.x - b.x)
      .map(({ text }) => text.trim()),
  );
  expect(numbers).toEqual(NUMBERS);
});

it.each([
  ['long-edge', 1],
  ['short-edge', -1],
])('moves only the backs by the offset, as seen upright, for the %s', async (layout, sign) => {
  const plain = await (await print(FILES, { layout })).pages();
  const moved = await (await print(FILES, { layout, offset: { x: 1.5, y: -2 } })).pages();
  expect(moved[0].pieces).toEqual(plain[0].pieces);
  const [before, after] = [plain, moved].map((pages) => middleOf(pages[1], '1.5', insetOf('1.5', 1)));
  expect([after.x - before.x, after.y - before.y]).toEqual([
    expect.closeTo(1.5 * sign),
    expect.closeTo(-2 * sign),
  ]);
});

it('gives a print shop one side a page, with colour out to the edge of the bleed', async () => {
  const pages = await (await print(FILES, { layout: 'shop', cropMarks: false })).pages();
  expect(pages).toHaveLength(2 * NUMBERS.length);
  expect([pages[0].width, pages[0].height]).toEqual([expect.closeTo(69), expect.closeTo(94)]);
  expect([pages.at(-1).width, pages.at(-1).height]).toEqual([expect.closeTo(94), expect.closeTo(132)]);
  const { data } = await pages[0].pixels(50);
  expect(inkOn({ data: data.slice(0, 4) })).toBeGreaterThan(0.2);
});

it('draws crop marks in the margin unless told not to', async () => {
  const inkInTopMargin = async (cropMarks) => {
    const { data, width } = await (await (await print(FILES, { cropMarks })).pages())[0].pixels(50);
    return inkOn({ data: data.slice(0, 4 * width * 27) });
  };
  expect(await inkInTopMargin(true)).toBeGreaterThan(0);
  expect(await inkInTopMargin(false)).toBe(0);
});

it('needs less than a quarter of the ink for the same words with low ink', async () => {
  const [[full], [low]] = await Promise.all(
    [false, true].map(async (lowInk) => (await print(FILES, { lowInk })).pages()),
  );
  expect(low.text).toBe(full.text);
  expect(inkOn(await low.pixels(40))).toBeLessThan(inkOn(await full.pixels(40)) / 4);
});
