// One finding for each card that soft-locks something that matters.
import type { Severity } from '../../diagnostics/catalogue/entry.js';
import type { CardLogic } from '../../model/logic/index.js';
import type { OnProgress } from '../../prove/analysis.js';
import { keyOf } from '../../prove/graph/keys.js';
import { type Goal, type LockPlays, type Prover, solutionGoal } from '../../prove/prover.js';
import type { SoftLock } from '../../prove/verdict.js';
import type { Finding } from '../finding.js';
import { listCards } from '../phrases.js';
import { type Provers, withCarried } from '../provers.js';
import type { Reachability } from './reachability.js';
import { whyLocked } from './why-locked.js';

export interface Doors {
  findings: Finding[];
  /** The moves for which the search could not rule out a soft-lock, by what they might lock. */
  undecided: { essential: string[]; solution: string[]; others: string[] };
}

/** One kind of harm: the goals that are lost, and the moves that count. */
interface Harm {
  prover: Prover;
  /** A lower rank is worse. */
  rank: number;
  goals: Goal[];
  isAsked: (move: string) => boolean;
  severity: Severity;
  of: keyof Doors['undecided'];
}

/** The worst that a card is known to do. */
interface Door extends SoftLock {
  prover: Prover;
  goal: Goal;
  severity: Severity;
  rank: number;
}

/** Every suspect gets a short try first, so that one hard move cannot use up the states of the rest. */
const SHARES_OF_LIMIT = [100, 1];
/** The solver needs more than a short try to learn the way to the solution, and is quick on the moves after. */
const SHARE_IN_RESERVE = 10;
/** A larger case needs all of its states for the short tries. */
const MOST_CARDS_FOR_A_RESERVE = 300;

const isRead = (move: string) => move.startsWith('read ');
const goalOf = (card: CardLogic): Goal => [keyOf.read(card.id)];

export function findDoors(
  provers: Provers,
  { reachableBy }: Reachability,
  onProgress: OnProgress = () => {},
): Doors {
  const search = new DoorSearch(onProgress);
  const harms = [...reachableBy]
    .flatMap(([prover, cards]) => harmsOf(prover, cards))
    .sort((a, b) => a.rank - b.rank);
  let open: string[][] = [];
  provers.inPhase(() => {
    for (const share of SHARES_OF_LIMIT) {
      open = harms.map((harm) => search.run(harm, Math.ceil(provers.limit / share), share === 1));
      open = harms.map(({ rank }, index) => open[index]?.filter((move) => !search.isKnown(move, rank)) ?? []);
      if (open.flat().length === 0) break;
    }
  });
  const undecidedOf = (of: Harm['of']) => [
    ...new Set(open.filter((_, index) => harms[index]?.of === of).flat()),
  ];
  return {
    findings: provers.inPhase(() =>
      [...search.doors.values()].map((door) => report(door, reachableBy.get(door.prover) ?? [])),
    ),
    undecided: {
      essential: undecidedOf('essential'),
      solution: undecidedOf('solution'),
      others: undecidedOf('others'),
    },
  };
}

function harmsOf(prover: Prover, reachable: CardLogic[]): Harm[] {
  const essential = reachable.filter((card) => card.essential);
  const leaders = reachable.filter((card) => !prover.isFollower(card.id));
  const solution = [solutionGoal(prover.kase)];
  const harms: Omit<Harm, 'prover' | 'rank'>[] = [
    { goals: essential.map(goalOf), isAsked: () => true, severity: 'error', of: 'essential' },
    { goals: solution, isAsked: isRead, severity: 'warning', of: 'solution' },
    { goals: solution, isAsked: (move) => !isRead(move), severity: 'note', of: 'solution' },
    { goals: leaders.map(goalOf), isAsked: isRead, severity: 'note', of: 'others' },
  ];
  return harms.map((harm, rank) => ({ ...harm, prover, rank }));
}

function reserveOf({ kase, limit }: Prover): number {
  return kase.cards.length > MOST_CARDS_FOR_A_RESERVE ? 0 : limit / SHARE_IN_RESERVE;
}

class DoorSearch {
  /** By the card that shuts it. */
  readonly doors = new Map<string, Door>();
  private readonly shared = new Map<Prover, LockPlays>();

  constructor(private readonly onProgress: OnProgress) {}

  /**
   * Looks only at moves of cards that are not known to do as much harm, and gives those left undecided.
   * A move that is too hard for one goal is so for most, so it waits for the next try if there is one.
   */
  run({ prover, rank, goals, isAsked, severity, of }: Harm, states: number, isLastTry: boolean): string[] {
    const shared = this.shared.get(prover) ?? new Map();
    this.shared.set(prover, shared);
    const undecided = new Set<string>();
    const reserve = of === 'solution' && !isLastTry ? reserveOf(prover) : 0;
    const matters = (move: string) =>
      isAsked(move) && !this.isKnown(move, rank) && (isLastTry || !undecided.has(move));
    for (const [done, goal] of goals.entries()) {
      this.onProgress('soft-locks', done, goals.length);
      const locks = prover.softLocks(goal, matters, { states, reserve, shared });
      for (const lock of locks.found) this.doors.set(lock.by, { ...lock, prover, goal, severity, rank });
      for (const move of locks.undecided) undecided.add(move);
    }
    return [...undecided];
  }

  isKnown(move: string, rank: number): boolean {
    const door = this.doors.get(move.split(' ')[1] ?? '');
    return door !== undefined && door.rank <= rank;
  }
}

function report({ prover, by, play, goal, severity }: Door, reachable: CardLogic[]): Finding {
  const isProved = (other: Goal) => other.join() === goal.join();
  // To lose other cards is what a choice is for, so those go unmentioned.
  const mentioned = isRead(play.at(-1) ?? '') ? reachable : reachable.filter((card) => card.essential);
  const lost = new Set(prover.cardsLostBy(mentioned, play));
  const cards = mentioned.filter((card) => lost.has(card) || isProved(goalOf(card)));
  const solution = solutionGoal(prover.kase);
  const [essential, others] = [
    cards.filter((card) => card.essential),
    cards.filter((card) => !card.essential),
  ];
  const losses = [
    essential.length > 0 && `the essential ${listCards(prover.kase, essential)} can never be read`,
    (isProved(solution) || prover.isLostBy(solution, play)) && 'the case cannot be solved',
    others.length > 0 && `${listCards(prover.kase, others)} can never be read`,
  ];
  const { text, hint, ...rest } = whyLocked(prover, goal, play);
  const message = `${text}: after it ${losses.filter(Boolean).join(', and ')}.`;
  const ifIntended = severity === 'error' ? '' : ' If it is meant to be a trap, add "allow: soft-lock".';
  return withCarried(prover, {
    code: 'soft-lock' as const,
    severity,
    subject: by,
    message,
    hint: hint + ifIntended,
    play,
    ...rest,
  });
}
