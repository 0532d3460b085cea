import { describe, expect, test } from 'vitest';
import { card, caseOf, compiledWell, DECK, HALL, played, QUIZ, refusalOf } from '../support/playing.js';

const quiz = compiledWell(QUIZ).cases[0].model;
const numbers = (cards) => cards.map(({ visible }) => visible.number);

describe('the deck system', () => {
  test('D1: one to four players share a case', () => {
    expect(played(quiz, 'players 4').players).toBe(4);
    expect(refusalOf(quiz, 'players 5')).toBe('unknown-player');
    expect(refusalOf(quiz, 'players 0')).toBe('unknown-player');
    expect(refusalOf(quiz, 'read desk', 'players 2')).toBe('game-begun');
  });

  test('D2: a card shows its deck and its number, and the first is marked as the top', () => {
    const { read, faceDown } = played(quiz).view;
    expect([...read, ...faceDown].map(({ visible }) => [visible.number, visible.top])).toEqual([
      ['1.1', true],
      ['1.2', false],
      ['1.3', false],
    ]);
  });

  test('D3: play starts by turning card 1 of deck 1', () => {
    expect(numbers(played(quiz).view.justRead)).toEqual(['1.1']);
  });

  test('D4: laying out a deck turns its top card at once, and leaves the others face down', () => {
    const { justRead, faceDown } = played(quiz, 'read desk').view;
    expect(numbers(justRead)).toEqual(['1.2', '2.1']);
    expect(numbers(faceDown)).toEqual(['1.3', '2.2']);
    expect(refusalOf(quiz, 'read well')).toBe('not-dealt');
  });

  test('D5: a face-down card shows its caption, and the emotion shows only once it is turned', () => {
    const kase = caseOf(DECK, HALL, card('Cook', 'deck: 1 | front: Question the cook | emotion: afraid'));
    const [down] = played(kase).view.faceDown;
    expect(down).toEqual({
      visible: { number: '1.2', kind: 'clue', top: false, cost: 0, caption: ['Question the cook'] },
    });
    expect(played(kase, 'read cook').view.justRead[0].hidden.emotion).toBe('afraid');
  });

  test('D6: turning a card is free or costs actions, and the cards face up add up to what was spent', () => {
    const { actions, view } = played(quiz, 'read desk', 'read chest');
    expect(actions).toBe(1);
    expect(view.read.reduce((sum, { visible }) => sum + visible.cost, 0)).toBe(2);
    expect(refusalOf(quiz, 'read desk', 'read chest', 'read well')).toBe('too-costly');
  });

  test('D7: the game stops with the last action, and what that card says is known but not done', () => {
    const last = card(
      'Last',
      'deck: 1 | cost: 3 | learn: truth | take: Spare | branches: [{ if: Hall, learn: more }]',
    );
    const kase = caseOf(DECK, HALL, last, card('Spare', 'deck: 1'));
    expect(played(kase, 'read last')).toMatchObject({
      over: true,
      facts: ['truth', 'more'],
      read: ['hall', 'last'],
    });
    expect(refusalOf(kase, 'read last', 'read spare')).toBe('investigation-over');
  });

  test('D8: a card with a warning sign can be turned only once its condition is met', () => {
    expect(refusalOf(quiz, 'read chest')).toBe('locked');
    expect(played(quiz).view.faceDown[1].visible.lock).toEqual(['Needs mark 1']);
    expect(played(quiz, 'read desk').view).toMatchObject({
      marks: [1],
      moves: expect.arrayContaining(['read 1.3']),
    });
  });

  test('D9: a card can have players take a card from a deck that is not laid out', () => {
    const { read, dealt } = played(quiz, 'read desk', 'read chest');
    expect(read).toContain('apron');
    expect(dealt).not.toContain('apron');
  });

  test('D10: players take turns, need not turn every card, and may reread what they have turned', () => {
    const turns = [[], ['read desk'], ['read desk', 'read chest']].map(
      (moves) => played(quiz, 'players 2', ...moves).turn,
    );
    expect(turns).toEqual([1, 2, 1]);
    const { over, view } = played(quiz, 'read desk', 'finish');
    expect(over).toBe(true);
    expect(view.read.map(({ hidden }) => hidden.title)).toEqual(['Hall', 'Desk', 'Yard']);
  });

  test('D11: at the end each player gives their own answers, and only then are the right ones shown', () => {
    const first = ['players 2', 'finish', 'answer 1 1 The maid', 'answer 1 2 Greed', 'answer 2 1 the cook'];
    expect(refusalOf(quiz, 'answer 1 1 The maid')).toBe('investigation-not-over');
    expect(refusalOf(quiz, 'finish', 'answer 1 1 The vicar')).toBe('not-among-options');
    expect(refusalOf(quiz, ...first, 'answer 2 1 The maid')).toBe('already-answered');
    expect(refusalOf(quiz, ...first, 'mark 1 2 right')).toBe('answers-missing');

    const waiting = played(quiz, ...first).view.questions;
    expect([waiting.answers, numbers(waiting.cards)]).toEqual([null, ['3.1']]);
    expect(waiting.given.map(({ right }) => right)).toEqual([null, null, null]);
    const shown = played(quiz, ...first, 'answer 2 2 Spite').view.questions;
    expect(numbers(shown.cards)).toEqual(['3.1', '3.2']);
    expect(shown.given.map(({ right }) => right)).toEqual([true, null, false, null]);
  });

  test('D12: right answers score points, and the total gives a rating', () => {
    const answers = ['answer 1 1 The maid', 'answer 1 2 Greed', 'answer 2 1 The cook', 'answer 2 2 Silver'];
    const { view } = played(quiz, 'players 2', 'finish', ...answers, 'mark 1 2 right', 'mark 2 2 right');
    expect(view.closed).toBe(true);
    expect(view.questions.scores).toMatchObject([
      { points: 3, total: 3, rating: [{ children: ['Sharp.'] }] },
      { points: 1, total: 3, rating: [{ children: ['Blunt.'] }] },
    ]);
  });
});

describe('revealing a card', () => {
  test('tests every branch before any effect', () => {
    const keys = 'deck: 1 | learn: now | branches: [{ if: now, learn: late, else: { learn: early } }]';
    expect(played(caseOf(DECK, HALL, card('Note', keys)), 'read note').facts).toEqual(['now', 'early']);
  });

  test('discards before it takes, however the keys are written', () => {
    const keys = 'deck: 1 | take: Key | branches: [{ if: Hall, discard: Key }]';
    const kase = caseOf(DECK, HALL, card('Fire', keys), card('Key', 'deck: 1'));
    expect(played(kase, 'read fire').read).toEqual(['hall', 'fire']);
  });

  test('shows a card that discards itself, once', () => {
    const kase = caseOf(DECK, HALL, card('Ash', 'deck: 1 | discard: Ash'));
    expect(played(kase, 'read ash').view.justRead[0].hidden.title).toBe('Ash');
    expect(JSON.stringify(played(kase, 'read ash', 'finish').view)).not.toContain('Ash');
  });
});
