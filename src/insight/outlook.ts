import type { Study } from '../check/study.js';
import { Prover, solutionGoal } from '../prove/prover.js';
import { replay, startGame } from '../runtime/game.js';
import { investigationIn } from './route.js';

export interface Outlook {
  solvable: boolean | 'undecided';
  /** Moves that get all the evidence from here. */
  rest?: string[];
}

/** Whether a game in progress can still be solved. Its moves must be legal. */
export function outlook({ kase, limit }: Study, moves: string[], carried: string[] = []): Outlook {
  const replayed = replay(kase, moves, startGame(kase, carried));
  if (!replayed.ok) throw new Error(`Move ${replayed.index + 1} is not legal. ${replayed.message}`);
  const after = investigationIn(replayed.state.moves);
  const reach = new Prover(kase, limit, { carried }).reach(solutionGoal(kase), { after });
  if (reach.reachable !== true) return { solvable: reach.reachable };
  return { solvable: true, rest: reach.play.slice(after.length) };
}
