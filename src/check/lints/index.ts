// Warnings for what breaks at the table, or is probably a slip, in a case that compiles.
import type { CompiledCase } from '../../compile/compiled.js';
import type { Diagnostic } from '../../diagnostics/diagnostic.js';
import type { Prover } from '../../prove/prover.js';
import { answeredAtSetup } from './answered-at-setup.js';
import { discardedPerson } from './discarded-person.js';
import { hourWithoutNews } from './hour-without-news.js';
import type { Lint } from './lint.js';
import { lockedCardTaken } from './locked-card-taken.js';
import { newsDiscardsEvidence } from './news-discards-evidence.js';
import { newsOutOfOrder } from './news-out-of-order.js';
import { noSolution } from './no-solution.js';
import { overlappingHours } from './overlapping-hours.js';
import { paidCardDiscarded } from './paid-card-discarded.js';
import { paidCardFree } from './paid-card-free.js';
import { unmentionedPerson } from './unmentioned-person.js';
import { unusedFact } from './unused-fact.js';

const LINTS: Lint[] = [
  noSolution,
  answeredAtSetup,
  unusedFact,
  unmentionedPerson,
  discardedPerson,
  hourWithoutNews,
  newsOutOfOrder,
  overlappingHours,
  newsDiscardsEvidence,
  paidCardFree,
  paidCardDiscarded,
  lockedCardTaken,
];

export function lint(compiled: CompiledCase, prover: Prover): Diagnostic[] {
  return LINTS.flatMap((one) => one(compiled, prover)).map((found) => ({
    ...found,
    case: compiled.model.id,
  }));
}
