// Finds in a card's conditions the very part that a message is about, so that it can be quoted as written.
import type { Case, Condition } from '../../model/bundle.js';
import { atomsOf, isComparison, partsOf } from '../../model/conditions.js';
import { type CardLogic, cardIn, type Logic, logicOf, teachersOf } from '../../model/logic/index.js';
import { namesIn } from '../conditions.js';
import { quote } from '../phrases.js';

const LONGEST_QUOTE = 100;
const SMALLEST_PURSE = 3;

/** The `not`s and comparisons of a condition, outermost first. */
function lapsingParts(condition: Condition): Condition[] {
  return 'not' in condition || isComparison(condition)
    ? [condition]
    : partsOf(condition).flatMap(lapsingParts);
}

/** The part of a card's lock or branches that can fail because of this name. */
export function quoteTest(kase: Case, card: CardLogic | undefined, name: string): string {
  const tests = [card?.guard ?? [], (card ?? logicOf(kase).start).branches].flat();
  const isAbout = (part: Condition) => (name === 'hour' ? 'hour' in part : namesIn(part).includes(name));
  const part = tests.flatMap(lapsingParts).find(isAbout) ?? tests.find(isAbout);
  const text = part ? quote(kase, part) : name;
  const end = text.lastIndexOf(', ', LONGEST_QUOTE);
  return text.length > LONGEST_QUOTE && end > 0 ? `${text.slice(0, end)}, …)` : text;
}

/** Cards that lock each other with the same `not 4 of (…)`: players can have only so many of them. */
export interface Purse {
  cards: string[];
  most: number;
}

export function purseOf(logic: Logic, card: CardLogic): Purse | undefined {
  return countsIn(logic, card).find((purse) => {
    const isShared = (id: string) => countsIn(logic, cardIn(logic, id)).some((one) => isSame(one, purse));
    return purse.cards.length >= SMALLEST_PURSE && purse.cards.every(isShared);
  });
}

function isSame(a: Purse, b: Purse): boolean {
  return a.most === b.most && a.cards.join() === b.cards.join();
}

function countsIn(logic: Logic, { id, guard }: CardLogic): Purse[] {
  return (guard ? lapsingParts(guard) : []).flatMap((part) => {
    if (!('not' in part && 'atLeast' in part.not)) return [];
    const counted = atomsOf(part).flatMap((atom) =>
      'card' in atom ? atom.card : teachersOf(logic, atom.fact).flatMap(({ owner }) => owner?.id ?? []),
    );
    return { cards: [...new Set([id, ...counted])].sort(), most: part.not.atLeast };
  });
}
