import jsQR from 'jsqr';
import { describe, expect, it } from 'vitest';
import { byNumber } from '../../../src/model/cards.js';
import { card } from '../../support/sources.js';
import { inkOn } from './pdf.js';
import { CASE, EVERYTHING, print } from './printing.js';

const SHOP = { layout: 'shop', cropMarks: false };

async function sidesOf(files) {
  const printed = await print(files, SHOP);
  const pages = await printed.pages();
  const cards = printed.model.cards.toSorted(byNumber);
  return new Map(
    cards.map(({ id }, index) => [id, { visible: pages[2 * index], hidden: pages[2 * index + 1] }]),
  );
}

async function scan(page) {
  const { data, width, height } = await page.pixels(150);
  return jsQR(data, width, height)?.data;
}

const sides = await sidesOf(EVERYTHING);

describe('the visible side', () => {
  it('has no hidden text, title, emotion or instruction', () => {
    expect(sides.size).toBe(19);
    for (const { visible } of sides.values()) expect(visible.text).not.toMatch(/secret|note mark|star/i);
    const hidden = [...sides.values()].filter((one) => /Secret/.test(one.hidden.text));
    expect(hidden).toHaveLength(16);
  });

  it.each([
    ['secret-landing', ['1.1', 'DECK 1']],
    ['secret-maid', ['1.2', 'Ask the maid']],
    ['cuff', ['Look at the cuff', 'Needs mark 1']],
    ['secret-taproom', ['The Inn', 'Harbour', '8 to 9']],
    ['brass-key', ['OBJECT A']],
    ['secret-talk', ['INTERROGATION 1', 'Press the cook']],
    ['secret-arrest', ['Exit: silver']],
    ['nadia', ['Nadia', 'The maid']],
    ['stop-b', ['STOP', 'Do not look beneath']],
  ])('of %s shows %j', (id, parts) => {
    for (const part of parts)
      expect(sides.get(id).visible.text.replace(/ /g, '')).toContain(part.replace(/ /g, ''));
  });

  it('is the same to the last dot whatever the other side holds', async () => {
    const changed = EVERYTHING['cards.md']
      .replace('exit: silver', 'exit: silver\nstars: 9')
      .replace('Secret confession.', 'Long. '.repeat(90));
    const other = await sidesOf({ ...EVERYTHING, 'cards.md': changed });
    const [before, after] = await Promise.all(
      [sides, other].map((all) => all.get('secret-arrest').visible.pixels(60)),
    );
    expect(Buffer.from(after.data).equals(Buffer.from(before.data))).toBe(true);
  });
});

describe('the hidden side', () => {
  it('has the emotion, the names and the generated instructions', () => {
    expect(sides.get('secret-maid').hidden.text).toMatch(
      /Secret maid.*secretive.*Secret of Nadia\..*Note mark 1\./,
    );
  });

  it('of a person is all that players need of them', () => {
    expect(sides.get('nadia').hidden.text).toMatch(/Nadia.*The maid.*Secret past/);
  });

  it('of a person has just their letters filled in', async () => {
    const { hidden } = sides.get('nadia');
    const { data, width } = await hidden.pixels(254);
    const letters = hidden.pieces
      .filter(({ y }) => y > 110)
      .flatMap(({ text, x, y, width: length }) => {
        const run = text.replace(/ /g, '');
        return [...run].map((letter, index) => ({
          letter,
          y,
          x: x + 1 + (index * (length - 2)) / Math.max(1, run.length - 1),
        }));
      });
    // Just below its letter, a disc is either black or white.
    const filled = letters.filter(
      ({ x, y }) => data[4 * (Math.round((y + 0.9) * 10) * width + Math.round(x * 10))] < 80,
    );
    expect(letters).toHaveLength(26);
    expect(filled.map(({ letter }) => letter)).toEqual(['A', 'C']);
  });
});

