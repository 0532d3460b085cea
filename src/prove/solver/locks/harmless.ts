// A turn is harmless if it only sets what nothing tests with a `not`, and if nothing is lost by taking
// it early. In the cost-free game it can be taken at once: it is no trap, and every rescue may try it.
import type { Card } from '../model/rules.js';
import { type Flag, forEachLeaf, type Test } from '../model/tests.js';
import type { Turn } from '../model/turns.js';

export function harmlessAmong(turns: readonly Turn[], goal: Test): Set<Turn> {
  const changesNoToken = ({ footprint }: Turn) =>
    [...footprint.changes].every((subject) => typeof subject === 'number' || subject === 'discs');
  return new Set(harmlessButForCounters(turns, goal).filter(changesNoToken));
}

/** These are harmless too, but for the tokens that they pay, gain or lose. */
export function harmlessButForCounters(turns: readonly Turn[], goal: Test): Turn[] {
  const feared = fearedFlags(turns, goal);
  const options = new Set(turns.flatMap(({ footprint }) => [...footprint.options]));
  const ways = new Map<Card, number>();
  for (const card of turns.flatMap(({ footprint }) => [...footprint.cards]))
    ways.set(card, (ways.get(card) ?? 0) + 1);

  const isHarmlessCard = (card: Card) => {
    if (card.branches.length > 0) return false;
    // An option that is locked, or that can be had in another way, makes it matter when its choice comes.
    if (options.has(card) && card.logic.guard) return false;
    // One that is taken early is never paid for, and a lock may need that payment.
    return (card.isPlain && !options.has(card) && card.price.length === 0) || ways.get(card) === 1;
  };
  const isHarmless = ({ is, footprint: { cards, changes } }: Turn) =>
    is === 'read' &&
    [...cards].every(isHarmlessCard) &&
    [...changes].every((subject) => typeof subject !== 'number' || !feared.has(subject));
  return turns.filter(isHarmless);
}

/** That a card is read shuts only that card, whose effects have then happened. */
function fearedFlags(turns: readonly Turn[], goal: Test): Set<Flag> {
  const feared = new Set<Flag>();
  const fear = (test: Test, isFeared: (flag: Flag, isNegated: boolean) => boolean) =>
    forEachLeaf(test, (subject, isNegated) => {
      if (typeof subject === 'number' && isFeared(subject, isNegated)) feared.add(subject);
    });
  fear(goal, (_, isNegated) => isNegated);
  for (const turn of turns) {
    fear(turn.legal, (flag, isNegated) => isNegated && !(turn.is === 'read' && flag === turn.card.read));
    for (const test of turn.footprint.tests) fear(test, () => true);
    for (const card of turn.footprint.cards) feared.add(card.discarded);
  }
  return feared;
}
