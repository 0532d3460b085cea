import type { Case } from '../../../model/bundle.js';
import { byNumber } from '../../../model/cards.js';
import { atomsOf } from '../../../model/conditions.js';
import {
  type CardLogic,
  cardIn,
  cardsNamedBy,
  logicOf,
  type ScriptLogic,
} from '../../../model/logic/index.js';

/**
 * The ids of a case's cards in an order in which a reader can follow it: hour by hour, each after a card that
 * brings it into play, and where possible after all that its lock or its evidence names.
 */
export function playingOrder(kase: Case): string[] {
  const logic = logicOf(kase);
  const known = new Set<string>();
  const met = new Set<CardLogic>();
  const waiting: CardLogic[] = [];
  const meet = (card: CardLogic) => {
    if (met.has(card)) return;
    met.add(card);
    waiting.splice(waiting.findLastIndex((other) => hourOf(other) <= hourOf(card)) + 1, 0, card);
  };
  const follow = ({ operations }: ScriptLogic) => {
    for (const operation of operations) {
      if (operation.op === 'learn') for (const fact of operation.facts) known.add(fact);
      if (operation.op !== 'discard') for (const id of cardsNamedBy(operation)) meet(cardIn(logic, id));
    }
  };
  const isReady = ({ guard, lookUp }: CardLogic) => {
    const atoms = [guard, lookUp?.evidence].flatMap((condition) => (condition ? atomsOf(condition) : []));
    const names = atoms.map((atom) => ('fact' in atom ? atom.fact : atom.card));
    return [...names, ...(lookUp?.pair ?? [])].every((name) => known.has(name));
  };

  for (const card of logic.cards.filter(({ kind }) => kind === 'person')) meet(card);
  follow(logic.start);
  for (const card of logic.cards.filter(({ kind, lookUp }) => kind === 'news' || lookUp)) meet(card);
  const order: CardLogic[] = [];
  while (waiting.length > 0) {
    const [card] = waiting.splice(Math.max(0, waiting.findIndex(isReady)), 1) as [CardLogic];
    order.push(card);
    known.add(card.id);
    follow(card);
  }
  const others = [...logic.cards.filter((card) => !met.has(card)), ...logic.outside.toSorted(byNumber)];
  return [...order, ...others].map(({ id }) => id);
}

/** An hour's news comes before its visits, and a card with no hours before both. */
function hourOf({ time, kind }: CardLogic): number {
  return time ? time.from + (kind === 'news' ? 0 : 0.5) : -1;
}
