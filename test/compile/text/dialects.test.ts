// Text as other programs write it, with what must reach the card.
import { describe, expect, test } from 'vitest';
import { plainText } from '../../../src/model/text.js';
import { card, compileFiles, PLAIN_CASE } from '../../support/sources.js';

const SVG = '<svg xmlns="http://www.w3.org/2000/svg"/>';
const HALL = `---\ndeck: 1\n---\n\n${card('The hall', 'id: hall')}`;

function compiled(cards, files = {}) {
  const { bundle, diagnostics } = compileFiles({ 'cards.md': HALL + cards, ...files });
  expect(diagnostics).toEqual([]);
  return bundle;
}

const textOf = (text, files) => compiled(card('The desk', '', text), files).cases[0].cards[1].text;
const paragraph = (...children) => ({ type: 'paragraph', children });
const strong = (...children) => ({ type: 'strong', children });
const BREAK = { type: 'break' };
const mention = (text) => ({ type: 'mention', of: 'card', text, number: '1.1' });

test.each([
  ['~~Ann~~ Bo, ~5 or ~6', [{ type: 'strike', children: ['Ann'] }, ' Bo, ~5 or ~6']],
  ['a<br>b<BR />\nc', ['a', BREAK, 'b', BREAK, 'c']],
  [
    '<b>a <i>b</i></b> <illegible> \\<u>',
    [strong('a ', { type: 'emphasis', children: ['b'] }), ' <illegible> <u>'],
  ],
  ['[so **wet**]{.underline} and [a]{lang="fr"} {b}', ['so ', strong('wet'), ' and a {b}']],
  ['写着：**“六点。”**没有', ['写着：', strong('“六点。”'), '没有']],
  ['紙は\nまだ**濡**\nれ\nwet\n한\n글', ['紙はまだ', strong('濡'), 'れ wet 한 글']],
  ['«\u202fNon\u202f», 40\u00a0000', ['«\u202fNon\u202f», 40\u00a0000']],
  ['a b c d e f g h i j'.replaceAll(' ', '\u00a0'), ['a b c d e f g h i j']],
  ['[[cards#The hall|back]] [[#The hall]]', [mention('back (1.1)'), ' ', mention('1.1')]],
  ['At 1.1 knots, 2 ** 3 and \\[[The hall]]', ['At 1.1 knots, 2 ** 3 and [[The hall]]']],
  ['`![a](b c.png)`', [{ type: 'code', text: '![a](b c.png)' }]],
])('%j', (typed, inlines) => {
  expect(textOf(typed)).toEqual([paragraph(...inlines)]);
});

test.each([
  ['> [!note]- On the lamp\n> Back at six.', [paragraph(strong('On the lamp')), paragraph('Back at six.')]],
  ['> [!WARNING]\n> Back at six.', [paragraph('Back at six.')]],
  ['<aside>\nBack at six.\n\nOr seven.\n\n</aside>', [paragraph('Back at six.'), paragraph('Or seven.')]],
])('the callout %j is a quote', (typed, blocks) => {
  expect(textOf(typed)).toEqual([{ type: 'quote', blocks }]);
});

test('a table keeps every word, and the bar of a mention ends no cell', () => {
  expect(textOf('It reads:\n| | |\n|:-:|--:|\n| [[hall|here]] | 4 | 5 |\n| [[hall\\|it]] |')).toEqual([
    paragraph('It reads:'),
    {
      type: 'table',
      align: ['center', 'right'],
      rows: [
        [[mention('here (1.1)')], ['4 | 5']],
        [[mention('it (1.1)')], []],
      ],
    },
  ]);
});

test('a bundle names the new kinds of text that it holds, and no others', () => {
  const needs = (text) => compiled(card('A', 'data: { type: table }', text)).needs;
  expect(needs('> [!note] a<br>b')).toEqual([]);
  expect(needs('a | ~~b~~\n-|-').sort()).toEqual(['strikethrough', 'tables']);
});

