// Plays a save's moves on the case as it is now.
import type { Case } from '../model/bundle.js';
import { findCard, isClosed, type Replayed, replay } from './game.js';
import { setUp } from './investigation.js';
import { restate, type Seen } from './meaning.js';
import { type Reason, refuse } from './refusals.js';
import { type Beginning, toState } from './state.js';

/** What a move can fail for when nothing has changed but the budget, or the cost of a card. */
const OF_THE_BUDGET: Reason[] = ['too-costly', 'investigation-over', 'investigation-not-over'];

/** On a refusal, `move` is as it was saved. */
export function resume(kase: Case, saved: string[], seen: Seen, carried: string[]): Replayed {
  const restated = saved.map((move) => restate(kase, seen, move));
  const lost = restated.findIndex((one) => typeof one === 'string');
  const moves = restated
    .slice(0, lost < 0 ? undefined : lost)
    .map((one) => (typeof one === 'string' ? '' : one.move));
  const play = (beginning: Beginning) => replay(kase, moves, toState(setUp(kase, beginning)));
  const replayed = play({ carried });
  if (!replayed.ok) {
    const mayFit = lost < 0 && OF_THE_BUDGET.includes(replayed.reason);
    const asPlayed = mayFit
      ? underOwnBudget(kase, moves, carried, replayed.reason === 'investigation-not-over')
      : undefined;
    return asPlayed ?? { ...replayed, move: saved[replayed.index] ?? '' };
  }
  const reason = restated[lost];
  if (typeof reason !== 'string') return replayed;
  return { ...refuse(reason), index: lost, move: saved[lost] ?? '', state: replayed.state };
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
