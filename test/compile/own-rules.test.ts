// Tokens, look-ups, deductions, carried facts and expectations, from the sources to the model.
import { describe, expect, test } from 'vitest';
import { plainText } from '../../src/model/text.js';
import { tableRules } from '../../src/runtime/rules.js';
import { findingsIn, fixed, HALL, withSettings } from '../support/compiling.js';
import { card, compileCase, compileFiles, PLAIN_CASE } from '../support/sources.js';

const RULES = 'hours: 22 to 2\ntokens:\n  coin: { title: Coin }\n';
const withCard = (keys, settings = '') => withSettings(RULES + settings, card('The desk', keys));
const desk = (keys, settings) => compileCase(withCard(keys, settings)).cards[1];

function expectOne(files, code, marked) {
  const findings = findingsIn(files);
  expect(findings).toMatchObject([{ code, marked, hint: expect.any(String) }]);
  if (findings[0].fix) expect(findingsIn(fixed(files, findings[0].fix))).toEqual([]);
}

test.each([
  ['requires: coin => 2', 'bad-condition', '=>'],
  ['requires: coin == 2', 'bad-condition', '=='],
  ['requires: coin!=2', 'bad-condition', 'coin!=2'],
  ['requires: 2 < coin', 'bad-condition', '2 < coin'],
  ['requires: coin > -1', 'bad-condition', '-1'],
  ['requires: coin >', 'bad-condition', '>'],
  ['requires: coin > 1 > 0', 'bad-condition', '>'],
  ['requires: coins > 1', 'unknown-name', 'coins'],
  ['requires: coin', 'wrong-target', 'coin'],
  ['requires: the-hall > 1', 'wrong-target', 'the-hall'],
  ['requires: discs > 1', 'wrong-target', 'discs'],
  ['requires: time > 23', 'wrong-target', 'time'],
  ['requires: hour > 9', 'bad-time', '9'],
  ['requires: hour = 22 to 23', 'bad-time', '22 to 23'],
  ['requires: 2 coin', 'unknown-name', '2 coin'],
  ['code: 471, 472\nevidence: the-hall', 'doubtful-name', '471, 472'],
  ['was: the-hall', 'ignored-key', 'the-hall'],
  ['pay: coin', 'bad-value', 'coin'],
  ['pay: 2 coin', 'bad-value', '2 coin'],
  ['pay: { discs: 1 }', 'wrong-target', 'discs'],
  ['lose: { con: 1 }', 'unknown-name', 'con'],
  ['gain: { disc: 1 }', 'unknown-key', 'disc'],
  ['gain: { coin: 1, Coin: 2 }', 'repeated-key', 'Coin'],
  ['kind: news\ntime: 22\npay: { coin: 1 }', 'misused-key', 'pay'],
  ['deck: 2\npay: { coin: 1 }', 'misused-key', 'pay'],
  ['code: 471', 'missing-key', '471'],
  ['code: "?!"\nevidence: the-hall', 'bad-value', '"?!"'],
  ['code: 471\nevidence: coin > 1', 'bad-condition', 'coin > 1'],
  ['code: 471\nevidence: the-hall\ndeck: 1', 'misused-key', 'deck'],
  ['code: 471\nevidence: the-hall\nkind: person', 'misused-key', 'code'],
  ['hints: Look.', 'misused-key', 'hints'],
  ['combine: the-hall', 'bad-value', 'the-hall'],
  ['combine: [the-hall, The hall]', 'bad-value', '[the-hall, The hall]'],
])('on a card, %j', (keys, code, marked) => expectOne(withCard(keys), code, marked));

