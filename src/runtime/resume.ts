// Plays a save's moves on the case as it is now.
import type { Case } from '../model/bundle.js';
import { findCard, isClosed, type Replayed, replay } from './game.js';
import { setUp } from './investigation.js';
import { restate, type Seen } from './meaning.js';
import { type Reason, refuse } from './refusals.js';
import { toState } from './state.js';

/** What a move can fail for when nothing has changed but the budget, or the cost of a card. */
const OF_THE_BUDGET: Reason[] = ['too-costly', 'investigation-over', 'investigation-not-over'];

const AFTER_THE_INVESTIGATION = /^(?:finish|answer|mark|help|accuse|give-up)\b/;

/** On a refusal, `move` is as it was saved. */
export function resume(kase: Case, saved: string[], seen: Seen, carried: string[]): Replayed {
  const { moves, lost } = restateAll(kase, seen, saved);
  const replayed = replay(kase, moves, toState(setUp(kase, { carried })));
  if (replayed.ok) {
    if (!lost) return replayed;
    return { ...refuse(lost), index: moves.length, move: saved[moves.length] ?? '', state: replayed.state };
  }
  const { reason, index } = replayed;
  const hadEnded = !lost && AFTER_THE_INVESTIGATION.test(moves.at(-1) ?? '');
  const mayFit = hadEnded && OF_THE_BUDGET.includes(reason);
  const asPlayed = mayFit
    ? underOwnBudget(kase, moves, carried, reason === 'investigation-not-over')
    : undefined;
  return asPlayed ?? { ...replayed, move: saved[index] ?? '' };
}

/** Up to the first move whose meaning is `lost`. */
function restateAll(kase: Case, seen: Seen, saved: string[]): { moves: string[]; lost?: Reason } {
  const moves: string[] = [];
  for (const move of saved) {
    const restated = restate(kase, seen, move);
    if (typeof restated === 'string') return { moves, lost: restated };
    moves.push(restated.move);
  }
  return { moves };
}

/**
 * A finished game stands whatever the budget is now, so it gets one that its moves fit: just what they
 * pay if the last action ended it, and otherwise one more. A game in its finale stands if the budget grew.
 */
export function underOwnBudget(
  kase: Case,
  moves: string[],
  carried: string[],
  hasGrown = false,
): Replayed | undefined {
  if (kase.actions === null) return undefined;
  const paid = moves.reduce((sum, move) => sum + costOf(kase, move), 0);
  for (const budget of [paid, paid + 1].filter((actions) => actions > 0)) {
    const replayed = replay(kase, moves, toState(setUp(kase, { carried, budget })));
    if (replayed.ok && (hasGrown || isClosed(kase, replayed.state))) return replayed;
  }
  return undefined;
}

function costOf(kase: Case, move: string): number {
  if (move === 'miss') return kase.misses?.cost ?? 0;
  return move.startsWith('read ') ? (findCard(kase, move.slice('read '.length))?.cost ?? 0) : 0;
}