describe('a picture', () => {
  const data = `data:image/svg+xml;base64,${btoa(SVG.replace('/>', `${' '.repeat(90_000)}/>`))}`;
  test.each([
    ['![Plan](art/my plan (1).svg)', 'art/my plan (1).svg'],
    ['![Plan](art/my _plan_ [2].svg "The plan")', 'art/my _plan_ [2].svg'],
    ['![Plan](my%20plan%5B2%5D.svg){width="2in"\nheight="1in"}', 'my plan[2].svg'],
    ['![Plan](100%25.svg)', '100%25.svg'],
    ['![Plan](9.41 AM.svg)', '9.41\u202fAM.svg'],
    ['![Plan](9.41%E2%80%AFAM.svg)', '9.41\u202fAM.svg'],
    ['<img style="zoom:50%" alt=\'Plan\'\nsrc="a_b_&amp;c.svg" />', 'a_b_&c.svg'],
    ['![[my plan.svg|Plan|300]]', 'attachments/my plan.svg'],
    ['![Plan][STRASSE]\n\n## Next\n\n> [straße]: my plan.svg', 'my plan.svg'],
    ['![Plan][1]\n\n## Next\n\n[1]: <DATA>'],
    ['![Plan](DATA)'],
    ['<img src="DATA" alt="Plan">'],
  ])('%j', (typed, path = 'other.svg') => {
    const image = { type: 'image', src: expect.stringMatching(/^assets\/\w{16}\.svg$/), alt: 'Plan' };
    expect(textOf(typed.replace('DATA', data), { [path]: SVG })).toEqual([paragraph(image)]);
  });
});

test.each([
  ['**The desk** {#the-desk}', 'The desk', 'the-desk'],
  ['The desk {#h.x7k2 .unnumbered}', 'The desk', 'the-desk'],
  ['1. The desk {#the-desk}', '1. The desk', '1-the-desk'],
  ['[The desk]{.underline} {#bureau}', 'The desk', 'bureau'],
  ['M.\u00a0Dupont {sic}', 'M.\u00a0Dupont {sic}', 'm-dupont-sic'],
])('the title %j', (typed, title, id) => {
  expect(compiled(card(typed, 'kind: clue')).cases[0].cards[1]).toMatchObject({ title, id });
});

test("Obsidian's properties are passed over, whatever they hold, and its links name cards in keys", () => {
  const top = '---\ntags:\n- a\n- "#b"\naliases:\ncssclasses: []\ndeck: 2\n---\n';
  const [kase] = compiled('', { 'more.md': top + card('A', 'take: "[[more#B]]"') + card('B') }).cases;
  expect(kase.cards[1]).toMatchObject({ deck: 2, effects: { take: ['b'] } });
});

test('texts in YAML keep their no-break spaces, and wrap as those of cards do', () => {
  const settings = `${PLAIN_CASE}intro: >\n  40 000 et\n  40\u00a0000. 紙は\n  まだ\ndata: ["10\u00a0€", 5\u202fkm]\n`;
  const [kase] = compiled('', { 'case.yaml': settings.replace('Example', 'M.\u00a0X') }).cases;
  expect(plainText(kase.intro[0].children)).toBe('40 000 et 40\u00a0000. 紙はまだ');
  expect(kase).toMatchObject({ title: 'M.\u00a0X', data: ['10\u00a0€', '5\u202fkm'] });
});

test.each([
  ["cards (Ann's conflicted copy 2024-03-02).md", 2],
  ['cards.sync-conflict-20240302-101500-ABCDEFG.md', 2],
  ['cards 2.md', 4],
  ['cards (1).md', 4],
  ['cards - Kopie.md', 4],
  ['cards-LAPTOP-4F2.md', 4],
])('the copy %s is reported', (name, cards) => {
  const text = `---\ndeck: 1\n---\n${card('A')}${card('B')}`;
  const { diagnostics, bundle } = compileFiles({ 'cards.md': text, [name]: `${text}More.` });
  expect(diagnostics).toMatchObject([{ code: 'conflicted-copy', file: name }]);
  expect(bundle.cases[0].cards).toHaveLength(cards);
});

test('a file that only has the name of a copy is not', () => {
  expect(compiled('', { 'cards 2.md': card('The conflict', 'deck: 1') }).cases[0].cards).toHaveLength(2);
});
