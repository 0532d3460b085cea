import { cardOfMove } from '../check/phrases.js';
import type { Case } from '../model/bundle.js';
import { applyMove } from '../runtime/game.js';
import { setUp } from '../runtime/investigation.js';
import type { RouteStep } from './results.js';

/** What the setup, and then each move of a legal play, brings. */
export function routeOf(kase: Case, play: readonly string[]): RouteStep[] {
  const table = setUp(kase);
  return [null, ...play].map((move) => {
    const factsBefore = move ? table.facts.size : 0;
    if (move) applyMove(kase, table, move);
    const paidFor = move?.startsWith('read ') ? cardOfMove(kase, move) : undefined;
    return {
      move,
      hour: kase.hours[table.hour ?? 0] ?? null,
      paid: paidFor ? paidFor.cost + (paidFor.kind === 'location' ? 1 : 0) : 0,
      cards: [...table.read].slice(table.readBefore),
      facts: [...table.facts].slice(factsBefore),
    };
  });
}
