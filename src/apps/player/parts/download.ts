import type { Case } from '../../../model/bundle.js';
import { writePlaytest } from '../../../parse/playtest.js';

export function downloadText(name: string, text: string): void {
  const link = document.createElement('a');
  link.href = URL.createObjectURL(new Blob([text], { type: 'text/plain' }));
  link.download = name;
  link.click();
}

/** Saves a play as a file that `casewright play --moves` replays. */
export function downloadMoves(kase: Case, moves: string[], carried?: string[]): void {
  const game = { case: kase.id, carried, moves, seconds: [], notes: [] };
  downloadText(`${kase.id}-moves.txt`, writePlaytest([game]));
}
