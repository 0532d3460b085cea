import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { planLabyrinth } from '../../src/labyrinth/design/plan.js';
import { walkLabyrinth } from '../../src/model/labyrinth.js';

const person = (id, letters?) => ({ id, title: id, number: id, kind: 'person', text: [], letters });
const finale = (exit, more = {}) => ({
  id: exit,
  title: exit,
  kind: 'finale',
  exit,
  text: [],
  stars: -1,
  ...more,
});
const finales = (count) => Array.from({ length: count }, (_, index) => finale(`exit-${index}`));

function plan(earlierPersons, cards, culprit, seed = 1) {
  const accusation = { labyrinth: { start: '', junctions: [] } };
  const kase = { earlierPersons, cards, accusation, solution: { accusation: { culprit } } };
  return planLabyrinth(kase, { seed, exits: new Map(), newLetters: false });
}

/** Gives the persons with the letters that they now have. */
function expectSound(made, persons, culprit) {
  expect(made).toHaveProperty('labyrinth');
  const lettered = persons.map((one) => ({ ...one, letters: made.letters.get(one) ?? one.letters }));
  const walks = lettered.map(({ letters }) => walkLabyrinth(made.labyrinth, letters));
  expect(walks.map(({ exit }) => exit)).toEqual(persons.map((one) => made.destinations.get(one).finale.exit));
  expect(new Set(walks.map(({ path }) => path.length)).size).toBe(1);
  const guilty = walks[persons.findIndex(({ id }) => id === culprit)];
  expect(walks.filter(({ exit }) => exit === guilty.exit)).toHaveLength(1);
  return lettered;
}

test('in a pack of four, any person of any case can be the culprit, and every path is as long', () => {
  const cases = fc.record({
    persons: fc.integer({ min: 2, max: 10 }),
    exits: fc.integer({ min: 2, max: 7 }),
    culprit: fc.nat(),
  });
  const isSound = fc.property(fc.array(cases, { minLength: 4, maxLength: 4 }), fc.nat(), (pack, seed) => {
    let earlier = [];
    for (const [place, { persons, exits, culprit }] of pack.entries()) {
      const own = Array.from({ length: persons }, (_, index) => person(`p${place}-${index}`));
      const all = [...earlier, ...own];
      const { id } = all[culprit % all.length];
      const made = plan(earlier, [...own, ...finales(exits)], id, seed);
      earlier = expectSound(made, all, id);
      expect([...made.letters.keys()]).toEqual(own);
      const ends = made.labyrinth.junctions.flatMap(({ branches }) =>
        branches.flatMap(({ exit }) => exit ?? []),
      );
      expect(new Set(ends).size).toBe(exits);
    }
  });
  fc.assert(isSound, { seed: 1, numRuns: 15 });
});

test.each([
  ['every pair is used up', ['AC', 'AD', 'BC', 'BD']],
  ['each has one letter', ['X', 'Y', 'Z']],
  ['each has only the letters of their own path', ['AC', 'AD', 'BE', 'BF']],
])('letters that a designer chose are built on when %s', (_, sets) => {
  const earlier = sets.map((set) => person(set, [...set]));
  const own = [person('new'), person('newer')];
  for (const culprit of ['new', sets[0]]) {
    expectSound(plan(earlier, [...own, ...finales(2)], culprit), [...earlier, ...own], culprit);
  }
});

test('persons whom no junction can part are named', () => {
  const cards = [person('ada', ['A']), person('bram', ['A']), person('cleo', ['B']), ...finales(2)];
  expect(plan([], cards, 'ada').message).toContain('ada (A) and bram (A)');
});

describe('exits', () => {
  const persons = ['ada', 'bram', 'cleo'].map((id) => person(id));
  const exitsWith = (...cards) => {
    const { destinations } = plan([], [...persons, ...cards], 'ada');
    return persons.map((one) => destinations.get(one).finale.exit);
  };
  const about = (number) => ({
    text: [{ type: 'paragraph', children: [{ type: 'mention', of: 'person', number }] }],
  });

  test('follow stars, names and mentions, and a general card takes the rest', () => {
    expect(exitsWith(finale('red'), finale('not-cleo'), finale('blue', { stars: 2 }))).toEqual([
      'blue',
      'red',
      'not-cleo',
    ]);
    expect(exitsWith(finale('red', about('bram')), finale('blue'), finale('grey', about('ada')))).toEqual([
      'grey',
      'red',
      'blue',
    ]);
  });

  test('a newcomer joins the crowd, not the card that has one person', () => {
    const crowd = ['C', 'D', 'E'].map((letter) => person(letter, [letter]));
    const exits = { A: 'red', B: 'grey', C: 'blue', D: 'blue', E: 'blue' };
    const branches = Object.entries(exits).map(([letter, exit]) => ({ letter, exit }));
    const newcomer = person('new');
    const own = [person('ada', ['A']), person('bram', ['B']), newcomer];
    const kase = {
      earlierPersons: crowd,
      cards: [...own, finale('red'), finale('grey'), finale('blue')],
      accusation: { labyrinth: { start: 'gate', junctions: [{ id: 'gate', branches }] } },
      solution: { accusation: { culprit: 'ada' } },
    };
    const { destinations } = planLabyrinth(kase, { seed: 1, exits: new Map(), newLetters: false });
    expect(destinations.get(newcomer).finale.exit).toBe('blue');
  });
});
