// Each engine decides what the other cannot, and nothing tells beforehand which. So they take turns,
// on shares that double, and the answer costs a small multiple of what the better one needs.
import { type Budget, OutOfStates } from './budget.js';

export type EngineName = 'search' | 'solver';

/** The search has these states to itself, since setting the solver up takes about as long. */
const HEAD_START = 3000;
const FIRST_SHARE = 1000;
const LEAST_SHARE = 30;

/** Shares out the states over a run of like questions. The engine that answers more of them gets more. */
export class Turns {
  private headStart = HEAD_START;
  private shareOfSearch = FIRST_SHARE;

  constructor(
    private readonly budget: Budget,
    private readonly engines: readonly EngineName[],
  ) {}

  /** No engine has lost a turn yet, so the next question goes as it would by itself. */
  get isFresh(): boolean {
    return this.headStart === HEAD_START;
  }

  /** The first answer that an engine gives. Each goes on from where its last turn ended. */
  take<T>(work: Record<EngineName, () => T>): T {
    const { budget } = this;
    const shares = { search: this.shareOfSearch, solver: FIRST_SHARE };
    const waiting = [...this.engines];
    for (let turn = 0, name = waiting.shift(); name; turn++, name = waiting.shift()) {
      if (waiting.length === 0) return work[name]();
      const before = budget.spent;
      const share = Math.max(shares[name], this.headStart);
      const answer = budget.within(share, work[name]);
      if (answer !== 'undecided') {
        if (turn > 0) this.favour(name);
        return answer;
      }
      const spent = budget.spent - before;
      this.headStart -= spent;
      if (budget.isSpent) break;
      // An engine that stops before its share is spent cannot take the question at all.
      if (spent >= share) waiting.push(name);
      shares[name] *= 2;
    }
    throw new OutOfStates();
  }

  private favour(name: EngineName): void {
    const share = name === 'search' ? 2 * this.shareOfSearch : this.shareOfSearch / 4;
    this.shareOfSearch = Math.max(LEAST_SHARE, Math.min(Math.ceil(share), HEAD_START));
  }
}
