// Warnings for what breaks at the table, or is probably a slip, in a case that compiles. These rest on
// its logic alone, so they are part of its proof.
import type { Prover } from '../../prove/prover.js';
import type { Finding } from '../finding.js';
import { discardedPerson, newsDiscardsEvidence } from './discards.js';
import { lockedCardTaken } from './locked-card-taken.js';
import { hourWithoutNews, newsOutOfOrder } from './news.js';
import { overlappingHours } from './overlapping-hours.js';
import { paidCardDiscarded, paidCardFree } from './paid-cards.js';
import { answeredAtSetup, noSolution } from './solution.js';
import { unusedFact } from './unused-fact.js';

const LINTS: ((prover: Prover) => Finding[])[] = [
  noSolution,
  answeredAtSetup,
  unusedFact,
  discardedPerson,
  hourWithoutNews,
  newsOutOfOrder,
  overlappingHours,
  newsDiscardsEvidence,
  paidCardFree,
  paidCardDiscarded,
  lockedCardTaken,
];

export function lint(prover: Prover): Finding[] {
  return LINTS.flatMap((one) => one(prover));
}
