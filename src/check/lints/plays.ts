// Whether something that the sources allow ever happens in legal play. A lint stays silent unless a
// play is found, so a search that is cut short can lose a warning but never invent one.
import type { Condition } from '../../model/bundle.js';
import { atomsOf } from '../../model/conditions.js';
import type { Source } from '../../model/logic/index.js';
import { keyOf } from '../../prove/graph/keys.js';
import type { Goal, Prover, Terms } from '../../prove/prover.js';
import { nameOf } from '../phrases.js';
import { type Answer, type Provers, type Shown, withCarried } from '../provers.js';

/** A warning is not worth the effort that a verdict gets. */
const SHARE_OF_THE_LIMIT = 1 / 50;

export function statesForALint({ limit }: Prover): number {
  return Math.ceil(limit * SHARE_OF_THE_LIMIT);
}

export function findPlay(provers: Provers, goal: Goal, terms: Terms = {}): Shown | undefined {
  for (const prover of provers.all) {
    const found = prover.budget.within(statesForALint(prover), () => prover.reach(goal, terms));
    if (found !== 'undecided' && found.reachable === true) return withCarried(prover, { play: found.play });
  }
  return undefined;
}

export function isEverMet(provers: Provers, goal: Goal): Answer {
  return provers.some((prover) => prover.isReachable(goal, statesForALint(prover)));
}

/** The cards and facts of a condition that no play gets. */
export function namesOutOfReach(provers: Provers, condition: Condition): string[] {
  const names = atomsOf(condition).flatMap((atom) => {
    const [key, name] =
      'card' in atom
        ? [keyOf.read(atom.card), nameOf(provers.kase, atom.card)]
        : [keyOf.fact(atom.fact), `"${atom.fact}"`];
    return isEverMet(provers, [key]) === false ? name : [];
  });
  return [...new Set(names)];
}

/** The goal that an operation is carried out. */
export function keyOfSource({ owner, side }: Source): string {
  if (side) return keyOf.side(owner?.id ?? null, side.index, side.isElse);
  return owner ? keyOf.read(owner.id) : keyOf.start;
}
