// What the prover is asked, and what it answers.
import type { Case } from '../model/bundle.js';
import { logicOf } from '../model/logic/index.js';
import { keyOf } from './graph/keys.js';
import type { SoftLock, Verdict } from './verdict.js';

/** The keys of nodes (see `keyOf`) that must all hold. */
export type Goal = readonly string[];

export function solutionGoal(kase: Case): Goal {
  return logicOf(kase).evidence.map((_, index) => keyOf.evidence(index));
}

export type Reach = { reachable: true; play: string[] } | { reachable: false | 'undecided' };
export type Cheapest = Pick<Verdict, 'reachable' | 'par' | 'play'>;

export interface SoftLocks {
  /** A card is listed twice if both reading and choosing it lock the goal. */
  found: SoftLock[];
  /** The moves that the search could not decide. */
  undecided: string[];
}
