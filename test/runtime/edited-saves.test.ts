// A save resumes on what was meant, or is refused.
import { describe, expect, test } from 'vitest';
import { saveKeysOf } from '../../src/model/recognise.js';
import { loadGame, replay, saveGame, undo } from '../../src/runtime/index.js';
import { doubtsAbout } from '../../src/runtime/saves.js';
import { card, caseOf, DECK, HALL } from '../support/playing.js';

function resumed(before, moves, after) {
  const { ok, state } = replay(before, moves);
  expect(ok).toBe(true);
  const loaded = loadGame(after, saveGame(state, before));
  return loaded.ok ? loaded.state.moves : loaded.because;
}

describe('cards of one title', () => {
  const doors = (colours) =>
    caseOf(DECK, HALL, ...colours.split(' ').map((text) => card('Door', 'deck: 1', text)));

  test.each([
    ['red blue', 'door-2', 'green red blue', ['read door-3']],
    ['red blue', 'door-2', 'blue red', ['read door-1']],
    ['red blue', 'door-2', 'blue', ['read door']],
    ['blue', 'door', 'red blue', ['read door-2']],
    ['red blue', 'door-2', 'red navy', ['read door-2']],
    ['blue', 'door', 'navy', ['read door']],
    ['red red', 'door-2', 'red red blue', ['read door-2']],
    ['red blue', 'door-2', 'green red', 'card-changed'],
    ['red blue', 'door-2', 'green red navy', 'card-changed'],
    ['red blue', 'door-1', 'blue', 'card-changed'],
    ['red red', 'door-2', 'red red red', 'card-changed'],
  ])('of %s, %s was read, and now there are %s', (before, id, after, expected) => {
    expect(resumed(doors(before), [`read ${id}`], doors(after))).toEqual(expected);
  });

  test('an older save loads, with a doubt', () => {
    const kase = doors('red blue');
    const { state } = replay(kase, ['read door-2']);
    expect(loadGame(kase, saveGame(state))).toEqual({ ok: true, state });
    expect(doubtsAbout(kase, saveGame(state))).toEqual(['door-2']);
    expect(doubtsAbout(kase, saveGame(state, kase))).toEqual([]);
  });
});

test('a renamed card is found by its old name, with or without keys', () => {
  const after = caseOf(DECK, HALL, card('Desk', 'id: bureau | was: desk | deck: 1'));
  expect(resumed(caseOf(DECK, HALL, card('Desk', 'deck: 1')), ['read desk'], after)).toEqual(['read bureau']);
  expect(replay(after, ['read Desk']).state.moves).toEqual(['read bureau']);
});

describe('answers', () => {
  const asking = (...questions) =>
    caseOf(`${DECK} | questions: [${questions.map((keys) => `{ ${keys}, evidence: hall }`)}]`, HALL);
  const WHO = 'ask: Who?, options: [The toll keeper, The cook], answer: The cook';
  const WHY = 'ask: Why?, answer: Greed';
  const MOVES = ['finish', 'answer 1 1 The toll keeper'];

  test('stay with their question', () => {
    const moves = [...MOVES, 'answer 1 2 Love', 'mark 1 2 wrong'];
    expect(resumed(asking(WHO, WHY), moves, asking(WHY, WHO))).toEqual([
      'finish',
      'answer 1 2 The toll keeper',
      'answer 1 1 Love',
      'mark 1 1 wrong',
    ]);
  });

  test('are refused if their question or option is gone', () => {
    expect(resumed(asking(WHO), MOVES, asking(WHO.replace('Who', 'Who else')))).toBe('question-changed');
    expect(resumed(asking(WHO), MOVES, asking(WHO.replace('toll keeper', 'vicar')))).toBe(
      'not-among-options',
    );
  });

  test('survive new spacing and hyphens, in an older save too', () => {
    const after = asking(WHO.replace('toll keeper', 'toll-keeper').replace('Who?', 'Who ?'));
    expect(resumed(asking(WHO), MOVES, after)[1]).toBe('answer 1 1 The toll-keeper');
    expect(loadGame(after, { format: 1, case: 'sample', moves: MOVES }).ok).toBe(true);
  });

  test('pass between languages, both ways', () => {
    const source = asking(WHO);
    const german = {
      ...asking('ask: Wer?, options: [Der Zöllner, Der Koch], answer: Der Koch'),
      saveKeys: saveKeysOf(source),
    };
    expect(resumed(source, MOVES, german)[1]).toBe('answer 1 1 Der Zöllner');
    expect(resumed(german, ['finish', 'answer 1 1 der koch'], source)[1]).toBe('answer 1 1 The cook');
  });
});

describe('a finished game', () => {
  const withBudget = (actions) =>
    caseOf(
      `actions: ${actions} | start: { open: 1 } | questions: [{ ask: Who?, options: [A, B], answer: A, evidence: hall }]`,
      HALL,
      card('Desk', 'deck: 1 | cost: 1'),
      card('Chest', 'deck: 1 | cost: 1 | choose: [Left, Right]'),
      card('Left', 'kind: event'),
      card('Right', 'kind: event'),
    );

  test.each([
    [2, 5, ['read desk', 'read chest', 'answer 1 1 A']],
    [2, 1, ['read desk', 'read chest', 'answer 1 1 A']],
    [3, 1, ['read desk', 'read chest', 'choose left', 'finish', 'answer 1 1 A']],
  ])('stands when %i actions become %i', (before, after, moves) => {
    expect(resumed(withBudget(before), moves, withBudget(after))).toEqual(moves);
    const { state } = loadGame(withBudget(after), { format: 1, case: 'sample', moves });
    expect(undo(withBudget(after), state)).toMatchObject({ over: true, moves: moves.slice(0, -1) });
  });
});

test.each([7, [], { cards: 3, questions: [null, 4] }, { cards: { hall: 1 } }])(
  'keys of %j are passed over',
  (seen) => {
    expect(loadGame(caseOf(DECK, HALL), { format: 1, case: 'sample', moves: ['finish'], seen }).ok).toBe(
      true,
    );
  },
);

test('a game that had not ended is not ended by a smaller budget', () => {
  const withBudget = (actions) =>
    caseOf(`actions: ${actions} | start: { open: 1 }`, HALL, card('Desk', 'deck: 1 | cost: 2'));
  expect(resumed(withBudget(3), ['read desk'], withBudget(1))).toBe('too-costly');
});
