// Decides on a case's new labyrinth: who gets which letters, who comes out where, and the junctions.
import type { Card, Case, Labyrinth } from '../../model/bundle.js';
import { personsOf } from '../../model/cards.js';
import { listed } from '../../parse/findings.js';
import { designLabyrinth } from './design.js';
import { Dice } from './dice.js';
import { assignExits, type Destination } from './exits.js';
import { freshLetters } from './letters.js';
import { Sorter } from './sorter.js';

export interface Wishes {
  seed: number;
  /** The finale card at which a person must come out. */
  exits: Map<Card, Card>;
  /** Also replace the letters that this case's persons have. */
  newLetters: boolean;
}

export interface Plan {
  labyrinth: Labyrinth;
  /** Only for the persons who get new ones. */
  letters: Map<Card, string[]>;
  destinations: Map<Card, Destination>;
}

/** Why no labyrinth can be made. `person` is the card to show. */
export interface Obstacle {
  message: string;
  hint: string;
  person?: Card;
}

export function planLabyrinth(kase: Case, wishes: Wishes): Plan | Obstacle {
  const persons = personsOf(kase);
  const culprit = persons.find(({ id }) => id === kase.solution.accusation?.culprit);
  if (!culprit || !kase.accusation) throw new Error('Only a case with an accusation has a labyrinth.');
  const finales = kase.cards.filter((card) => card.kind === 'finale' && card.exit !== undefined);
  const { labyrinth } = kase.accusation;
  const destinations = assignExits({ persons, culprit, finales, labyrinth, asked: wishes.exits });
  if (destinations.size < persons.length) {
    return {
      message: 'A labyrinth needs a finale card for the culprit, and at least one for everybody else.',
      hint: 'Add cards with "kind: finale" and an "exit" each, such as green and purple.',
    };
  }

  const dice = new Dice(wishes.seed);
  const own = kase.cards.filter((card) => card.kind === 'person');
  const unlettered = own.filter((person) => wishes.newLetters || !person.letters?.length);
  const lettered = persons.filter((person) => !unlettered.includes(person));
  const walkerOf = (person: Card, letters = person.letters ?? []) => ({
    id: person.id,
    letters,
    exit: destinations.get(person)?.finale.exit ?? '',
  });
  const settled = lettered.map((person) => walkerOf(person));
  const stuck = new Sorter(settled).inseparable(settled);
  if (stuck)
    return inseparable(
      lettered.filter((person) => stuck.some(({ id }) => id === person.id)),
      own,
    );
  const fresh = freshLetters(settled, unlettered.length, dice);
  if (!fresh) {
    return {
      message: 'The alphabet has too few letters left for these persons.',
      hint: 'Give them "letters" yourself.',
    };
  }

  const letters = new Map(unlettered.map((person, index) => [person, fresh[index] ?? []]));
  const walkers = persons.map((person) => walkerOf(person, letters.get(person)));
  const exits = finales.flatMap(({ exit }) => exit ?? []);
  const brief = { walkers, exits, culpritExit: walkerOf(culprit).exit };
  return { labyrinth: designLabyrinth(brief, new Sorter(walkers), dice), letters, destinations };
}

function inseparable(persons: Card[], own: Card[]): Obstacle {
  const names = listed(
    persons.map(({ title, letters = [] }) => `${title} (${letters.join(', ') || 'no letters'})`),
  );
  const person = persons.find((one) => own.includes(one));
  return {
    message: `No junction can lead ${names} to their exits: it needs letters of which each has exactly one, and not all the same.`,
    hint: person
      ? "Change their letters, or add --new-letters to replace the letters of all of this case's persons."
      : 'They belong to earlier cases, which are never changed from here. Mend their letters there.',
    person,
  };
}
