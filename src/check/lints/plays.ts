// Whether something that the sources allow ever happens in legal play. A lint stays silent unless a
// play is found, so a search that is cut short can lose a warning but never invent one.
import type { Source } from '../../model/logic/index.js';
import { keyOf } from '../../prove/graph/graph.js';
import type { Goal, Prover, Terms } from '../../prove/prover.js';

/** A warning is not worth the effort that a verdict gets. */
const SHARE_OF_THE_LIMIT = 1 / 50;

export function findPlay(prover: Prover, goal: Goal, terms: Terms = {}): string[] | undefined {
  const states = Math.ceil(prover.limit * SHARE_OF_THE_LIMIT);
  const found = prover.budget.within(states, () => prover.reach(goal, terms));
  return found !== 'undecided' && found.reachable === true ? found.play : undefined;
}

/** The goal that an operation is carried out. */
export function keyOfSource({ owner, side }: Source): string {
  if (side) return keyOf.side(owner?.id ?? null, side.index, side.isElse);
  return owner ? keyOf.read(owner.id) : keyOf.start;
}
