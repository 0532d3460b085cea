// What the conditions of a case ask about.
import type { Condition } from '../model/bundle.js';
import { atomsOf, comparisonsOf } from '../model/conditions.js';
import { type Logic, perLogic } from '../model/logic/index.js';

function conditionsOf({ start, endsWhen, cards, evidence }: Logic): Condition[] {
  const onCards = cards.flatMap(({ guard, lookUp, branches }) => [guard, lookUp?.evidence, ...branches]);
  const all = [endsWhen, ...start.branches, ...onCards, ...evidence.map(({ condition }) => condition)];
  return all.filter((condition) => condition !== undefined);
}

export function namesIn(condition: Condition): string[] {
  const tokens = comparisonsOf(condition).flatMap((one) => ('token' in one ? one.token : []));
  return [...atomsOf(condition).map((atom) => ('fact' in atom ? atom.fact : atom.card)), ...tokens];
}

/** The facts, cards and tokens that some lock, branch, pair or evidence, or `endsWhen`, names. */
export const namesTested = perLogic((logic) => {
  const pairs = logic.cards.flatMap(({ lookUp }) => lookUp?.pair ?? []);
  return new Set([...conditionsOf(logic).flatMap(namesIn), ...pairs]);
});
