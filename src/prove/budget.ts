/** Thrown to abandon a search. What it was looking for is then undecided. */
export class OutOfStates extends Error {}

/** The most states for one goal, unless the user raises it. */
export const DEFAULT_LIMIT = 200_000;
/** A state with a slice several times this large is that much more work, and counts as several. */
const NODES_IN_A_STATE = 100;

/** Counts states, never time, so that a verdict is the same on every machine. */
export class Budget {
  spent = 0;
  private stopAt = Number.POSITIVE_INFINITY;

  get isSpent(): boolean {
    return this.spent >= this.stopAt;
  }

  /** For the solver, which weighs its own steps: a state stands for about 20 microseconds of work. */
  spend(states: number): void {
    if (this.isSpent) throw new OutOfStates();
    this.spent += states;
  }

  /** One state of the search, which looks at this many nodes. */
  count(nodes: number): void {
    this.spend(Math.max(1, Math.floor(nodes / NODES_IN_A_STATE)));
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
