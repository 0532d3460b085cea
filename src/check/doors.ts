// One finding for each card that soft-locks something that matters.
import type { Severity } from '../diagnostics/catalogue/entry.js';
import type { Card } from '../model/bundle.js';
import { inPhase, type OnProgress } from '../prove/analysis.js';
import { keyOf } from '../prove/graph.js';
import { type Goal, type Prover, solutionGoal } from '../prove/prover.js';
import type { SoftLock } from '../prove/verdict.js';
import type { Finding } from './finding.js';
import { listCards } from './phrases.js';
import { whyLocked } from './why-locked.js';

export interface Doors {
  findings: Finding[];
  /** The moves for which the search could not rule out a soft-lock, by what they might lock. */
  undecided: { essential: Set<string>; solution: Set<string>; others: Set<string> };
}

/** The worst that a card is known to do. */
interface Door extends SoftLock {
  goal: Goal;
  severity: Severity;
  rank: number;
}

/** Every suspect gets a short try first, so that one hard move cannot use up the states of the rest. */
const SHARES_OF_LIMIT = [50, 1];

const isRead = (move: string) => move.startsWith('read ');
const goalOf = (card: Card): Goal => [keyOf.read(card.id)];

export function findDoors(prover: Prover, reachable: Card[], onProgress: OnProgress): Doors {
  const doors = new Map<string, Door>();
  const outranks = (move: string, rank: number) => rank > (doors.get(move.split(' ')[1] ?? '')?.rank ?? 0);

  /** Looks only at moves of cards that are not known to do as much harm already. */
  const search = (goals: Goal[], severity: Severity, rank: number, isAsked = (_move: string) => true) => {
    const matters = (move: string) => isAsked(move) && outranks(move, rank);
    let undecided: string[] = [];
    for (const share of SHARES_OF_LIMIT) {
      undecided = goals.flatMap((goal, done) => {
        onProgress('soft-locks', done, goals.length);
        const locks = prover.softLocks(goal, matters, Math.ceil(prover.limit / share));
        for (const lock of locks.found) doors.set(lock.by, { ...lock, goal, severity, rank });
        return locks.undecided;
      });
      if (undecided.length === 0) break;
    }
    return undecided.filter(matters);
  };

  const solution = [solutionGoal(prover.kase)];
  const essential = inPhase(prover, () =>
    search(reachable.filter((card) => card.essential).map(goalOf), 'error', 4),
  );
  const ofSolution = inPhase(prover, () => [
    ...search(solution, 'warning', 3, isRead),
    ...search(solution, 'note', 2, (move) => !isRead(move)),
  ]);
  const others = inPhase(prover, () => search(reachable.map(goalOf), 'note', 1, isRead));
  return {
    findings: inPhase(prover, () => [...doors.values()].map((door) => report(prover, door, reachable))),
    undecided: { essential: new Set(essential), solution: new Set(ofSolution), others: new Set(others) },
  };
}

function report(prover: Prover, { by, play, goal, severity }: Door, reachable: Card[]): Finding {
  const isLost = (other: Goal) => other.join() === goal.join() || prover.isLostBy(other, play);
  // To lose other cards is what a choice is for, so those go unmentioned.
  const mentioned = isRead(play.at(-1) ?? '') ? reachable : reachable.filter((card) => card.essential);
  const cards = mentioned.filter((card) => isLost(goalOf(card)));
  const [essential, others] = [
    cards.filter((card) => card.essential),
    cards.filter((card) => !card.essential),
  ];
  const losses = [
    essential.length > 0 && `the essential ${listCards(essential)} can never be read`,
    isLost(solutionGoal(prover.kase)) && 'the case cannot be solved',
    others.length > 0 && `${listCards(others)} can never be read`,
  ];
  const { text, hint, path } = whyLocked(prover, goal, play);
  const message = `${text}: after it ${losses.filter(Boolean).join(', and ')}.`;
  const ifIntended = severity === 'error' ? '' : ' If it is meant to be a trap, add "allow: soft-lock".';
  return { code: 'soft-lock', severity, subject: by, path, message, hint: hint + ifIntended, play };
}
