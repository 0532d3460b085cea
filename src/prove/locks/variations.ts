// One soft-lock often shows the way to others. The harm is done by several moves together, and any of them
// may come last; or players are at a point where many moves would do it. These are only guesses, which
// the caller tests, so no verdict rests on them.
import type { Node } from '../graph/node.js';
import type { Position } from '../graph/position.js';
import { tryMove } from '../plays.js';

/** Real plays that end with the trap and are close to one of these soft-locks, the most promising first. */
export function* variationsOf(position: Position, locks: readonly Node[][], trap: Node): Generator<Node[]> {
  for (const vary of [withTrapLast, withTrapInstead]) {
    for (const lock of locks.toReversed()) {
      const moves = vary(lock, trap);
      position.undoTo(0);
      if (moves?.every((move) => tryMove(position, move))) yield [...position.moves];
    }
  }
}

/** A `choose` cannot be put off alone, so the move that brings its choice goes with it. */
function withTrapLast(lock: readonly Node[], trap: Node): Node[] | undefined {
  const place = lock.findIndex((move) => move.reveals === trap.reveals && move.kind === trap.kind);
  const start = lock.findLastIndex((move, index) => index <= place && move.kind !== 'choosing');
  const end = lock.findIndex((move, index) => index > place && move.kind !== 'choosing');
  if (start < 0 || end < 0) return undefined;
  return [...lock.slice(0, start), ...lock.slice(end), ...lock.slice(start, place + 1)];
}

function withTrapInstead(lock: readonly Node[], trap: Node): Node[] {
  return lock.with(-1, trap);
}