test.each([
  ['tokens: { coin: 3 }', 'bad-value', '3'],
  ['tokens: { hour: {} }', 'bad-name', 'hour'],
  ['tokens: { the-hall: {} }', 'duplicate-name', 'The hall'],
  ['tokens: { coin: { start: 13 } }', 'bad-value', '13'],
  ['endsWhen: hour > 9', 'bad-time', '9'],
  ['deductions: { a: b, b: a and the-hall }\nendsWhen: a', 'bad-condition', 'a'],
  ['deductions: { idle: the-hall }', 'ignored-key', 'idle'],
  [
    'deductions: { gone: not the-hall }\nquestions: [{ ask: A, answer: B, evidence: gone }]',
    'bad-condition',
    'gone',
  ],
  ['misses: { text: No. }', 'ignored-key', '{ text: No. }'],
  ['penalty: { points: 1 }', 'misused-key', 'penalty'],
  ['expect: [{ par: 5 to 3 }]', 'bad-value', '5 to 3'],
  ['expect: [{ solvedBy: ../best.txt }]', 'outside-path', '../best.txt'],
])('in case.yaml, %j', (keys, code, marked) => expectOne(withSettings(keys), code, marked));

test('two cards cannot share a code or a pair', () => {
  const two = (first, second) => withSettings('', card('Ann') + card('A', first) + card('B', second));
  expectOne(two('code: 5 EC\nevidence: ann', 'code: 5-ec\nevidence: ann'), 'duplicate-look-up', '5-ec');
  expectOne(
    two('combine: [ann, the-hall]', 'combine: [the-hall, ann]'),
    'duplicate-look-up',
    '[the-hall, ann]',
  );
});

test('deductions that double at every step, or go on for long, are refused', () => {
  for (const step of [(n) => `d${n + 1} and d${n + 1}`, (n) => `d${n + 1}`]) {
    const lines = Array.from({ length: 3000 }, (_, n) => `  d${n}: ${step(n)}`).join('\n');
    const findings = findingsIn(withSettings(`deductions:\n${lines}\n  d3000: the-hall\nendsWhen: d0`));
    expect(new Set(findings.map(({ code }) => code))).toEqual(new Set(['over-limit']));
  }
});

describe("in the players' words", () => {
  test.each([
    ['coin>1', 'Needs at least 2 Coin tokens'],
    ['coin < 1', 'Only while you have no Coin tokens'],
    ['not coin >= 2', 'Only while you have at most 1 Coin token'],
    ['not coin = 2', 'Only while you do not have exactly 2 Coin tokens'],
    ['hour >= 23:00 and coin >= 1', 'Only while the hour is 23 or later and you have at least 1 Coin token'],
    ['rich', 'Needs card 1.1 face up and at least 3 Coin tokens'],
  ])('the lock %s', (condition, words) => {
    expect(
      plainText(desk(`requires: ${condition}`, 'deductions: { rich: the-hall and coin > 2 }').lock),
    ).toBe(words);
  });

  test('an option shows its price, and tokens are gained before they are lost', () => {
    const { instructions } = desk(
      'pay: { coin: 1 }\nlose: { coin: 2 }\ngain: { coin: 1 }\nchoose: [the-hall, the-desk]',
    );
    expect(instructions.map(plainText)).toEqual([
      'Take 1 Coin token from the supply.',
      'Lose 2 Coin tokens.',
      expect.stringMatching(/pay any tokens.*card 1-B2 – Pay 1 Coin token$/s),
    ]);
  });

  test('the rules name the tokens and the ending', () => {
    const sections = tableRules(compileCase(withCard('', 'endsWhen: coin > 4')));
    const rules = sections.flatMap((section) => section.rules.map(plainText)).join('\n');
    expect(rules).toContain('Make a supply of 12 Coin tokens.');
    expect(rules).toContain('ends at once if you have at least 5 Coin tokens.');
    expect(rules).not.toContain('action disc');
  });
});

test.each([
  [withSettings('deductions: { seen: the-hall }\nexpect: [{ sometimes: seen }]'), []],
  [withCard('requires: hour > 22', 'endsWhen: the-hall'), ['tokens', 'hour-conditions', 'ends-when']],
  [withSettings('', card('Safe', 'code: 1\nevidence: the-hall')), ['look-ups']],
  [
    withSettings(
      'actions: 2\npenalty: { points: 1 }\nquestions: [{ ask: A, answer: B, evidence: the-hall }]',
    ),
    ['penalty'],
  ],
])('a bundle names what it needs: %#', (files, needs) =>
  expect(compileFiles(files).bundle.needs).toEqual(needs),
);

