import { createCanvas } from '@napi-rs/canvas';
import { describe, expect, it } from 'vitest';
import { LEAST_SIZE } from '../../../src/output/print/options.js';
import { card } from '../../support/sources.js';
import { CASE, EVERYTHING, print } from './printing.js';

const SHOP = { layout: 'shop', bleed: 0, cropMarks: false };
const WORDS = 'a lamp was burning in the upper window long after midnight'.split(' ');
const prose = (count) =>
  `${Array.from({ length: count - 1 }, (_, at) => WORDS[at % WORDS.length]).join(' ')} END`;
const withText = (text, keys = '') => ({ 'cards.md': card('Hall', `deck: 1${keys}`, text) });

const svg = (shapes) => `<svg xmlns="http://www.w3.org/2000/svg" width="40" height="40">${shapes}</svg>`;

/** A JPEG of one dot. */
const CMYK_DOT = Buffer.from(
  `/9j/7gAOQWRvYmUAZAAAAAAA/9sAQwD${'/'.repeat(86)}8AAFAgAAQABBEMRAE0RAFkRAEsRAP/EABQAAQAAAAAAAAAAAAAAAAAAAAP/` +
    'xAAUEAEAAAAAAAAAAAAAAAAAAAAA/9oADgRDAE0AWQBLAAA/AEIQj//Z',
  'base64',
);

describe('text that does not fit', () => {
  it('shrinks, keeps every word, and stays readable and on its card', async () => {
    const sizes = [];
    for (const count of [20, 120, 170]) {
      const [, { text, pieces }] = await (await print(withText(prose(count)), SHOP)).pages();
      expect(text).toContain(prose(count));
      expect(Math.max(...pieces.map(({ y }) => y))).toBeLessThan(88 - 4);
      sizes.push(pieces.at(-1).size);
    }
    expect(sizes[0]).toBeGreaterThan(sizes[1]);
    expect(sizes[1]).toBeGreaterThan(sizes[2]);
    expect(sizes[2]).toBeGreaterThanOrEqual(LEAST_SIZE);
  });

  it('is past that an error, and cutting as many words as it says is about right', async () => {
    const { diagnostics, files } = await print(withText(prose(300)));
    expect(files.size).toBe(0);
    expect(diagnostics).toMatchObject([
      { code: 'text-too-long', file: 'cards.md', line: 7, subject: 'hall' },
    ]);
    expect(diagnostics[0].message).toContain('card 1.1 "Hall"');
    const surplus = Number(/about (\d+) of its 300 words/.exec(diagnostics[0].message)[1]);
    expect((await print(withText(prose(300 - surplus)))).diagnostics).toEqual([]);
    expect((await print(withText(prose(300 - surplus + 20)))).diagnostics).toHaveLength(1);
    expect((await print(withText(prose(300)), { largeCards: true })).diagnostics).toEqual([]);
  });

  it.each([
    ['caption', withText('Dust.', `\nfront: ${prose(200)}`), 'cards.md', 5],
    ['intro', { ...withText('Dust.'), 'case.yaml': `${CASE}intro: ${prose(4000)}\n` }, 'case.yaml', 6],
  ])('is an error in the %s too', async (what, files, file, line) => {
    const message = expect.stringMatching(new RegExp(`${what}.*words are too many`));
    expect((await print(files)).diagnostics).toMatchObject([{ code: 'text-too-long', file, line, message }]);
  });

  it.each([
    ['a long word', 'W'.repeat(90)],
    ['a long word in a list', `- one\n  - ${'m'.repeat(70)}`],
    ['a long word of mixed styles', `${'**mmmmm**mmmmm'.repeat(8)}`],
    ['a long line of code', `\`\`\`\n${'x'.repeat(90)}\n\`\`\``],
  ])('breaks %s rather than run over the edge', async (_, text) => {
    const [, hidden] = await (await print(withText(text), SHOP)).pages();
    expect(Math.max(...hidden.pieces.map(({ x, width }) => x + width))).toBeLessThan(63 - 4);
    expect(hidden.text.match(/[Wmx]/g)).toHaveLength(text.match(/[Wmx]/g).length);
  });
});

