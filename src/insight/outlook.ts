import type { Study } from '../check/study.js';
import { Prover, solutionGoal } from '../prove/prover.js';
import { replay } from '../runtime/game.js';

export interface Outlook {
  solvable: boolean | 'undecided';
  /** Moves that get all the evidence from here. */
  rest?: string[];
}

/** Whether a game in progress can still be solved. Its moves must be legal. */
export function outlook({ kase, limit }: Study, moves: string[]): Outlook {
  const replayed = replay(kase, moves);
  if (!replayed.ok) throw new Error(`Move ${replayed.index + 1} is not legal. ${replayed.message}`);
  // The prover knows only the investigation.
  const after = replayed.state.moves.filter((move) => /^(read|choose|wait|finish)\b/.test(move));
  const reach = new Prover(kase, limit).reach(solutionGoal(kase), { after });
  if (reach.reachable !== true) return { solvable: reach.reachable };
  return { solvable: true, rest: reach.play.slice(after.length) };
}
