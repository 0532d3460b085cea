// In these random cases every secret is a word of its own, so a leak shows as that word in the view.
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { legalMoves, playerView, startGame, step } from '../../src/runtime/index.js';
import { CLOCK, card, caseOf } from '../support/playing.js';

const KINDS = [
  'kind: object',
  'kind: interrogation',
  'kind: event',
  'location: inn',
  'location: mill | time: 9',
];
const IDS = [0, 1, 2, 3, 4, 5, 6].map((index) => `secretid${index}`);

const id = fc.constantFrom(...IDS);
const fact = fc.constantFrom('secretfact1', 'secretfact2');
const atom = fc.oneof(id, fact);
const condition = fc.oneof(
  atom,
  fc.tuple(atom, atom).map(([a, b]) => `${a} or not ${b}`),
);
const effects = fc.record(
  {
    learn: fact,
    take: id,
    open: id,
    discard: id,
    choose: fc.uniqueArray(id, { minLength: 2, maxLength: 2 }),
  },
  { requiredKeys: [] },
);
const keys = fc.record({
  own: effects,
  requires: fc.option(condition, { freq: 2 }),
  branch: fc.record({ if: condition, take: id, else: fc.record({ learn: fact }) }),
});

const FINALE = `
data: { note: secretdata }
facts: { secretfact1: secretsentence }
questions:
  - { ask: Why?, answer: secretanswer, explanation: secretanswer, evidence: secretfact1 }
accusation:
  culprit: secretculprit
  evidence: secretfact2
  labyrinth: { start: secretjunction, junctions: { secretjunction: { A: oak, B: elm } } }`;

const hiding = (name, more) =>
  card(`hidden${name}`, `id: secretid${name} | data: hidden${name} | ${more}`, `hidden${name}`);

function caseFrom(drawn) {
  const cards = drawn.map(({ own, requires, branch }, index) => {
    const written = Object.entries({ ...own, requires, branches: [branch] }).filter(([, value]) => value);
    const lines = written.map(([key, value]) => `${key}: ${JSON.stringify(value)}`);
    return hiding(index, [KINDS[index % KINDS.length], ...lines].join(' | '));
  });
  return caseOf(
    CLOCK + FINALE,
    ...cards,
    card('Ada', 'id: secretculprit | kind: person | letters: A'),
    card('Bram', 'id: secretinnocent | kind: person | letters: B'),
    hiding('news', 'kind: news | time: 10 | learn: [secretfact1, secretfact2]'),
    hiding('help', 'kind: help'),
    hiding('oak', 'kind: finale | exit: oak'),
    hiding('elm', 'kind: finale | exit: elm'),
    hiding('report', 'kind: report'),
  );
}

function expectNoLeak(kase, state) {
  const view = playerView(kase, state);
  const text = JSON.stringify(view);
  expect(text).not.toContain('secret');
  expect(JSON.parse(text)).toStrictEqual(view);
  const read = [...state.read, ...state.finaleRead];
  for (const [, name] of text.matchAll(/"hidden(\w+)"/g)) expect(read).toContain(`secretid${name}`);
  if (state.accused.length === 0) expect(text).not.toMatch(/"stars":3|culprit/);
}

test('the player view holds no id, no fact, no answer, and no hidden side that has not been read', () => {
  const cases = fc.array(keys, { minLength: IDS.length, maxLength: IDS.length });
  const picks = fc.array(fc.nat(), { minLength: 16, maxLength: 16 });
  const leaksNothing = fc.property(cases, picks, (drawn, chosen) => {
    const kase = caseFrom(drawn);
    let state = startGame(kase);
    expectNoLeak(kase, state);
    for (const pick of chosen) {
      const moves = legalMoves(kase, state).filter((move) => move !== 'finish');
      if (moves.length === 0) break;
      const before = JSON.stringify(state);
      const stepped = step(kase, state, moves[pick % moves.length]);
      expect([stepped.ok, JSON.stringify(state)]).toEqual([true, before]);
      state = stepped.state;
      expectNoLeak(kase, state);
    }
  });
  fc.assert(leaksNothing, { seed: 1, numRuns: 50 });
});
