// A proof that every old play is still legal: the new rules are the old ones, beside cards, facts and
// tokens that an old play never has to touch. A lock may be lifted, and the budget may grow.
import {
  type CardLogic,
  cardIn,
  counterIn,
  type Logic,
  logicOf,
  type Operation,
  type ScriptLogic,
  sourcesOn,
} from '../../model/logic/index.js';
import type { Pairing } from './pairing.js';

export function onlyAdds(pairing: Pairing): boolean {
  const [before, after] = [logicOf(pairing.before), logicOf(pairing.after)];
  const kept = new Set([...pairing.names.values(), ...before.counters.map(({ id }) => id)]);
  const isSame = (old: unknown, current: unknown) => pairing.renamed(old) === JSON.stringify(current ?? null);
  const playsAlike = (old: CardLogic) => {
    const id = pairing.names.get(old.id);
    if (id === undefined) return false;
    const card = cardIn(after, id);
    const isLockLifted = card.guard === undefined && !isTestedUnasked(after, card);
    return (isLockLifted || isSame(old.guard, card.guard)) && isSame(rulesOf(old), rulesOf(card, kept));
  };
  const staysAside = (card: CardLogic) => !comesUnasked(after, card) || scriptOf(card, kept).length === 0;
  return (
    pairing.lostToSaves.size === 0 &&
    isBudgetKept(before, after) &&
    isSame(settingsOf(before), settingsOf(after, kept)) &&
    before.cards.every(playsAlike) &&
    after.cards.every((card) => kept.has(card.id) || staysAside(card))
  );
}

/** A save whose last action ended the investigation keeps the budget that it was played with. */
function isBudgetKept(before: Logic, after: Logic): boolean {
  const [old, current] = [before, after].map((logic) => counterIn(logic, 'actions')?.start);
  return old === current || (old !== undefined && current !== undefined && current > old);
}

/** With `kept`, whatever else it names is left out. */
function settingsOf(logic: Logic, kept?: Set<string>): unknown {
  const { cards, outside, piles, evidence, facts, counters, start, ...rest } = logic;
  const isKept = ({ id }: { id: string }) => kept?.has(id) ?? true;
  const news = cards.filter((card) => card.kind === 'news' && isKept(card)).map(({ id }) => id);
  const others = counters.filter((counter) => counter.id !== 'actions' && isKept(counter));
  return [rest, others, scriptOf(start, kept), news];
}

function rulesOf(card: CardLogic, kept?: Set<string>): unknown {
  return [card.kind, card.time, card.price, card.lookUp?.hasCode, card.lookUp?.pair, scriptOf(card, kept)];
}

function scriptOf({ operations, branches }: ScriptLogic, kept?: Set<string>): unknown[] {
  return operations.flatMap((operation) => {
    const { op, side } = operation;
    const operands = operandsOf(operation, (name) => kept?.has(name) ?? true);
    return operands.length > 0 ? [[op, operands, side && [branches[side.index], side.isElse]]] : [];
  });
}

function operandsOf(operation: Operation, isKept: (name: string) => boolean): unknown[] {
  switch (operation.op) {
    case 'learn':
      return operation.facts.filter(isKept);
    case 'gain':
    case 'lose':
      return isKept(operation.counter) ? [operation.counter, operation.amount] : [];
    case 'discard':
    case 'open':
      return operation.piles
        .map(({ cards, top }) => ({ cards: cards.filter(isKept), top: top && isKept(top) ? top : undefined }))
        .filter(({ cards }) => cards.length > 0);
    case 'take':
      return operation.cards.filter(isKept);
    // Even a new option matters: it keeps a choice from lapsing.
    case 'choose':
      return operation.cards;
  }
}

/** Its lock decides what happens to players, and not only what they may do. */
function isTestedUnasked(logic: Logic, { id, kind }: CardLogic): boolean {
  return kind === 'news' || sourcesOn(logic, { card: id }, 'choose').length > 0;
}

function comesUnasked(logic: Logic, { id, kind }: CardLogic): boolean {
  const ways = sourcesOn(logic, { card: id }, 'take', 'open');
  return kind === 'news' || ways.some((way) => way.op === 'take' || way.piles.some(({ top }) => top === id));
}
