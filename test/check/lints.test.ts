// Each lint, on a case that has the fault and on the sound cases that look most like it.
import { describe, expect, test } from 'vitest';
import { checkCompiled } from '../../src/check/check.js';
import { replay } from '../../src/runtime/game.js';
import { CLOCK, card, caseFiles, compiledWell, DECK, HALL, QUIZ } from '../support/playing.js';

function findings(code: string, settings: string, ...cards: string[]) {
  const compiled = compiledWell(caseFiles(settings, cards));
  const found = checkCompiled(compiled).diagnostics.filter((one) => one.code === code);
  for (const { play = [] } of found) expect(replay(compiled.cases[0].model, play).ok).toBe(true);
  return found;
}

const asking = (evidence: string) => `\nquestions: [{ ask: Who?, answer: Nobody, evidence: ${evidence} }]`;
const SAFE = card('Safe', 'deck: 1 | cost: 1');
const WHEEL = card('Wheel', 'location: mill');

test('a sound case has no findings', () => {
  expect(checkCompiled(compiledWell(QUIZ)).diagnostics).toEqual([]);
});

describe('paid-card-free', () => {
  const found = (...cards) => findings('paid-card-free', DECK, HALL, SAFE, ...cards);
  test('a paid card that is taken, or chosen', () => {
    expect(found(card('Thief', 'deck: 1 | take: Safe'))).toMatchObject([
      { subject: 'safe', play: ['read thief'], line: 13 },
    ]);
    expect(found(card('Thief', 'deck: 1 | choose: [Safe, Hall]'))).toMatchObject([
      { play: ['read thief', 'choose safe'] },
    ]);
  });
  test('not if it has always been paid for by then', () => {
    expect(found(card('Thief', 'deck: 1 | requires: Safe | take: Safe'))).toEqual([]);
  });
});

describe('paid-card-discarded', () => {
  const found = (...cards) => findings('paid-card-discarded', DECK, HALL, ...cards);
  test('a paid card that is discarded after reading, by its deck too', () => {
    expect(found(SAFE, card('Fire', 'deck: 1 | discard: 1'))).toMatchObject([
      { play: ['read safe', 'read fire'] },
    ]);
  });
  test('not if it can only be discarded unread', () => {
    expect(found(SAFE, card('Fire', 'deck: 1 | branches: [{ if: not Safe, discard: Safe }]'))).toEqual([]);
    expect(found(SAFE, card('Fire', 'deck: 1 | requires: not Safe | discard: Safe'))).toEqual([]);
  });
  test('not if reading it ends the game', () => {
    expect(found(card('Safe', 'deck: 1 | cost: 3'), card('Fire', 'deck: 1 | discard: Safe'))).toEqual([]);
  });
});

describe('locked-card-taken', () => {
  const locked = [card('Safe', 'deck: 1 | requires: code'), card('Note', 'deck: 1 | learn: code')];
  const found = (keys) =>
    findings('locked-card-taken', DECK, HALL, ...locked, card('Thief', `deck: 1 | ${keys}`));
  test('a card that is taken before its lock opens', () => {
    expect(found('take: Safe')).toMatchObject([{ subject: 'safe', play: ['read thief'] }]);
  });
  test.each(['requires: code | take: Safe', 'learn: code | take: Safe', 'take: [Note, Safe]'])(
    'not with %s',
    (keys) => {
      expect(found(keys)).toEqual([]);
    },
  );
});

describe('overlapping-hours', () => {
  const found = (first, second) =>
    findings(
      'overlapping-hours',
      CLOCK,
      WHEEL,
      card('Bar', `location: inn | ${first}`),
      card('Cellar', `location: inn | ${second}`),
    );
  test('two cards of a stack that share an hour', () => {
    expect(found('time: 8 to 9', 'time: 9 to 10')).toMatchObject([
      { subject: 'cellar', message: expect.stringContaining('hour 9') },
    ]);
  });
  test('not hours that only touch, or locks that exclude each other', () => {
    expect(found('time: 8 to 9', 'time: 10')).toEqual([]);
    expect(found('requires: Wheel', 'requires: not Wheel')).toEqual([]);
  });
});

describe('news', () => {
  const places = [WHEEL, card('Bar', 'location: inn | learn: motive')];
  const news = (hour, keys = '') => card(`News ${hour}`, `kind: news | time: ${hour} | ${keys}`);
  test('hour-without-news names the hours, unless the case has no news at all', () => {
    expect(findings('hour-without-news', CLOCK, ...places, news(9))[0].message).toContain('Hours 8, 10 have');
    expect(findings('hour-without-news', CLOCK, ...places)).toEqual([]);
    expect(findings('hour-without-news', CLOCK, ...places, news(8), news(9), news(10))).toEqual([]);
  });
  test.each([
    ['Bar', 'discard: inn', 1],
    ['motive', 'discard: Bar', 1],
    ['Bar', 'discard: mill', 0],
    ['Bar', 'branches: [{ if: Bar and not motive, discard: Bar }]', 0],
  ])('news-discards-evidence with evidence %s and %s', (evidence, keys, count) => {
    expect(
      findings('news-discards-evidence', CLOCK + asking(evidence), ...places, news(9, keys)),
    ).toHaveLength(count);
  });
});

test('unused-fact is reported once, where the fact is first learned', () => {
  const cards = [
    card('Hall', 'deck: 1 | learn: [lock, idle, proof]'),
    card('Safe', 'deck: 1 | requires: lock | learn: idle'),
  ];
  expect(findings('unused-fact', DECK + asking('proof'), ...cards)).toMatchObject([
    { subject: 'hall', line: 5, column: 15 },
  ]);
});

test.each([
  ['Nobody is here but Adam.', 1],
  ['*[[Ada|The cook]]* is here.', 0],
  ["Ada's coat is here.", 0],
])('unmentioned-person with the text %s', (text, count) => {
  const ada = card('Ada', 'kind: person', 'This is [[Ada]].');
  expect(findings('unmentioned-person', DECK, card('Hall', 'deck: 1', text), ada)).toHaveLength(count);
});

test('unmentioned-person counts a reply to a pair', () => {
  const hall = card('Hall', 'deck: 1\notherwise: Ask Ada.');
  expect(findings('unmentioned-person', DECK, hall, card('Ada', 'kind: person'))).toEqual([]);
});

test('answered-at-setup needs all of the evidence to be given', () => {
  expect(findings('answered-at-setup', DECK + asking('Hall or Safe'), HALL, SAFE)).toHaveLength(1);
  expect(findings('answered-at-setup', DECK + asking('Hall and Safe'), HALL, SAFE)).toEqual([]);
});

test('no-solution', () => {
  expect(findings('no-solution', DECK, HALL)).toMatchObject([{ severity: 'warning', case: 'sample' }]);
});
