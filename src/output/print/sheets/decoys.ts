// False entries for the look-up index. Each is made to look like a true one.
import type { Dice } from '../../../labyrinth/design/dice.js';
import type { Card, Case } from '../../../model/bundle.js';
import { byNumber, inInvestigation } from '../../../model/cards.js';

export type Pair = [Card, Card];

export const FOR_EACH_TRUE_ENTRY = 5;
const LEAST_DECOYS = 24;
/** A short code has only so many like it, so the search for more must end. */
const TRIES_FOR_EACH = 20;

/** Makes decoys after each true entry in turn, and drops any that is already in the index. */
export function decoysFor<T>(
  entries: T[],
  keyOf: (entry: T) => string,
  imitate: (entry: T) => T | undefined,
): T[] {
  const wanted = entries.length > 0 ? Math.max(LEAST_DECOYS, entries.length * FOR_EACH_TRUE_ENTRY) : 0;
  const taken = new Set(entries.map(keyOf));
  const decoys: T[] = [];
  for (let tries = 0; decoys.length < wanted && tries < wanted * TRIES_FOR_EACH; tries++) {
    const decoy = imitate(entries[tries % entries.length] as T);
    if (decoy === undefined || taken.has(keyOf(decoy))) continue;
    taken.add(keyOf(decoy));
    decoys.push(decoy);
  }
  return decoys;
}

export function inOrder(first: Card, second: Card): Pair {
  return byNumber(first, second) <= 0 ? [first, second] : [second, first];
}

/** Many keep one card of a true pair, so that a card's being listed often says nothing about its partner. */
export function decoyPairs(kase: Case, pairs: Pair[], dice: Dice): Pair[] {
  const cards = [...kase.earlierPersons, ...kase.cards].filter(inInvestigation);
  const likeOrSame = (card: Card) => {
    const alike = cards.filter(({ kind }) => kind === card.kind);
    return dice.pick(dice.pick([[card], alike, alike, cards]) ?? []) ?? card;
  };
  const keyOf = ([first, second]: Pair) => `${first.id} ${second.id}`;
  return decoysFor(pairs, keyOf, (pair) => {
    const [first, second] = [likeOrSame(pair[0]), likeOrSame(pair[1])];
    return first === second ? undefined : inOrder(first, second);
  });
}
