// Who comes out at which exit. A finale card is often written for one person, so a new labyrinth
// keeps whatever the sources already say about that, and only what is left over is shared out.
import type { Card, Labyrinth } from '../../model/bundle.js';
import { walkLabyrinth } from '../../model/labyrinth.js';
import { foldName } from '../../model/names.js';
import { inlinesIn } from '../../model/text.js';

/** A card can be written for a couple, but hardly for more. */
const CROWD = 3;

export type Because = 'asked' | 'stars' | 'kept' | 'named' | 'mentioned' | 'left-over';

export interface Destination {
  finale: Card;
  because: Because;
}

export interface Cast {
  persons: Card[];
  culprit: Card;
  finales: Card[];
  /** The present one, however broken. */
  labyrinth: Labyrinth;
  /** The finale card that the designer asked for, by person. */
  asked: Map<Card, Card>;
}

/** A person has no entry if no finale card is left for them. */
export function assignExits(cast: Cast): Map<Card, Destination> {
  const { persons, culprit, finales, asked } = cast;
  const assigned = new Map<Card, Destination>();
  const unasked = finales.filter((finale) => ![...asked.values()].includes(finale));
  const guilty = signFor(cast, culprit, unasked) ?? leftOver(unasked, assigned);
  if (!guilty) return assigned;
  assigned.set(culprit, guilty);

  const others = finales.filter((finale) => finale !== guilty.finale);
  for (const person of persons.filter((one) => one !== culprit)) {
    const destination = signFor(cast, person, others);
    if (destination) assigned.set(person, destination);
  }
  const general = generalCards(others, persons, assigned);
  for (const person of persons.filter((one) => !assigned.has(one))) {
    const destination = leftOver(general, assigned);
    if (destination) assigned.set(person, destination);
  }
  return assigned;
}

/** The cards most likely to suit anybody: those that a crowd shares already, or else that single nobody out. */
function generalCards(finales: Card[], persons: Card[], assigned: Map<Card, Destination>): Card[] {
  const crowded = finales.filter((finale) => loadOf(finale, assigned) >= CROWD);
  const impersonal = finales.filter(
    (finale) => !persons.some((one) => isNamedAfter(finale, one) || isAbout(finale, one)),
  );
  return [crowded, impersonal].find((cards) => cards.length > 0) ?? finales;
}

/** The signs, strongest first. One that points to several cards says nothing. */
function signFor(cast: Cast, person: Card, finales: Card[]): Destination | undefined {
  const asked = cast.asked.get(person);
  if (asked) return { finale: asked, because: 'asked' };
  const walk = walkLabyrinth(cast.labyrinth, person.letters ?? []);
  const signs: [Because, (finale: Card) => boolean][] = [
    ['stars', (finale) => person === cast.culprit && (finale.stars ?? 0) > 0],
    ['kept', (finale) => 'exit' in walk && walk.exit === finale.exit],
    ['named', (finale) => isNamedAfter(finale, person)],
    ['mentioned', (finale) => isAbout(finale, person)],
    ['mentioned', (finale) => mentionsIn(finale).includes(person.number)],
  ];
  for (const [because, pointsTo] of signs) {
    const [finale, another] = finales.filter(pointsTo);
    if (finale && !another) return { finale, because };
  }
  return undefined;
}

function isNamedAfter(finale: Card, person: Card): boolean {
  const names = [finale.id, finale.exit ?? '', finale.title].map((name) => `-${foldName(name)}-`);
  return names.some((name) => name.includes(`-${person.id}-`));
}

function isAbout(finale: Card, person: Card): boolean {
  const mentioned = mentionsIn(finale);
  return mentioned.length > 0 && mentioned.every((number) => number === person.number);
}

function mentionsIn(finale: Card): (string | undefined)[] {
  return inlinesIn(finale.text).flatMap((inline) =>
    typeof inline !== 'string' && inline.type === 'mention' && inline.of === 'person' ? [inline.number] : [],
  );
}

/** The card that has the fewest persons so far. */
function leftOver(finales: Card[], assigned: Map<Card, Destination>): Destination | undefined {
  const [finale] = finales.toSorted((a, b) => loadOf(a, assigned) - loadOf(b, assigned));
  return finale && { finale, because: 'left-over' };
}

function loadOf(card: Card, assigned: Map<Card, Destination>): number {
  return [...assigned.values()].filter(({ finale }) => finale === card).length;
}
