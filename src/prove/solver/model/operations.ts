import type { Operation } from '../../../model/logic/index.js';

/** The cards that an operation reveals at once. */
export function revealedBy(operation: Operation): string[] {
  if (operation.op === 'open') return operation.piles.flatMap(({ top }) => top ?? []);
  return operation.op === 'take' ? operation.cards : [];
}
