import { expect, test } from 'vitest';
import { check } from '../../src/index.js';
import { describeLimit, LIMITS } from '../../src/parse/limits.js';
import { findingsIn, HALL, withCards, withKeys, withSettings } from '../support/compiling.js';
import { card, PLAIN_CASE } from '../support/sources.js';

const withText = (text) => withCards(card('The desk', '', text));
const repeated = (count, make) => Array.from({ length: count }, (_, index) => make(index));
const nestedList = (depth) => repeated(depth, (level) => `${'  '.repeat(level)}- a\n`).join('');
const notes = (length) => `<!--${'a'.repeat(length)}-->`;
const FACTS = repeated(30, (n) => `fact-${n}`);

function doublingDeductions(levels) {
  const deductions = repeated(levels, (n) => `  d${n + 1}: d${n} and (d${n} or the-hall)\n`);
  return `deductions:\n  d0: the-hall\n${deductions.join('')}`;
}

/** Sources far over each limit. */
const OVER = {
  fileBytes: [() => withText('a '.repeat(2_100_000))],
  caseBytes: [
    () => ({ ...withText(''), ...Object.fromEntries(repeated(5, (n) => [`${n}.md`, notes(3.9e6)])) }),
  ],
  pictureBytes: [() => ({ ...withKeys('image: a.png'), 'a.png': new Uint8Array(25_000_001) })],
  cards: [() => withCards('## A\n'.repeat(30_000))],
  cases: [() => ({ 'pack.yaml': `format: 1\nid: a\ntitle: A\ncases: [${repeated(201, (n) => `c${n}`)}]` })],
  cardLength: [() => withText('a '.repeat(30_000)), () => withText(`${'a '.repeat(50)}\n`.repeat(600))],
  cardLines: [() => withText('> a\nb\n'.repeat(8000))],
  yamlLength: [() => withSettings(`data: ${'a'.repeat(250_000)}`)],
  markdownNesting: [() => withText(`${'> '.repeat(9000)}a`), () => withText(nestedList(200))],
  columns: [() => withText(`${'a|'.repeat(5000)}\n${'-|'.repeat(5000)}\n${'a\n'.repeat(1000)}`)],
  yamlNesting: [
    () => withKeys(`data: ${'['.repeat(20_000)}${']'.repeat(20_000)}`),
    () => withKeys(`data: ${'['.repeat(31)}a${']'.repeat(31)}`),
    () => withSettings(`data:\n${'- '.repeat(100_000)}a`),
    () => withSettings(`data:\n${repeated(600, (level) => `${' '.repeat(level + 1)}a:\n`).join('')}`),
  ],
  conditionNesting: [
    () => withKeys(`requires: ${'('.repeat(20_000)}the-hall${')'.repeat(20_000)}`),
    () => withKeys(`requires: ${'not '.repeat(10_000)}the-hall`),
  ],
  carried: [
    () => ({
      'pack.yaml': `format: 1\nid: a\ntitle: A\ncases: [one, two]\ncarry: [${FACTS}]`,
      'one/case.yaml': PLAIN_CASE,
      'one/cards.md': card('The hall', `deck: 1\nlearn: [${FACTS}]`),
      'two/case.yaml': PLAIN_CASE.replace('example', 'second'),
      'two/cards.md': HALL + card('The desk', `deck: 1\nrequires: [${FACTS.slice(0, 8)}]`),
    }),
  ],
  spelledOut: [
    () =>
      withSettings(doublingDeductions(7), card('The desk', `deck: 1\nrequires: [${Array(50).fill('d7')}]`)),
  ],
  markers: [() => withText('*a '.repeat(9000)), () => withSettings(`intro: a ${'[a]('.repeat(9000)}`)],
  denseMarkup: [
    () => withCards(repeated(300, (n) => card(`Card ${n}`, '', '*a _b '.repeat(450))).join('')),
    () => withCards(repeated(300, (n) => card(`Card ${n}`, '', `${'- '.repeat(18)}a\n`.repeat(90))).join('')),
  ],
};

test.each(Object.keys(LIMITS))('going over %s gives one error, which names the limit', (limit) => {
  for (const make of OVER[limit]) {
    const found = findingsIn(make()).map(({ code, message }) => [code, message]);
    expect(found).toEqual([['over-limit', `This is over ${describeLimit(limit)}.`]]);
  }
});

test('what is just within the limits is read', () => {
  const files = withCards(
    card('Lists', '', nestedList(LIMITS.markdownNesting.most)) +
      card('Emphasis', '', '*a* '.repeat(LIMITS.markers.most / 2)) +
      card('Brackets', `requires: ${'('.repeat(50)}lists${')'.repeat(50)}`) +
      card('Data', `data: ${'['.repeat(29)}a${']'.repeat(29)}`),
  );
  expect(findingsIn(files)).toEqual([]);
});

test('a flood of errors is cut off, and says so', () => {
  const findings = findingsIn(withSettings(repeated(3000, (n) => `key${n}: a`).join('\n')));
  expect(findings).toHaveLength(1001);
  expect(findings.at(-1).message).toContain('limit of 1,000 errors');
});

test('a chain of 5,000 cards that take each other is compiled, proved and played', () => {
  const chain = repeated(5000, (n) => card(`Link ${n}`, n < 4999 ? `take: Link ${n + 1}` : ''));
  const question = 'questions:\n  - ask: Who?\n    answer: Ada\n    evidence: Link 4999\n';
  const { diagnostics, summaries } = check({
    'case.yaml': PLAIN_CASE + question,
    'cards.md': HALL + card('The desk', 'deck: 1\ntake: Link 0') + chain.join(''),
  });
  expect(diagnostics).toEqual([]);
  expect(summaries).toMatchObject([{ reachable: 5002, par: 0 }]);
});
