// What cards do: revealing a card, and carrying out its operations.
import type { Condition } from '../model/bundle.js';
import { compare, holds } from '../model/conditions.js';
import {
  cardIn,
  counterIn,
  type Logic,
  type Operation,
  type Pile,
  type ScriptLogic,
  type TokenCounter,
  tokenOf,
} from '../model/logic/index.js';
import type { Table } from './state.js';

export function isFaceUp(table: Table, id: string): boolean {
  return table.read.has(id) && !table.discarded.has(id);
}

export function isTrue(table: Table, condition: Condition | undefined): boolean {
  if (!condition) return true;
  return holds(condition, (leaf) => {
    if ('fact' in leaf) return table.facts.has(leaf.fact);
    if ('card' in leaf) return isFaceUp(table, leaf.card);
    if ('token' in leaf) return compare(table.tokens?.[leaf.token] ?? 0, leaf.sign, leaf.value);
    // The `start` comes before the first hour begins, and counts as that hour.
    return compare(table.hour ?? 0, leaf.sign, leaf.hour);
  });
}

/** Evidence differs from a lock in that a card still counts once it is discarded. It holds no comparison. */
export function supports(table: Table, evidence: Condition): boolean {
  return holds(evidence, (leaf) =>
    'fact' in leaf ? table.facts.has(leaf.fact) : 'card' in leaf && table.read.has(leaf.card),
  );
}

export function held(table: Table, counter: 'discs' | TokenCounter): number {
  return counter === 'discs' ? table.discs : (table.tokens?.[tokenOf(counter)] ?? 0);
}

/** A counter stays between zero and its supply. */
export function addTo(logic: Logic, table: Table, counter: 'discs' | TokenCounter, amount: number): void {
  const count = Math.max(0, Math.min(held(table, counter) + amount, counterIn(logic, counter)?.supply ?? 0));
  if (counter === 'discs') table.discs = count;
  else if (table.tokens) table.tokens[tokenOf(counter)] = count;
}

export function reveal(logic: Logic, table: Table, id: string): void {
  if (markRead(table, id)) runScript(logic, table, cardIn(logic, id));
}

/** The card that takes the last action teaches its facts, and does nothing else. */
export function revealLast(logic: Logic, table: Table, id: string): void {
  markRead(table, id);
  const { branches, operations } = cardIn(logic, id);
  runScript(logic, table, { branches, operations: operations.filter(({ op }) => op === 'learn') });
}

/** False if the card is read or discarded already. */
function markRead(table: Table, id: string): boolean {
  if (table.read.has(id) || table.discarded.has(id)) return false;
  table.read.add(id);
  return true;
}

/** Keeps its own stack, because a chain of cards that take each other can be thousands long. */
export function runScript(logic: Logic, table: Table, script: ScriptLogic): void {
  const running = [carryOut(logic, table, script)];
  for (let current = running.at(-1); current; current = running.at(-1)) {
    const next = current.next();
    if (next.done) running.pop();
    else if (markRead(table, next.value)) running.push(carryOut(logic, table, cardIn(logic, next.value)));
  }
}

/** Yields each card that must be revealed before it goes on. */
function* carryOut(logic: Logic, table: Table, { branches, operations }: ScriptLogic): Generator<string> {
  const outcomes = branches.map((branch) => isTrue(table, branch));
  for (const operation of operations) {
    const { side } = operation;
    if (!side || outcomes[side.index] !== side.isElse) yield* apply(logic, table, operation);
  }
}

/** Returns the cards to reveal. */
function apply(logic: Logic, table: Table, operation: Operation): Iterable<string> {
  switch (operation.op) {
    case 'learn':
      for (const fact of operation.facts) table.facts.add(fact);
      return [];
    case 'gain':
      addTo(logic, table, operation.counter, operation.amount);
      return [];
    case 'lose':
      addTo(logic, table, operation.counter, -operation.amount);
      return [];
    case 'discard':
      for (const id of operation.piles.flatMap((pile) => pile.cards)) table.discarded.add(id);
      return [];
    case 'open':
      return deal(table, operation.piles);
    case 'take':
      return operation.cards;
    case 'choose':
      table.choices.push([...operation.cards]);
      return [];
  }
}

function* deal(table: Table, piles: Pile[]): Generator<string> {
  for (const { cards, top } of piles) {
    for (const id of cards) table.dealt.add(id);
    if (top !== undefined) yield top;
  }
}
