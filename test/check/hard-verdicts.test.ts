// Cases on which a shortcut of the search can go wrong, and which random cases seldom come near.
import { expect, test } from 'vitest';
import { keyOf } from '../../src/prove/graph/graph.js';
import { DEFAULT_LIMIT, Prover, solutionGoal } from '../../src/prove/prover.js';
import { compileCase } from '../support/sources.js';
import { card, caseOf, clue, findings, question } from './support.js';

const INN = 'locations:\n  inn: { title: The Inn, district: Town }';
const visit = (title, ...keys) => card(title, ['location: inn', ...keys].join('\n'));

test('a choice can be harmless to each part of the solution, and fatal to the whole', () => {
  const settings = [
    'start:\n  open: [1, inn]',
    'hours: 8 to 9',
    'discs: { start: 3, supply: 3 }',
    INN,
    question('the-cook and the-maid and motive'),
  ];
  const files = caseOf(
    settings.join('\n'),
    clue('The letter', 'learn: motive'),
    visit('The stove', 'time: 8', 'discard: The letter'),
    visit('The landlord', 'time: 8', 'learn: motive', 'choose: [Blame the cook, Blame the maid]'),
    card('Blame the cook', 'discard: The cook'),
    card('Blame the maid', 'discard: The maid'),
    visit('The cook', 'time: 9'),
    visit('The maid', 'time: 9'),
  );
  const stove = findings('soft-lock', files).find(({ play }) => play.at(-1) === 'read the-stove');
  expect(stove.message).toContain('the case cannot be solved');
  expect(stove.severity).toBe('warning');
});

test('a harmful option is still avoided when its card has stopped mattering', () => {
  const files = caseOf(
    `start:\n  open: [1, inn]\nhours: 8 to 10\n${INN}\n${question('the-maid')}`,
    clue('The constable', 'learn: alarm', 'choose: [Blame the maid, Say nothing]'),
    visit('The cellar', 'time: 8', 'requires: not alarm'),
    card('A knock', 'kind: news\ntime: 10\ntake: The constable'),
    card('Blame the maid', 'discard: The maid'),
    card('Say nothing'),
    visit('The maid', 'time: 10', 'requires: the-cellar'),
  );
  // Asked by itself, so that no play found for another card can answer for the search.
  expect(new Prover(compileCase(files)).cheapest([keyOf.read('the-maid')]).par).toBe(2);
});

test("a part of 'k of' that is safe for now is not mistaken for another that has come true", () => {
  const start = 'start:\n  open: [1, inn]\n  choose: [Walk, Ride]';
  const files = caseOf(
    `${start}\nhours: 8 to 10\n${INN}\n${question('the-verdict')}`,
    card('Walk', 'learn: arrived'),
    card('Ride', 'learn: [arrived, pass]\nopen: The bribe'),
    card('The bribe', 'learn: [pass, alarm]'),
    clue('The threat', 'learn: [fear, scandal]'),
    // After the walk no alarm can come in time. After the ride one can, but players have the pass.
    visit('The porter', 'time: 9', 'requires: 2 of (not alarm, pass, fear)'),
    visit('The judge', 'time: 10', 'choose: [The bribe, Say nothing]'),
    card('Say nothing'),
    clue('The verdict', 'requires: arrived and the-porter and the-judge and not alarm and not scandal'),
  );
  expect(new Prover(compileCase(files)).cheapest([keyOf.read('the-verdict')]).par).toBe(2);
});

/** What each engine says by itself, since the quicker one would hide a fault of the other. */
function byEachEngine(files, ask) {
  const kase = compileCase(files);
  return ['search', 'solver'].map((engine) => ask(new Prover(kase, DEFAULT_LIMIT, { engines: [engine] })));
}

test('players may wait for the next visit, though no card tests the hour', () => {
  const files = caseOf(
    `start:\n  open: [1, inn]\nhours: 8 to 9\ndiscs: { start: 0 }\n${INN}\n${question('the-cook and the-maid')}`,
    visit('The cook', 'time: 8 to 9'),
    visit('The maid', 'time: 8 to 9'),
  );
  expect(byEachEngine(files, (prover) => prover.cheapest(solutionGoal(prover.kase)).par)).toEqual([2, 2]);
});

test('a card that is taken is never paid for, which can shut a door', () => {
  const files = caseOf(
    `start:\n  open: 1\ntokens:\n  coin: { start: 1 }\n${question('the-almoner')}`,
    clue('The ferry', 'pay: { coin: 1 }'),
    clue('A friend', 'take: The ferry'),
    clue('The almoner', 'requires: coin < 1'),
  );
  const locks = (prover) => prover.softLocks(solutionGoal(prover.kase)).found.map(({ by }) => by);
  expect(byEachEngine(files, locks)).toEqual([['a-friend'], ['a-friend']]);
});