describe('a missing glyph', () => {
  it('names the card, the character and its place', async () => {
    const { diagnostics, files } = await print(withText('Dust.\n\nThe seal reads 秘.'));
    expect(files.size).toBe(0);
    expect(diagnostics).toMatchObject([{ code: 'missing-glyph', subject: 'hall', line: 9, column: 16 }]);
    expect(diagnostics[0].message).toBe('No font has "秘" (U+79D8), which card 1.1 "Hall" needs.');
  });

  it('is found on the sheets too', async () => {
    const files = { ...withText('Dust.'), 'case.yaml': `${CASE}intro: Enter 竜.\n` };
    expect((await print(files)).diagnostics).toMatchObject([
      { code: 'missing-glyph', file: 'case.yaml', line: 6 },
    ]);
  });

  it('is found where only the bold face lacks it', async () => {
    expect((await print(withText('𝖠'))).diagnostics).toEqual([]);
    expect((await print(withText('**𝖠**'))).diagnostics).toMatchObject([
      { code: 'missing-glyph', subject: 'hall' },
    ]);
  });

  it('is found in the text of a picture', async () => {
    const seal = svg('<text y="20">秘</text>');
    const { diagnostics } = await print({ ...withText('Dust.', '\nimage: seal.svg'), 'seal.svg': seal });
    expect(diagnostics).toMatchObject([{ code: 'missing-glyph', subject: 'hall', line: 5 }]);
  });
});

describe('pictures', () => {
  const canvas = createCanvas(600, 400);
  canvas.getContext('2d').fillStyle = '#00ff00';
  canvas.getContext('2d').fillRect(0, 0, 600, 400);
  const png = canvas.toBuffer('image/png');
  const hasGreen = async (page) => {
    const { data } = await page.pixels(20);
    return data.some((red, at) => at % 4 === 0 && red < 40 && data[at + 1] > 220);
  };

  it.each([
    ['image', [false, true]],
    ['frontImage', [true, false]],
  ])('%s is on its own side only', async (key, expected) => {
    const pages = await (
      await print({ ...withText('Dust.', `\n${key}: lawn.png`), 'lawn.png': png }, SHOP)
    ).pages();
    expect([await hasGreen(pages[0]), await hasGreen(pages[1])]).toEqual(expected);
  });

  it.each([
    ['whole.jpg', canvas.toBuffer('image/jpeg'), []],
    ['misnamed.png', canvas.toBuffer('image/jpeg'), []],
    ['cut.jpg', canvas.toBuffer('image/jpeg').subarray(0, -8), ['stops halfway']],
    ['press.jpg', CMYK_DOT, ['has CMYK colours']],
    ['linked.svg', svg('<image href="lawn.png" width="9" height="9"/>'), ['links to "lawn.png"']],
    ['html.svg', svg('<foreignObject width="9" height="9"/>'), ['holds HTML']],
  ])('%s is judged by its content', async (name, content, messages) => {
    const { diagnostics } = await print({ ...withText('Dust.', `\nimage: ${name}`), [name]: content });
    expect(diagnostics.map(({ message }) => message)).toEqual(
      messages.map((part) => expect.stringContaining(part)),
    );
  });

  it('that are damaged are each reported, with the other problems of the run', async () => {
    const { diagnostics } = await print({
      'cards.md':
        card('Hall', 'deck: 1\nimage: torn.png') + card('Porch', 'deck: 1', `![](torn.png) ${prose(400)}`),
      'torn.png': png.subarray(0, 60),
    });
    expect(diagnostics).toMatchObject([
      { code: 'unreadable-picture', subject: 'hall', line: 5 },
      { code: 'unreadable-picture', subject: 'porch' },
      { code: 'text-too-long', subject: 'porch' },
    ]);
  });
});

it('reports each QR card of a case without a url', async () => {
  const { diagnostics } = await print({
    ...EVERYTHING,
    'case.yaml': EVERYTHING['case.yaml'].replace(/url: .*\n/, ''),
  });
  expect(diagnostics).toMatchObject([
    { code: 'missing-url', subject: 'your-verdict', file: 'cards.md' },
    { code: 'missing-url', subject: 'the-truth', file: 'cards.md' },
  ]);
});
