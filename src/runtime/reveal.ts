// What cards do: revealing a card, and applying its effects.
import type { Card, Case, Condition, Effects, Script, Target } from '../model/bundle.js';
import { indexOf } from '../model/cards.js';
import { holds } from '../model/conditions.js';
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

export function isGone(table: Table, id: string): boolean {
  return table.read.has(id) || table.discarded.has(id);
}

export function reveal(kase: Case, table: Table, card: Card): void {
  if (isGone(table, card.id)) return;
  table.read.add(card.id);
  runScript(kase, table, card);
}

/** The card that takes the last action teaches its facts, and does nothing else. */
export function revealLast(table: Table, card: Card): void {
  table.read.add(card.id);
  learn(table, gather(table, card));
}

/** Keeps its own stack, because a chain of cards that take each other can be thousands long. */
export function runScript(kase: Case, table: Table, script: Script): void {
  const running = [applyEffects(kase, table, gather(table, script))];
  for (let current = running.at(-1); current; current = running.at(-1)) {
    const next = current.next();
    if (next.done) {
      running.pop();
    } else if (!isGone(table, next.value.id)) {
      table.read.add(next.value.id);
      running.push(applyEffects(kase, table, gather(table, next.value)));
    }
  }
}

function gather(table: Table, script: Script): Effects[] {
  const sides = script.branches.map((branch) => (isTrue(table, branch.if) ? branch.effects : branch.else));
  return [script.effects, ...sides.filter((side) => side !== undefined)];
}

function learn(table: Table, gathered: Effects[]): void {
  for (const effects of gathered) {
    for (const fact of effects.learn ?? []) table.facts.add(fact);
  }
}

/** Applies effects kind by kind, and yields each card that must be revealed before it goes on. */
function* applyEffects(kase: Case, table: Table, gathered: Effects[]): Generator<Card> {
  const index = indexOf(kase);
  learn(table, gathered);
  for (const { gain } of gathered) {
    if (gain) table.discs = Math.min(kase.discs.supply, table.discs + gain.discs);
  }
  for (const { discard = [] } of gathered) {
    for (const card of discard.flatMap((target) => index.cardsOf(target))) table.discarded.add(card.id);
  }
  for (const { open = [] } of gathered) yield* deal(kase, table, open);
  for (const { take = [] } of gathered) yield* take.map((id) => index.card(id));
  for (const { choose } of gathered) {
    if (choose) table.choices.push([...choose]);
  }
}

function* deal(kase: Case, table: Table, targets: Target[]): Generator<Card> {
  const index = indexOf(kase);
  for (const target of targets) {
    for (const card of index.cardsOf(target)) table.dealt.add(card.id);
    const top = index.topOf(target);
    if (top) yield top;
  }
}
