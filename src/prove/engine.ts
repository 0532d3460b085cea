// The questions that both engines answer. Plays are written moves: `read x`, `choose x`, `wait`.
// An engine that runs out of its budget throws, and goes on from there when it is asked the same again.
import type { Condition } from '../model/bundle.js';

/** One part of a goal. All but `state` stay true once they are. */
export type GoalPart =
  | { read: string }
  | { fact: string }
  | { dealt: string }
  | { discarded: string }
  /** This side of a branch has applied. The card is null for the `start`. */
  | { side: { card: string | null; index: number; isElse: boolean } }
  | { evidence: Condition }
  /** The questions whose evidence holds are worth at least this much. */
  | { points: number }
  /** It holds as a lock would, after setup or after some move. */
  | { state: Condition };

/** Narrows a question. Hours are indexes into the case's `hours`. */
export interface Terms {
  /** Moves that have been made already, by id. */
  after?: readonly string[];
  byHour?: number;
  /** The goal must not be met before this hour. */
  notBefore?: number;
  /** Cards that are taken out of the box. */
  without?: readonly string[];
  /** Cards on which the move `read` is never used. They can still be taken or chosen. */
  neverPaid?: readonly string[];
  /** Where the goal is met, the investigation is over or `finish` is legal. */
  mayEnd?: boolean;
}

/** Every play to a goal pays at least `total`, whatever the budget: `need` of it on each group of `cards`. */
export interface LowerBound {
  total: number;
  parts: { cards: string[]; need: number }[];
}

/** An engine's work on one goal under some terms. A play leaves out `after`, and may have moves to spare. */
export interface Inquiry {
  /** Null if there is none. */
  findPlay(): string[] | null;
  /** A play that pays par. `known` meets the goal, and is given back if none is cheaper. */
  cheapest(known: readonly string[]): string[];
  canWinCostFree(): boolean;
  /**
   * A play that ends with this move, which soft-locks the goal there, or null if there is none.
   * `suspects` has every move that will be asked about, so that they can share their work.
   */
  findLock(move: string, suspects: readonly string[]): string[] | null;
}
