// Finds the move at which an unsolved play lost the solution: before it some play could still get all
// the evidence, and after it none. Once lost it stays lost, so the move can be searched for by halves.
import { type Goal, type Prover, solutionGoal } from '../../prove/prover.js';

export interface LostAt {
  /** Of the move in the play. */
  index: number;
  isSoftLock: boolean;
}

/** Plays that begin alike share their verdicts. */
interface Opening {
  isSolvable?: boolean;
  next: Map<string, Opening>;
}

/** There are thousands of questions, so each gets a part of the states that a verdict does. */
const SHARE_OF_LIMIT = 10;

export class LossFinder {
  private readonly goal: Goal;
  private readonly states: number;
  private readonly setUp: Opening = { isSolvable: true, next: new Map() };

  /** The case must be solvable. */
  constructor(private readonly prover: Prover) {
    this.goal = solutionGoal(prover.kase);
    this.states = Math.ceil(prover.limit / SHARE_OF_LIMIT);
  }

  /** The solution must be lost after the play. `isOver` says that its last move ended the investigation. */
  find(play: readonly string[], isOver = true): LostAt | 'undecided' {
    const openings = this.openingsOf(play);
    let solvable = openings.findLastIndex(({ isSolvable }) => isSolvable === true);
    let lost = openings.findIndex(({ isSolvable }, length) => isSolvable === false || length === play.length);
    while (lost - solvable > 1) {
      const length = Math.floor((solvable + lost) / 2);
      const isSolvable = this.prover.isReachableAfter(this.goal, play.slice(0, length), this.states);
      if (isSolvable === 'undecided') return isSolvable;
      Object.assign(openings[length] ?? {}, { isSolvable });
      if (isSolvable) solvable = length;
      else lost = length;
    }
    // A wait, a miss, and the move that ends the investigation, are never soft-locks.
    if ((isOver && lost === play.length) || !play[solvable]?.includes(' '))
      return { index: solvable, isSoftLock: false };
    const isOpen = this.prover.reachCostFree(this.goal, play.slice(0, lost), this.states);
    return isOpen === 'undecided' ? isOpen : { index: solvable, isSoftLock: !isOpen };
  }

  /** One for each length, from 0 to that of the play. */
  private openingsOf(play: readonly string[]): Opening[] {
    let last = this.setUp;
    const later = play.map((move) => {
      const opening = last.next.get(move) ?? { next: new Map() };
      last.next.set(move, opening);
      last = opening;
      return opening;
    });
    return [this.setUp, ...later];
  }
}
