// Who opens, takes, offers, discards or teaches what.
import type { Target } from '../bundle.js';
import type { CardLogic, Logic, Operation } from './logic.js';
import { perLogic } from './queries.js';

/** An operation, and the card on which it stands: undefined for the `start`. */
export type Source<Op extends Operation['op'] = Operation['op']> = Extract<Operation, { op: Op }> & {
  owner: CardLogic | undefined;
};

type OnCards = 'open' | 'discard' | 'take' | 'choose';

const allSources = perLogic((logic): Source[] => [
  ...logic.start.operations.map((operation) => ({ ...operation, owner: undefined })),
  ...logic.cards.flatMap((owner) => owner.operations.map((operation) => ({ ...operation, owner }))),
]);

/** Every operation of these kinds: those of the `start`, then card by card. So are the lists below. */
export function sourcesOf<Op extends Operation['op']>(logic: Logic, ...ops: Op[]): Source<Op>[] {
  return ofKinds(allSources(logic), ops);
}

export function teachersOf(logic: Logic, fact: string): Source<'learn'>[] {
  return ofKinds(sourcesByThing(logic).get(`fact ${fact}`), ['learn']);
}

/**
 * The operations of these kinds that act on a card, deck or location. A card is also acted on through
 * its deck or location.
 */
export function sourcesOn<Op extends OnCards>(logic: Logic, target: Target, ...ops: Op[]): Source<Op>[] {
  return ofKinds(sourcesByThing(logic).get(keyOf(target)), ops);
}

/** The cards that an operation names, itself or by their deck or location. */
export function cardsNamedBy(operation: Operation): string[] {
  switch (operation.op) {
    case 'learn':
    case 'gain':
    case 'lose':
      return [];
    case 'discard':
    case 'open':
      return operation.piles.flatMap((pile) => pile.cards);
    case 'take':
    case 'choose':
      return operation.cards;
  }
}

function ofKinds<Op extends Operation['op']>(sources: Source[] | undefined, ops: Op[]): Source<Op>[] {
  return (sources ?? []).filter((source): source is Source & Source<Op> =>
    ops.some((op) => op === source.op),
  );
}

function keyOf(target: Target): string {
  if ('card' in target) return `card ${target.card}`;
  return 'deck' in target ? `deck ${target.deck}` : `location ${target.location}`;
}

function thingsOf(operation: Operation): string[] {
  if (operation.op === 'learn') return operation.facts.map((fact) => `fact ${fact}`);
  const piles = 'piles' in operation ? operation.piles.map(({ target }) => keyOf(target)) : [];
  return [...piles, ...cardsNamedBy(operation).map((card) => keyOf({ card }))];
}

const sourcesByThing = perLogic((logic) => {
  const found = new Map<string, Source[]>();
  for (const source of allSources(logic)) {
    for (const thing of new Set(thingsOf(source))) {
      const sources = found.get(thing) ?? [];
      sources.push(source);
      found.set(thing, sources);
    }
  }
  return found;
});
