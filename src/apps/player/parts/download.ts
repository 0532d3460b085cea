import type { Case } from '../../../model/bundle.js';

/** Saves a play as a file that `casewright play --moves` replays. */
export function downloadMoves(kase: Case, moves: string[]): void {
  const file = new Blob([moves.map((move) => `${move}\n`).join('')], { type: 'text/plain' });
  const link = document.createElement('a');
  link.href = URL.createObjectURL(file);
  link.download = `${kase.id}-moves.txt`;
  link.click();
}