it('shows the hourglass on both sides of a paid card', async () => {
  const files = (cost) => ({
    'case.yaml': `${CASE}actions: 3\n`,
    'cards.md': card('Top', 'deck: 1') + card('Shed', `deck: 1\ncost: ${cost}`),
  });
  const [free, paid] = await Promise.all(
    [0, 1].map(async (cost) => (await sidesOf(files(cost))).get('shed')),
  );
  for (const side of ['visible', 'hidden']) {
    expect(paid[side].text).toBe(free[side].text);
    expect(inkOn(await paid[side].pixels(60))).not.toBe(inkOn(await free[side].pixels(60)));
  }
});

it('keeps a star on a help card whose picture covers the large one', async () => {
  const keys = (kind) => `kind: ${kind}\nfrontImage: blank.svg`;
  const all = await sidesOf({
    'blank.svg': '<svg xmlns="http://www.w3.org/2000/svg" width="4" height="3"/>',
    'cards.md': card('Top', 'deck: 1') + card('Nudge', keys('help')) + card('End', keys('epilogue')),
  });
  const inkInCorner = async (id) => {
    const { data, width } = await all.get(id).visible.pixels(25.4);
    const at = 4 * (122 * width + 83);
    return inkOn({ data: data.subarray(at, at + 4) });
  };
  expect(await inkInCorner('nudge')).toBeLessThan(0.1);
  expect(await inkInCorner('end')).toBeGreaterThan(0.3);
});

it('names the kind of a top card that is no clue', async () => {
  const files = {
    'case.yaml': `${CASE}url: https://example.org\n`,
    'cards.md': card('Top', 'deck: 1') + card('End', 'deck: 2\nkind: questions'),
  };
  expect((await sidesOf(files)).get('end').visible.text.replace(/ /g, '')).toBe('2.1QUESTIONS');
});

it('never names a fact to the players', async () => {
  const printed = await print(EVERYTHING);
  const pages = [...(await printed.pages()), ...(await printed.pages('table.pdf'))];
  expect(pages.map(({ text }) => text).join(' ')).not.toMatch(/maid.lied|was upstairs|ink on her cuff/i);
});

describe('QR codes', () => {
  it('decode from the rendered hidden sides, and are not on the visible ones', async () => {
    expect(await scan(sides.get('your-verdict').hidden)).toBe('https://example.org/attic/questions.html');
    expect(await scan(sides.get('the-truth').hidden)).toBe('https://example.org/attic/answers.html');
    expect(await scan(sides.get('the-truth').visible)).toBeUndefined();
  });

  it.each([
    ['https://example.org/attic/', 'https://example.org/attic/answers.html'],
    ['https://example.org/été?edition=2', 'https://example.org/%C3%A9t%C3%A9/answers.html?edition=2'],
  ])('lead from %s to %s', async (url, address) => {
    const files = { ...EVERYTHING, 'case.yaml': EVERYTHING['case.yaml'].replace(/url: .*/, `url: ${url}`) };
    expect(await scan((await sidesOf(files)).get('the-truth').hidden)).toBe(address);
  });
});

describe('text prints as typed', () => {
  it.each([
    '#panic() and #read("x")',
    '$5 <b> @ref // no comment',
    '"straight" -- ... ~ = + /* x */',
    'Żółć, őz, Việt, ğış',
    'Привет, ґанок, Ђорђе',
    'Ελλάδα και ἀρχή',
  ])('%s', async (text) => {
    const escaped = text.replace(/\*/g, '\\*');
    const keys = `deck: 1\nemotion: '${text}'\nfront: '${escaped}'`;
    const all = await sidesOf({ 'cards.md': card('Top', 'deck: 1') + card('Note', keys, escaped) });
    const squeezed = (words) => words.replace(/ /g, '').replace(/[“”]/g, '"').normalize('NFC');
    expect(squeezed(all.get('note').visible.text)).toContain(squeezed(text));
    expect(squeezed(all.get('note').hidden.text)).toContain(squeezed(text).repeat(2));
  });

  it('in the words that a case chooses for itself', async () => {
    const all = await sidesOf({
      'case.yaml': `${CASE}words:\n  deck: Stapel {number}\n`,
      'cards.md': card('Top', 'deck: 1'),
    });
    expect(all.get('top').visible.text.replace(/ /g, '')).toContain('STAPEL1');
  });
});
