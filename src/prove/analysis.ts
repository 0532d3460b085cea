// Every verdict on a case, as `analyze` gives them.
import type { Card } from '../model/bundle.js';
import { inInvestigation } from '../model/cards.js';
import { keyOf } from './graph/keys.js';
import { type Cheapest, type Goal, type LockPlays, type Prover, solutionGoal } from './prover.js';
import { bestScore } from './scores.js';
import type { CaseAnalysis, Verdict } from './verdict.js';

/** Each phase may use this many times the limit for one goal. */
const GOALS_IN_A_PHASE = 2;

export type OnProgress = (phase: string, done: number, total: number) => void;

/** Gives some work its own share of the case's states. What it cannot finish is undecided. */
export function inPhase<T>(prover: Prover, work: () => T): T {
  return prover.budget.capped(GOALS_IN_A_PHASE * prover.limit, work);
}

export function analyzeCase(prover: Prover, onProgress: OnProgress = () => {}): CaseAnalysis {
  const { kase } = prover;
  const cards = kase.cards.filter(inInvestigation);
  const forEachCard = <T>(phase: string, work: (goal: Goal, card: Card) => T): Map<Card, T> => {
    const withProgress = (card: Card, done: number): [Card, T] => {
      onProgress(phase, done, cards.length);
      return [card, work([keyOf.read(card.id)], card)];
    };
    return new Map(inPhase(prover, () => cards.map(withProgress)));
  };
  const pars = forEachCard('par of each card', (goal) => prover.cheapest(goal));
  const shared: LockPlays = new Map();
  const verdicts = forEachCard('soft-locks of each card', (goal, card) =>
    withSoftLocks(prover, goal, pars.get(card)!, shared),
  );
  const solution = solutionGoal(kase);
  return {
    id: kase.id,
    cards: kase.cards.map((card) => ({
      id: card.id,
      number: card.number,
      kind: card.kind,
      ...verdicts.get(card),
    })),
    solution: inPhase(prover, () => withSoftLocks(prover, solution, prover.cheapest(solution))),
    bestScore: inPhase(prover, () => bestScore(prover)),
  };
}

function withSoftLocks(prover: Prover, goal: Goal, cheapest: Cheapest, shared?: LockPlays): Verdict {
  const { found, undecided } = prover.softLocks(goal, () => true, { shared });
  const softLocks = found.filter((lock, index) => found.findIndex(({ by }) => by === lock.by) === index);
  const isFound = (move: string) => softLocks.some(({ by }) => move.endsWith(` ${by}`));
  return { ...cheapest, softLocks, softLocksComplete: undecided.every(isFound) };
}
