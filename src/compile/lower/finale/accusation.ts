// The accusation: who did it, and whether the labyrinth leads every person where it should.
import type { Card, Case, Labyrinth, Solution } from '../../../model/bundle.js';
import { type Walk, walkLabyrinth } from '../../../model/labyrinth.js';
import { listed, quote } from '../../../parse/findings.js';
import { type Place, whereIs } from '../../../parse/source.js';
import type { Mapping, Scalar } from '../../../parse/yaml/value.js';
import { type NamedAs, referenceIn } from '../../names/names.js';
import { mappingIn, scalarIn } from '../../schema/fields.js';
import { readBlocks } from '../../text/text.js';
import { aCard } from '../cards/card-rules.js';
import type { Context } from '../context.js';
import { NO_CONDITION, readCondition } from '../rules/conditions.js';
import { readLabyrinth } from './labyrinth.js';

export interface Person {
  card: Card;
  named: NamedAs<'card'>;
  /** Where the letters are written, or failing that the title. */
  at: Place;
  /** An error hides the letters. */
  doubtful: boolean;
  /** The place of the person's case in its pack. */
  place: number;
}

type Stuck = Extract<Walk, { stuckAt: string }>;

export function readAccusation(
  cards: Card[],
  persons: Person[],
  context: Context,
): { open: Case['accusation']; secret: Solution['accusation'] } | undefined {
  const keys = mappingIn(context.settings, 'accusation');
  if (!keys) return undefined;
  const culprit = readCulprit(keys, context);
  const written = mappingIn(keys, 'labyrinth');
  const { labyrinth, junctions } = written
    ? readLabyrinth(written, cards, context)
    : { labyrinth: { start: '', junctions: [] }, junctions: undefined };
  const exit = junctions && checkWalks(labyrinth, junctions, persons, culprit, context);
  context.drafts.forEach((draft, index) => {
    const card = cards[index];
    if (exit !== undefined && card?.exit === exit && !draft.keys.entries.has('stars')) card.stars = 3;
  });
  return {
    open: { labyrinth, text: readBlocks(scalarIn(keys, 'text'), context) },
    secret: { culprit: culprit ?? '', evidence: readCondition(keys, 'evidence', context) ?? NO_CONDITION },
  };
}

function readCulprit(keys: Mapping, { names, findings }: Context): string | undefined {
  const typed = scalarIn(keys, 'culprit');
  const named = typed && names.find(referenceIn(typed), 'culprit', ['card']);
  if (!typed || !named || named.card.doubtful) return undefined;
  if (named.card.kind === 'person') return named.id;
  findings.report(
    'wrong-target',
    typed,
    `The culprit must be a person, but ${quote(typed.text)} is ${aCard(named.card.kind)}.`,
    {
      hint: 'Name a card with "kind: person".',
    },
  );
  return undefined;
}

/** Returns the culprit's exit. Persons who meet the same fault share one error. */
function checkWalks(
  labyrinth: Labyrinth,
  junctions: Map<string, Scalar>,
  persons: Person[],
  culprit: string | undefined,
  context: Context,
): string | undefined {
  const walks = persons
    .filter((person) => !person.doubtful)
    .map((person) => ({ person, walk: walkLabyrinth(labyrinth, person.card.letters ?? []) }));
  const faults = new Map<string, { walk: Stuck; persons: Person[] }>();
  for (const { person, walk } of walks) {
    if ('exit' in walk) continue;
    const key = `${walk.because} ${walk.stuckAt}`;
    if (!faults.has(key)) faults.set(key, { walk, persons: [] });
    faults.get(key)?.persons.push(person);
  }
  for (const fault of faults.values()) {
    const branches =
      labyrinth.junctions.find((junction) => junction.id === fault.walk.stuckAt)?.branches ?? [];
    const [message, hint] = describeFault(
      fault.walk,
      fault.persons,
      branches.map((branch) => branch.letter),
    );
    report(fault.persons, junctions.get(fault.walk.stuckAt) as Scalar, message, hint, context);
  }
  const guilty = walks.find(({ person }) => person.card.id === culprit)?.walk;
  if (!guilty || !('exit' in guilty)) return undefined;
  const others = walks.filter(
    ({ person, walk }) => person.card.id !== culprit && 'exit' in walk && walk.exit === guilty.exit,
  );
  const last = others[0]?.walk.path.at(-1)?.junction;
  if (last !== undefined) {
    const innocents = others.map(({ person }) => person);
    const message = `The culprit's exit, ${quote(guilty.exit)}, is also reached by ${namesOf(innocents)}, from junction ${quote(last)}.`;
    report(
      innocents,
      junctions.get(last) as Scalar,
      message,
      'Only the culprit may reach it. Change the letters or the branches.',
      context,
    );
  }
  return guilty.exit;
}

function describeFault(walk: Stuck, persons: Person[], letters: string[]): [string, string] {
  const [who, junction, isOne] = [namesOf(persons), quote(walk.stuckAt), persons.length === 1];
  if (walk.because === 'circle') {
    return [
      `${who} ${isOne ? 'walks' : 'walk'} in a circle, back to junction ${junction}.`,
      'Change a branch so that it leads on to an exit.',
    ];
  }
  const count = walk.because === 'no-letter' ? 'none' : 'more than one';
  return [
    `At junction ${junction}, ${who} ${isOne ? 'has' : 'have'} ${count} of its letters (${letters.join(', ')}).`,
    'A person needs exactly one of the letters at each junction on their way. Change "letters", or the junction.',
  ];
}

function namesOf(persons: Person[]): string {
  const nameOf = ({ card, named }: Person) =>
    named.explicit ? `${quote(card.title)} (${card.id})` : quote(card.title);
  return listed(persons.map(nameOf));
}

/** An earlier case's person is already printed, so the fault is then the junction's. */
function report(
  persons: Person[],
  junction: Scalar,
  message: string,
  hint: string,
  { findings, place }: Context,
): void {
  const [person] = persons as [Person];
  if (persons.length === 1 && person.place === place) {
    findings.report('bad-labyrinth', person.at, message, {
      hint,
      related: { at: junction, message: 'This is the junction.' },
    });
    return;
  }
  const earlier =
    person.place === place ? '' : ` The letters at ${whereIs(person.at)} belong to an earlier case.`;
  findings.report('bad-labyrinth', junction, message, {
    hint: hint + earlier,
    related: { at: person.at, message: `These are the letters of ${quote(person.card.title)}.` },
  });
}
