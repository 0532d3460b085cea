// Warnings for what breaks at the table, or is probably a slip, in a case that compiles. These rest on
// its logic alone, so they are part of its proof.

import type { Finding } from '../finding.js';
import type { Provers } from '../provers.js';
import { discardedPerson, newsDiscardsEvidence } from './discards.js';
import { deadTake, paidCardIdle } from './idle-effects.js';
import { lockedCardTaken } from './locked-card-taken.js';
import { hourWithoutNews, newsOutOfOrder } from './news.js';
import { overlappingHours } from './overlapping-hours.js';
import { paidCardDiscarded, paidCardFree } from './paid-cards.js';
import { idleEnding, idlePenalty, unusedFact, unusedToken } from './pointless.js';
import { answeredAtSetup, noSolution } from './solution.js';

const LINTS: ((provers: Provers) => Finding[])[] = [
  noSolution,
  answeredAtSetup,
  unusedFact,
  unusedToken,
  idleEnding,
  idlePenalty,
  discardedPerson,
  hourWithoutNews,
  newsOutOfOrder,
  overlappingHours,
  newsDiscardsEvidence,
  paidCardFree,
  paidCardDiscarded,
  lockedCardTaken,
  deadTake,
  paidCardIdle,
];

export function lint(provers: Provers): Finding[] {
  return LINTS.flatMap((one) => one(provers));
}
