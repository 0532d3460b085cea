// What cards do: revealing a card, and carrying out its operations.
import type { Condition } from '../model/bundle.js';
import { holds } from '../model/conditions.js';
import {
  cardIn,
  counterIn,
  type Logic,
  type Operation,
  type Pile,
  type ScriptLogic,
} from '../model/logic/index.js';
import type { Table } from './state.js';

export function isTrue(table: Table, condition: Condition | undefined): boolean {
  if (!condition) return true;
  return holds(condition, (atom) =>
    'fact' in atom
      ? table.facts.has(atom.fact)
      : table.read.has(atom.card) && !table.discarded.has(atom.card),
  );
}

/** Evidence differs from a lock in that a card still counts once it is discarded. */
export function supports(table: Table, evidence: Condition): boolean {
  return holds(evidence, (atom) => ('fact' in atom ? table.facts.has(atom.fact) : table.read.has(atom.card)));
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
      table.discs = Math.min(counterIn(logic, 'discs')?.supply ?? 0, table.discs + operation.amount);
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
