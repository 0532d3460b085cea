// Every verdict on a case, over all of its inheritances.
import { analyzeCase, type OnProgress } from '../prove/analysis.js';
import type { Prover } from '../prove/prover.js';
import type { CaseAnalysis, Verdict } from '../prove/verdict.js';
import { type Provers, withCarried } from './provers.js';

export function analyzeAll(provers: Provers, onProgress?: OnProgress): CaseAnalysis {
  const own = analyzeCase(provers.all[0], onProgress);
  if (provers.logic.carry.length === 0) return own;
  const each = provers.all.map((prover, index) => {
    return { prover, ...(index === 0 ? own : analyzeCase(prover, onProgress)) };
  });
  const overAll = (pick: (analysis: CaseAnalysis) => Partial<Verdict> | undefined) =>
    merged(
      provers,
      each.map((one) => labelled(one.prover, pick(one) as Verdict)),
    );
  const unsolvable = each.filter(({ solution }) => solution.reachable === false);
  const scores = each.map(({ bestScore }) => bestScore).filter((score) => score !== 'undecided');
  const isScoreSure = provers.inheritances.isComplete && scores.length === each.length;
  return {
    id: own.id,
    cards: own.cards.map(({ id, number, kind, reachable }, index) => {
      return { id, number, kind, ...(reachable !== undefined && overAll(({ cards }) => cards[index])) };
    }),
    solution: {
      ...overAll(({ solution }) => solution),
      unsolvableWith: unsolvable.flatMap(({ prover }) => provers.inheritancesLike(prover)),
    },
    bestScore: isScoreSure ? Math.max(...scores) : 'undecided',
  };
}

function labelled(prover: Prover, verdict: Verdict): Verdict {
  const softLocks = verdict.softLocks.map((lock) => withCarried(prover, lock));
  return { ...(verdict.play ? withCarried(prover, verdict) : verdict), softLocks };
}

function merged(provers: Provers, verdicts: Verdict[]): Verdict {
  const locks = verdicts.flatMap(({ softLocks }) => softLocks);
  return {
    ...provers.bestOf(verdicts),
    softLocks: locks.filter((lock) => locks.find(({ by }) => by === lock.by) === lock),
    softLocksComplete: provers.inheritances.isComplete && verdicts.every((one) => one.softLocksComplete),
  };
}
