import { describe, expect, test } from 'vitest';
import { check } from '../../src/index.js';
import { card, caseOf, clue, findings } from './support.js';

function expecting(item, moves = '') {
  const questions = 'questions:\n  - { ask: Who?, options: [Ann, Bob], answer: Bob, evidence: safe }';
  const files = caseOf(
    `actions: 5\n${questions}\nexpect:\n  - ${item}`,
    clue('Ledger', 'cost: 1'),
    clue('Walk', 'cost: 1'),
    clue('Confession', 'cost: 2'),
    clue('Stroll', 'cost: 1', 'requires: walk'),
    card('Safe', 'code: 471\nevidence: ledger'),
  );
  return { ...files, 'best.txt': moves };
}

const unmet = (...args) => findings('unmet-expectation', expecting(...args));

test.each(['par: 1', 'par: 1 to 3', 'never: safe and not ledger', 'sometimes: confession and not ledger'])(
  '%s is met',
  (item) => {
    expect(check(expecting(item)).summaries[0].expectations).toMatchObject([{ written: item, met: true }]);
    expect(unmet(item)).toEqual([]);
  },
);

test('an unmet item is an error at its line, with a cheapest play where there is one', () => {
  expect(unmet('never: confession and not ledger')).toMatchObject([
    { severity: 'error', line: 10, play: ['read confession'] },
  ]);
  expect(unmet('par: 2 to 4')[0].message).toContain('Par is 1.');
  expect(unmet('sometimes: safe and not ledger')[0].message).toContain('holds in no play');
});

test('an undecided item is not met', () => {
  const [finding] = findings('unmet-expectation', expecting('sometimes: confession and walk and safe'), {
    limit: 1,
  });
  expect(finding.message).toContain('is undecided');
});

describe('solvedBy', () => {
  test('is met by an honest play', () => {
    expect(unmet('solvedBy: best.txt', 'read ledger\nenter 471\nfinish\nanswer 1 1 Bob\n')).toEqual([]);
  });

  test.each([
    ['read nothing', 'Move 1, "read nothing", is illegal'],
    ['read ledger\nread walk\nread confession\nread stroll\nenter 471', 'The actions have run out'],
    ['read stroll', 'That card needs "walk"'],
    ['#: carried spared\nread ledger\nenter 471', 'begins with "spared", which is not under'],
    ['read ledger', 'ends without the evidence for question 1'],
    ['enter 471', 'is a guess: players do not yet have "ledger"'],
    ['read ledger\nenter 470\nenter 471', 'Move 2, "enter 470", finds nothing'],
    ['read ledger\nenter 471\nfinish\nanswer 1 1 Ann', 'is a wrong answer to question 1'],
  ])('is not met by %j', (moves, expected) => {
    expect(unmet('solvedBy: best.txt', moves)[0].message).toContain(expected);
  });

  test('points at the move at fault', () => {
    expect(unmet('solvedBy: best.txt', '# best\nread ledger\nenter 1')[0].related).toMatchObject([
      { file: 'best.txt', line: 3 },
    ]);
  });
});
