import type { Case } from '../model/bundle.js';
import { logicOf, parOfMove } from '../model/logic/index.js';
import { applyMove } from '../runtime/game.js';
import { setUp } from '../runtime/investigation.js';
import type { RouteStep } from './results.js';

/** What the setup, and then each move of a legal play, brings. */
export function routeOf(kase: Case, play: readonly string[], carried?: string[]): RouteStep[] {
  const table = setUp(kase, { carried });
  return [null, ...play].map((move) => {
    const factsBefore = move ? table.facts.size : 0;
    if (move) applyMove(kase, table, move);
    return {
      move,
      hour: kase.hours[table.hour ?? 0] ?? null,
      paid: move ? parOfMove(logicOf(kase), move) : 0,
      cards: [...table.read].slice(table.readBefore),
      facts: [...table.facts].slice(factsBefore),
      ...(table.tokens && { tokens: { ...table.tokens } }),
    };
  });
}

/** Of some recorded moves, those that the prover knows. */
export function investigationIn(moves: readonly string[]): string[] {
  return moves.filter((move) => /^(read|choose|miss|wait|finish)\b/.test(move));
}
