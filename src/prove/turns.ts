// Each engine decides what the other cannot, and nothing tells beforehand which. So they take turns,
// on shares that double, and the answer costs a small multiple of what the better one needs.
import { type Budget, OutOfStates } from './budget.js';

export type EngineName = 'search' | 'solver';

/** Most questions need far less, and then the second engine is never set up. */
const FIRST_SHARE = 1000;

/** The first answer that an engine gives. Each goes on from where its last turn ended. */
export function takeTurns<T>(budget: Budget, engines: readonly (() => T)[]): T {
  const waiting = engines.map((work) => ({ work, share: FIRST_SHARE }));
  for (let turn = waiting.shift(); turn; turn = waiting.shift()) {
    const { work, share } = turn;
    if (waiting.length === 0) return work();
    const before = budget.spent;
    const answer = budget.within(share, work);
    if (answer !== 'undecided') return answer;
    if (budget.isSpent) break;
    // An engine that stops before its share is spent cannot take the question at all.
    if (budget.spent - before >= share) waiting.push({ work, share: 2 * share });
  }
  throw new OutOfStates();
}
