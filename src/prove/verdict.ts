export interface SoftLock {
  /** The id of the card whose reading shuts the door. */
  by: string;
  /** Ends with the move that reads `by`. */
  play: string[];
  /** The carried facts that the play starts with, if there are any. */
  carried?: string[];
}

export interface Verdict {
  reachable: boolean | 'undecided';
  /** Null when unreachable. */
  par: number | null | 'undecided';
  /** Meets the goal, and pays exactly `par` where that is decided. */
  play?: string[];
  carried?: string[];
  /** Of the solution, in a pack with carried facts: the inheritances under which no play meets it. */
  unsolvableWith?: string[][];
  softLocks: SoftLock[];
  /** False where the search could not rule out more. */
  softLocksComplete: boolean;
}

/** Every verdict on one case. */
export interface CaseAnalysis {
  id: string;
  /** Cards outside the investigation have no verdict. */
  cards: ({ id: string; number: string; kind: string } & Partial<Verdict>)[];
  solution: Verdict;
  bestScore: number | 'undecided';
}
