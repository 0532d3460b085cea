// All that `check` proves about one case. It depends on the logic and the cards' names, not on text.
import type { OnProgress } from '../prove/analysis.js';
import type { CaseAnalysis } from '../prove/verdict.js';
import { analyzeAll } from './analysis.js';
import { namesIn } from './conditions.js';
import type { Finding } from './finding.js';
import type { Inheritances } from './inheritances.js';
import { lint } from './lints/index.js';
import { nameOf } from './phrases.js';
import { Provers } from './provers.js';
import type { CaseSummary, Judgement } from './report.js';
import type { Study } from './study.js';
import { constantBranches } from './verdicts/branches.js';
import { type Claim, judge } from './verdicts/expectations.js';
import { sortCards, unreachableCards } from './verdicts/reachability.js';
import { findDoors } from './verdicts/soft-locks.js';
import { unsolvable } from './verdicts/solvability.js';
import type { Doubts } from './verdicts/undecided.js';

export interface ProofJob extends Study {
  claims: Claim[];
  analyze: boolean;
}

/** Plain data, as its job is. */
export interface Proof {
  limit: number;
  inheritances: Inheritances;
  findings: Finding[];
  /** One for each claim. */
  judgements: Judgement[];
  doubts: Doubts;
  figures: Omit<CaseSummary, 'id' | 'title' | 'undecided'>;
  analysis?: CaseAnalysis;
}

export function proveCase(job: ProofJob, onProgress: OnProgress = () => {}): Proof {
  const { kase, limit, claims, analyze } = job;
  const provers = Provers.of(
    job,
    claims.flatMap((claim) => (claim.kind === 'par' ? [] : namesIn(claim.condition))),
  );
  const cards = provers.inPhase(() => sortCards(provers, onProgress));
  onProgress('the solution', 0, 1);
  const solvable = provers.all.map((prover) => prover.isReachable(provers.solution));
  const failing = provers.all.filter((_, index) => solvable[index] === false);
  // Par fails no case, so it gets fewer states than the question whether there is a solution at all.
  const { par, carried } = solvable.every((answer) => answer === 'undecided')
    ? { par: 'undecided' as const }
    : provers.cheapest(provers.solution, Math.ceil(limit / 2));
  const hasSolution = provers.solution.length > 0;
  const play = hasSolution ? provers.proverFor(carried ?? []).tracePlay(provers.solution) : undefined;
  const errors = provers.inPhase(() => [
    ...unreachableCards(provers, cards),
    ...unsolvable(provers, job.earlier, failing),
  ]);
  const doors = findDoors(provers, cards, onProgress);
  const branches = provers.inPhase(() => constantBranches(provers, cards.reachable));
  return {
    limit,
    inheritances: provers.inheritances,
    findings: [...errors, ...doors.findings, ...branches.findings, ...provers.inPhase(() => lint(provers))],
    judgements: claims.map((claim) => judge(provers, claim)),
    // It comes last, so that the findings are the same with it and without.
    analysis: analyze ? analyzeAll(provers, onProgress) : undefined,
    doubts: {
      inheritances: !provers.inheritances.isComplete,
      cards: cards.undecided.map((card) => nameOf(kase, card)),
      solvability: solvable.includes('undecided'),
      par: solvable.includes(true) && par === 'undecided',
      doors: doors.undecided,
      branches: branches.undecided,
      analysis: 0,
    },
    figures: {
      cards: kase.cards.length,
      investigationCards: provers.logic.cards.length - kase.earlierPersons.length,
      reachable: cards.reachable.length,
      hasSolution,
      par: hasSolution ? par : null,
      play,
      ...(carried && { carried }),
      ...(solvable.includes(false) && solvable.includes(true) && { isPartlyUnsolvable: true }),
      actions: kase.actions,
      hours: kase.hours.length,
      softLocks: doors.findings.length,
    },
  };
}
