// All that `check` proves about one case. It depends on the logic and the cards' names, not on text.

import { analyzeCase, inPhase, type OnProgress } from '../prove/analysis.js';
import { Prover, solutionGoal } from '../prove/prover.js';
import type { CaseAnalysis } from '../prove/verdict.js';
import type { Finding } from './finding.js';
import { lint } from './lints/index.js';
import { nameOf } from './phrases.js';
import type { CaseSummary } from './report.js';
import type { Study } from './study.js';
import { constantBranches } from './verdicts/branches.js';
import { sortCards, unreachableCards } from './verdicts/reachability.js';
import { findDoors } from './verdicts/soft-locks.js';
import { unsolvable } from './verdicts/solvability.js';
import type { Doubts } from './verdicts/undecided.js';

export interface ProofJob extends Study {
  analyze: boolean;
}

/** Plain data, as its job is. */
export interface Proof {
  limit: number;
  findings: Finding[];
  doubts: Doubts;
  figures: Omit<CaseSummary, 'id' | 'title' | 'undecided'>;
  analysis?: CaseAnalysis;
}

export function proveCase({ kase, limit, analyze }: ProofJob, onProgress: OnProgress = () => {}): Proof {
  const prover = new Prover(kase, limit);
  const goal = solutionGoal(kase);
  const cards = inPhase(prover, () => sortCards(prover, onProgress));
  onProgress('the solution', 0, 1);
  prover.isReachable(goal);
  // Par fails no case, so it gets fewer states than the question whether there is a solution at all.
  const solution = prover.cheapest(goal, Math.ceil(limit / 2));
  const errors = inPhase(prover, () => [
    ...unreachableCards(prover, cards.unreachable),
    ...(solution.reachable === false ? [unsolvable(prover)] : []),
  ]);
  const doors = findDoors(prover, cards.reachable, onProgress);
  const branches = inPhase(prover, () => constantBranches(prover, cards.reachable));
  return {
    limit,
    findings: [...errors, ...doors.findings, ...branches.findings, ...inPhase(prover, () => lint(prover))],
    // It comes last, so that the findings are the same with it and without.
    analysis: analyze ? analyzeCase(prover, onProgress) : undefined,
    doubts: {
      cards: cards.undecided.map((card) => nameOf(kase, card)),
      solvability: solution.reachable === 'undecided',
      par: solution.reachable === true && solution.par === 'undecided',
      doors: doors.undecided,
      branches: branches.undecided,
      analysis: 0,
    },
    figures: {
      cards: kase.cards.length,
      investigationCards: Object.values(cards).flat().length,
      reachable: cards.reachable.length,
      hasSolution: goal.length > 0,
      par: goal.length > 0 ? solution.par : null,
      play: goal.length > 0 ? solution.play : undefined,
      actions: kase.actions,
      hours: kase.hours.length,
      softLocks: doors.findings.length,
    },
  };
}
