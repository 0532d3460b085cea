// Exact answers for one goal in the real game, from searches of rising cost.

import { holds, NEVER, type Node } from '../graph/node.js';
import type { Rules } from '../graph/position.js';
import type { Engine } from './engine.js';
import { type Aim, Search } from './search.js';

/** How long to look for a play without detours before turning to the complete searches. */
const THRIFTY_STATES = 300;

export class Solver {
  readonly costFree: Search;
  readonly lenient: Search;
  private readonly real: Search;
  private readonly thrifty: Search;

  constructor(
    private readonly engine: Engine,
    readonly aim: Aim,
  ) {
    this.costFree = new Search(engine, aim, 'cost-free');
    this.lenient = new Search(engine, aim, 'lenient');
    this.real = new Search(engine, aim, 'real');
    this.thrifty = new Search(engine, aim, 'lenient', { thrifty: true });
  }

  /** Real moves from the position to the goal, or null if there are none. */
  findPlay(): Node[] | null {
    if (!this.engine.uses('easier-rules')) return this.real.findPlay();
    const quick = this.engine.budget.within(THRIFTY_STATES, () => this.thrifty.findPlay());
    const play = Array.isArray(quick) && this.tryOut(quick);
    if (play) return play;
    return this.costFree.canWin() ? this.findWithin(NEVER) : null;
  }

  /** Real moves from the position to the goal that pay at most `allowance`. */
  findWithin(allowance: number): Node[] | null {
    if (!this.engine.uses('easier-rules')) return this.real.findPlay(allowance);
    const play = this.lenient.findPlay(allowance);
    return play && (this.tryOut(play) ?? this.real.findPlay(allowance));
  }

  /** Yields ever cheaper plays than the one given. The last one pays par. */
  *improve(play: Node[]): Generator<Node[]> {
    const least = this.lenient.lowerBound();
    for (let best: Node[] | null = play; best && costOf(best) > least; ) {
      best = this.findWithin(costOf(best) - 1);
      if (best) yield best;
    }
  }

  searchUnder(rules: Rules): Search {
    if (rules === 'real') return this.real;
    return rules === 'lenient' ? this.lenient : this.costFree;
  }

  /** A lenient play may fail in the real game. If it does not, this is its part up to the goal. */
  private tryOut(play: Node[]): Node[] | null {
    const { position } = this.engine;
    const start = position.moves.length;
    const isMet = () => this.aim.nodes.every(holds);
    for (const move of play) {
      if (isMet() || !position.isLegal(move, 'real')) break;
      position.play(move, 'real');
    }
    const played = isMet() ? position.moves.slice(start) : null;
    position.undoTo(start);
    return played;
  }
}

export function costOf(play: readonly Node[]): number {
  return play.reduce((sum, move) => sum + move.actions + move.visits, 0);
}
