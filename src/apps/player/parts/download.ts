import type { Case } from '../../../model/bundle.js';
import { type PlaytestGame, writePlaytest } from '../../../parse/playtest.js';

export function downloadText(name: string, text: string): void {
  const link = document.createElement('a');
  link.href = URL.createObjectURL(new Blob([text], { type: 'text/plain' }));
  link.download = name;
  link.click();
}

/** Saves a play as a file that `casewright play --moves` replays. */
export function downloadMoves(
  kase: Case,
  { moves, carried, seen }: Pick<PlaytestGame, 'moves' | 'carried' | 'seen'>,
): void {
  const game = {
    case: kase.id,
    carried: carried?.length ? carried : undefined,
    moves,
    seen,
    seconds: [],
    notes: [],
  };
  downloadText(`${kase.id}-moves.txt`, writePlaytest([game]));
}
