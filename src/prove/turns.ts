// Each engine decides what the other cannot, and nothing tells beforehand which. So they take turns,
// on shares that double, and the answer costs a small multiple of what the better one needs.
import { OutOfStates } from './budget.js';
import type { SearchSpace } from './search/space.js';

export type EngineName = 'search' | 'solver';

/** The search has these states to itself, since the solver's first formula takes about as long. */
const HEAD_START = { least: 1200, forEachNode: 4 };
const SHARE_OF_SOLVER = 2000;
const SHARE_OF_SEARCH = { first: 1000, most: 16_000, leastForEachNode: 0.1 };

/** Shares out the states over a run of like questions. The engine that answers more of them gets more. */
export class Turns {
  private shareOfSearch = SHARE_OF_SEARCH.first;
  /** The states of turns that ended without an answer. */
  private lost = 0;

  constructor(
    private readonly space: SearchSpace,
    private readonly engines: readonly EngineName[],
  ) {}

  /** No engine has lost a turn yet, so the next question goes as it would by itself. */
  get isFresh(): boolean {
    return this.lost === 0;
  }

  /** The first answer that an engine gives. Each goes on from where its last turn ended. */
  take<T>(work: Record<EngineName, () => T>, isNewToSolver: boolean): T {
    const { budget, net } = this.space;
    const headStart = Math.max(HEAD_START.least, HEAD_START.forEachNode * net.nodes.length);
    // Writing a goal's formula takes about a state for each node, and the search may as well try that long.
    const least = isNewToSolver ? net.nodes.length : 0;
    const shares = {
      search: Math.max(this.shareOfSearch, least),
      solver: Math.max(SHARE_OF_SOLVER, 2 * least),
    };
    const waiting = [...this.engines];
    for (let turn = 0, name = waiting.shift(); name; turn++, name = waiting.shift()) {
      if (waiting.length === 0) return work[name]();
      const before = budget.spent;
      const share = Math.max(shares[name], headStart - this.lost);
      const answer = budget.within(share, work[name]);
      if (answer !== 'undecided') {
        if (turn > 0) this.favour(name);
        return answer;
      }
      const spent = budget.spent - before;
      this.lost += spent;
      if (budget.isSpent) break;
      // An engine that stops before its share is spent cannot take the question at all.
      if (spent >= share) waiting.push(name);
      // A search that is out of favour catches up, so that it is not starved on a question that suits it.
      shares[name] *= name === 'search' && 4 * shares.search <= shares.solver ? 4 : 2;
    }
    throw new OutOfStates();
  }

  private favour(name: EngineName): void {
    const { most, leastForEachNode } = SHARE_OF_SEARCH;
    const share = Math.min(most, this.shareOfSearch * (name === 'search' ? 4 : 1 / 4));
    this.shareOfSearch = Math.ceil(Math.max(share, leastForEachNode * this.space.net.nodes.length));
  }
}
