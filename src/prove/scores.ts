// Which evidence can be had together: the best score, and the smallest set that cannot be.
import { logicOf } from '../model/logic/index.js';
import { keyOf } from './graph/keys.js';
import type { Goal, Prover } from './prover.js';

/** How many small sets to try before settling for a set from which nothing can be left out. */
const MOST_SMALL_SETS = 200;

/** Part of an unreachable goal that is unreachable too, and as small as could be shown. */
export function smallestClash(prover: Prover, goal: Goal): Goal {
  const isClash = (part: Goal) => prover.isReachable(part) === false;
  const single = goal.find((key) => isClash([key]));
  if (single) return [single];
  const clash = withoutSpareParts(goal, isClash);
  let tried = 0;
  for (let size = 2; size < clash.length; size++) {
    for (const part of subsets(goal, size)) {
      if (++tried > MOST_SMALL_SETS) return clash;
      if (isClash(part)) return part;
    }
  }
  return clash;
}

function withoutSpareParts(goal: Goal, isClash: (part: Goal) => boolean): Goal {
  let clash = goal;
  for (const key of goal) {
    const rest = clash.filter((other) => other !== key);
    if (isClash(rest)) clash = rest;
  }
  return clash;
}

function* subsets(items: Goal, size: number): Generator<string[]> {
  if (size === 0) yield [];
  for (let first = 0; size > 0 && first <= items.length - size; first++) {
    for (const rest of subsets(items.slice(first + 1), size - 1)) yield [items[first]!, ...rest];
  }
}

/** The most points that the evidence of a single play supports. */
export function bestScore(prover: Prover): number | 'undecided' {
  const points = new Map(
    logicOf(prover.kase).evidence.map(({ points }, index) => [keyOf.evidence(index), points]),
  );
  const worth = (goal: Goal) => goal.reduce((sum, key) => sum + points.get(key)!, 0);
  const open: Goal[] = [
    [...points.keys()].filter((key) => worth([key]) > 0 && prover.isReachable([key]) !== false),
  ];
  const seen = new Set<string>();
  // The best set that is left comes first. If it clashes, one question of the clash has to go.
  for (let goal = open.pop(); goal; goal = open.pop()) {
    const reachable = prover.isReachable(goal);
    if (reachable !== false) return reachable === true ? worth(goal) : reachable;
    for (const dropped of withoutSpareParts(goal, (part) => prover.isReachable(part) === false)) {
      const rest = goal.filter((key) => key !== dropped);
      if (!seen.has(rest.join(' '))) open.push(rest);
      seen.add(rest.join(' '));
    }
    open.sort((a, b) => worth(a) - worth(b));
  }
  return 0;
}
