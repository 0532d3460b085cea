// An hour has one visit, so a goal is in trouble if it needs more location cards within some hours than
// there are of those hours.
import type { CardLogic } from '../../model/logic/index.js';
import type { Node } from '../graph/node.js';
import type { SearchSpace } from '../search/space.js';
import { cutSlice } from './standing.js';

/** Cards that must be read from one hour to another, both included. */
export interface Visits {
  cards: CardLogic[];
  from: number;
  to: number;
}

/** The location cards that every play to a goal reads, each with the hours in which it can. */
export function visitsNeeded(space: SearchSpace, goal: readonly Node[]): Visits[] {
  const { position, landmarks, relaxation, net } = space;
  position.undoTo(0);
  cutSlice(space, goal);
  landmarks.find(goal, net.lastHour);
  return landmarks.reads
    .filter(({ about }) => about.card!.price.visits > 0)
    .sort((a, b) => a.id - b.id)
    .map(({ about, id }) => ({
      cards: [about.card!],
      from: relaxation.earliest[id]!,
      to: landmarks.due[id]!,
    }));
}

/** The span of hours that these visits overfill the most, and among those the shortest. */
export function mostCrowded(visits: Visits[]): Visits | undefined {
  let worst: Visits | undefined;
  for (const from of new Set(visits.map((one) => one.from))) {
    for (const to of new Set(visits.map((one) => one.to))) {
      const cards = visits.filter((one) => from <= one.from && one.to <= to).flatMap((one) => one.cards);
      const span = { cards, from, to };
      if (from > to || excessOf(span) < 1) continue;
      const lead = worst ? excessOf(span) - excessOf(worst) || worst.cards.length - cards.length : 1;
      if (lead > 0) worst = span;
    }
  }
  return worst;
}

function excessOf({ cards, from, to }: Visits): number {
  return cards.length - (to - from + 1);
}