test('a look-up passes over the deck of its file, and a top card over its price', () => {
  const cards = `---\ndeck: 1\npay: { coin: 1 }\n---\n${card('Top')}${card('Safe', 'code: 1\nevidence: top')}`;
  const [top, safe] = compileCase({ 'case.yaml': PLAIN_CASE + RULES, 'cards.md': cards }).cards;
  expect([top.pay, safe.pay, safe.number]).toEqual([undefined, [{ token: 'coin', count: 1 }], '1-B2']);
});

test('expectations keep their lines and their moves, and reach no bundle', () => {
  const files = { ...withSettings('expect:\n  - par: 2\n  - solvedBy: best.txt'), 'best.txt': 'finish\r\n' };
  const { cases, bundle } = compileFiles(files);
  expect(cases[0].expectations).toMatchObject([
    { kind: 'par', from: 2, to: 2, span: { line: 7 } },
    { kind: 'solvedBy', file: 'best.txt', text: 'finish\n', span: { line: 8 } },
  ]);
  expect(bundle).toEqual(compileFiles(withSettings('')).bundle);
});

describe('carry', () => {
  const pack = (carry, second = 'requires: spared') => ({
    'pack.yaml': `format: 1\nid: box\ntitle: Box\ncases: [a, b]\ncarry: ${carry}\n`,
    'a/case.yaml': PLAIN_CASE,
    'a/cards.md': card('Mercy', 'deck: 1\nlearn: spared'),
    'b/case.yaml': PLAIN_CASE.replace('example', 'b'),
    'b/cards.md': HALL + card('Letter', second),
  });

  test('a fact has one mark in every case', () => {
    const { cases, needs } = compileFiles(pack('spared')).bundle;
    expect([cases[0].cards[0].instructions, cases[1].cards[1].lock]).toEqual([
      [['Note campaign mark A.']],
      ['Needs campaign mark A'],
    ]);
    expect(needs).toEqual(['carry']);
  });

  test('one that is never taught or never tested is a warning, and a ninth is an error', () => {
    expectOne(pack('[spared, bribed]'), 'ignored-key', 'bribed');
    expectOne(pack('spared', ''), 'ignored-key', 'spared');
    expect(findingsIn(pack('[spared, b, c, d, e, f, g, h, i]'))[0]).toMatchObject({
      code: 'over-limit',
      marked: 'i',
    });
  });

  test('a fact of an earlier case that is not carried is told as that, and not as a slip', () => {
    const files = {
      ...pack('spared', 'requires: spared and shared'),
      'a/more.md': card('Tea', 'learn: shared'),
    };
    expectOne(files, 'unknown-name', 'shared');
    expect(findingsIn(files)[0].hint).toContain('carry: [shared]');
  });

  test('in a case.yaml it is sent to the pack', () => {
    expect(findingsIn(withSettings('carry: [spared]'))).toMatchObject([{ hint: 'It belongs in pack.yaml.' }]);
  });

  test('a case waits for the cases before it to compile', () => {
    expect(compileFiles({ ...pack('spared'), 'a/more.md': card('Slip', 'take: nothing') }).cases).toEqual([]);
  });
});

test.each([
  ['8 to 9', undefined],
  ['08:00 to 10:00', ['08:00', '09:00', '10:00']],
  ['23:00-24:00', ['23:00', '24:00']],
  ['[20:30, 21:00]', ['20:30', '21:00']],
])('the hours %s are shown as %j', (hours, labels) => {
  const kase = compileCase(withSettings(`hours: ${hours}`));
  expect(kase.hourLabels).toEqual(labels);
  expect(kase.hours.join()).not.toContain(':00');
});

test('QR cards need a deck only in a case that has decks', () => {
  const cards = card('Lamp') + card('Ask', 'kind: questions');
  const kase = compileCase({ 'case.yaml': PLAIN_CASE.replace('open: 1', 'take: lamp'), 'cards.md': cards });
  expect(kase.cards[1].number).toBe('1-A2');
  expectOne(withSettings('', cards), 'missing-key', 'questions');
});

test('a title may hold a sign that no comparison takes', () => {
  expect(findingsIn(withSettings('', card('Age ≥ 18') + card('Bar', 'requires: Age ≥ 18')))).toEqual([]);
});
