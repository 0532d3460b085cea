import { describe, expect, test } from 'vitest';
import { plainText } from '../../src/model/text.js';
import { tableRules } from '../../src/runtime/index.js';
import { CLOCK, card, caseOf, compiledWell, DECK, HALL, PACK, QUIZ } from '../support/playing.js';

const find = (kase, id) => kase.cards.find((one) => one.id === id);
const instructions = (kase, id) => find(kase, id).instructions.map(plainText);

describe('instructions', () => {
  test('follow the order of the rules: checks, marks, the last action, then kind by kind', () => {
    const keys = `deck: 1
cost: 1
choose: [Cook, Maid]
take: Key
open: [3, 2]
learn: secret
branches:
  - if: Key
    discard: Key
    else: { learn: secret, open: Maid }`;
    const kase = caseOf(
      DECK,
      HALL,
      card('Desk', keys),
      card('Yard', 'deck: 2'),
      card('Attic', 'deck: 3'),
      card('Key', 'kind: object'),
      card('Cook', 'kind: interrogation | front: Ask in the kitchen | requires: secret'),
      card('Maid', 'kind: interrogation'),
    );
    expect(instructions(kase, 'desk')).toEqual([
      'Check now, and never again, whether you have Object A face up.',
      'Note mark 1.',
      'If no: Note mark 1.',
      'If you paid your last action for this card, stop here: the investigation is over.',
      'If yes: Discard Object A (1-B2), read or not.',
      'Lay out decks 3 and 2, one at a time, reading each top card as you go.',
      'If no: Lay out Interrogation 2 (1-B4) face down.',
      'Take Object A (1-B2) and read it now, for free.',
      'When all else is done, choose one of these and read it for free:\n' +
        '• Interrogation 1 (1-B3): Ask in the kitchen – Needs mark 1\n• Interrogation 2 (1-B4)',
    ]);
  });

  test('number the checks when there are several', () => {
    const keys = 'deck: 1 | branches: [{ if: Hall, take: Key }, { if: not Key, discard: Hall }]';
    expect(instructions(caseOf(DECK, HALL, card('Desk', keys), card('Key', 'deck: 1')), 'desk')).toEqual([
      'Check 1: see now, and never again, whether you have card 1.1 face up.',
      'Check 2: see now, and never again, whether you have card 1.3 face up.',
      'If no to check 2: Discard card 1.1, read or not.',
      'If yes to check 1: Take card 1.3 and read it now, for free.',
    ]);
  });

  test('say nothing of a fact that only the evidence uses', () => {
    const kase = caseOf(DECK, HALL, card('Desk', 'deck: 1 | cost: 1 | learn: proof'));
    expect([instructions(kase, 'desk'), kase.facts]).toEqual([[], [{ id: 'proof' }]]);
  });

  test('tell where a location lies and which cards it has', () => {
    const rooms = [8, 9, 10].map((hour) => card(`Room ${hour}`, `location: inn | time: ${hour}`));
    const kase = caseOf(CLOCK, ...rooms, card('Wheel', 'location: mill | gain: { discs: 2 } | discard: inn'));
    expect(kase.start.instructions.map(plainText)).toEqual([
      'Lay out The Inn (1-B2 to 1-B4) face down in Harbour.',
      'Lay out The Mill (1-B5) face down in Marsh.',
    ]);
    expect(instructions(kase, 'wheel')).toEqual([
      'Take 2 action discs from the supply.',
      'Discard every card of The Inn (1-B2 to 1-B4), read or not.',
    ]);
  });

  test('keep the answers out of a deck that is laid out', () => {
    const kase = caseOf(DECK, HALL, card('Tell', 'deck: 1 | kind: answers'));
    expect(kase.start.instructions.map(plainText)).toEqual([
      'Keep card 1.2 aside, unread.',
      'Lay out deck 1 and read its top card.',
    ]);
  });

  test('carry a table through the finale', () => {
    const [, two] = compiledWell(PACK).bundle.cases;
    expect(instructions(two, 'nudge')).toEqual(['Lose 1 star.']);
    expect(instructions(two, 'missed')).toEqual([
      'Lose 1 star.',
      'That is not the culprit. Accuse somebody else, or give up.',
    ]);
    expect(instructions(two, 'caught')).toEqual([
      'Gain 3 stars.',
      'You have found the culprit. The case is closed.',
      'Read card 2-A7 and card 2-A8.',
    ]);
  });

  test("use the case's own words", () => {
    const words =
      'words: { openDeck: "Stapel {decks} auslegen.", needs: "Braucht {things}", mark: "Marke {mark}" }';
    const kase = caseOf(
      `${DECK} | ${words}`,
      card('Hall', 'deck: 1 | learn: x'),
      card('Safe', 'deck: 1 | requires: x'),
    );
    expect(kase.start.instructions.map(plainText)).toEqual(['Stapel 1 auslegen.']);
    expect(find(kase, 'safe').lock).toEqual(['Braucht Marke 1']);
  });
});

describe('locks', () => {
  const objects = ['a', 'b', 'c'].map((id) => card(id, 'kind: object'));
  test.each([
    ['a and (b or c)', 'Needs A and (B or C)'],
    ['2 of (a, b, c)', 'Needs at least 2 of (A, B, C)'],
    ['not a', 'Only while you do not have A'],
    ['not not a', 'Only while you have A'],
    ['not (a or b)', 'Only while you do not have A and you do not have B'],
    ['a and not (b and c)', 'Only while you have A and (you do not have B or you do not have C)'],
    [
      'not 2 of (a, b, c)',
      'Only while at least 2 of these are true: (you do not have A; you do not have B; you do not have C)',
    ],
    ['not 2 of (a, not b)', 'Only while at least one of these is true: (you do not have A; you have B)'],
  ])('%s', (condition, words) => {
    const kase = caseOf(DECK, HALL, card('Safe', `deck: 1 | requires: ${condition}`), ...objects);
    expect(plainText(find(kase, 'safe').lock).replace(/Object (\w) face up/g, '$1')).toBe(words);
  });
});

describe('marks', () => {
  const marksOf = (names) => {
    const steps = names.map((name, index) => card(`Step ${index}`, `deck: 1 | requires: ${name}`));
    const { facts } = caseOf(DECK, card('Hall', `deck: 1 | learn: [${names}]`), ...steps);
    return names.map((name) => facts.find(({ id }) => id === name).mark);
  };
  const names = [...'abcdefghijkl'].map((letter) => `fact-${letter}`);

  test('run from 1, in an order that is not that of the story', () => {
    const marks = marksOf(names);
    expect(marks.toSorted((a, b) => a - b)).toEqual(names.map((_, index) => index + 1));
    expect(marks.filter((mark, index) => mark === marks[index - 1] + 1).length).toBeLessThan(4);
  });

  test("do not depend on the facts' names", () => {
    expect(marksOf(names.toReversed())).toEqual(marksOf(names));
  });
});

test('a case gets only the rules that it needs', () => {
  const text = (kase) =>
    tableRules(kase)
      .flatMap(({ rules }) => rules.map(plainText))
      .join('\n');
  const [deck, clock] = [QUIZ, PACK].map((files) => text(compiledWell(files).cases[0].model));
  expect(deck).toMatch(/Lay out deck 1.*You share 3 actions.*last action.*answers the questions/s);
  expect(deck).not.toMatch(/clock|disc\b|labyrinth|\{/);
  expect(clock).toMatch(/side Town up.*from 8 to 10.*help cards: 2.*labyrinth/s);
  expect(clock).not.toMatch(/hourglass|questions|\{/);
});
