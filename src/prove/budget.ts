/** Thrown to abandon a search. What it was looking for is then undecided. */
export class OutOfStates extends Error {}

/** The most states for one goal, unless the user raises it. */
export const DEFAULT_LIMIT = 100_000;
/** A state with a larger slice than this is more work, and counts as several. */
const NODES_IN_A_STATE = 200;

/** Counts states, never time, so that a verdict is the same on every machine. */
export class Budget {
  spent = 0;
  private stopAt = Number.POSITIVE_INFINITY;

  count(nodes: number): void {
    this.spent += nodes > NODES_IN_A_STATE ? Math.ceil(nodes / NODES_IN_A_STATE) : 1;
    if (this.spent > this.stopAt) throw new OutOfStates();
  }

  /** Runs some work with at most `states` more states, and no more than any enclosing call allows. */
  capped<T>(states: number, work: () => T): T {
    const outer = this.stopAt;
    this.stopAt = Math.min(outer, this.spent + states);
    try {
      return work();
    } finally {
      this.stopAt = outer;
    }
  }

  /** The same for a search, which is undecided if it runs out. */
  within<T>(states: number, search: () => T): T | 'undecided' {
    try {
      return this.capped(states, search);
    } catch (error) {
      if (error instanceof OutOfStates) return 'undecided';
      throw error;
    }
  }
}
