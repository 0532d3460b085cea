// Exact answers for one goal in the real game, from searches of rising cost.

import { costOf, NEVER, type Node } from '../graph/node.js';
import type { Rules } from '../graph/position.js';
import { type Aim, Search } from './search.js';
import type { SearchSpace } from './space.js';

/** How long to look for a play without detours before turning to the complete searches. */
const THRIFTY_STATES = 300;

export class GoalSearch {
  readonly costFree: Search;
  readonly lenient: Search;
  private readonly real: Search;

  constructor(
    private readonly space: SearchSpace,
    readonly aim: Aim,
  ) {
    this.costFree = new Search(space, aim, 'cost-free');
    this.lenient = new Search(space, aim, 'lenient');
    this.real = new Search(space, aim, 'real');
  }

  /** Real moves from the position to the goal, or null if there are none. */
  findPlay(): Node[] | null {
    if (!this.space.uses('easier-rules')) return this.real.findPlay();
    // It starts with an empty memo, so that how far it gets does not depend on earlier questions.
    const thrifty = new Search(this.space, this.aim, 'lenient', { thrifty: true });
    const quick = this.space.budget.within(THRIFTY_STATES, () => thrifty.findPlay());
    const play = Array.isArray(quick) && this.tryOut(quick);
    if (play) return play;
    return this.costFree.canWin() ? this.findWithin(NEVER) : null;
  }

  /** Real moves from the position to the goal that pay at most `allowance`. */
  findWithin(allowance: number): Node[] | null {
    if (!this.space.uses('easier-rules')) return this.real.findPlay(allowance);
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

  isMet(): boolean {
    return this.space.position.holdAtLeast(this.aim.nodes.length, this.aim.nodes);
  }

  searchUnder(rules: Rules): Search {
    if (rules === 'real') return this.real;
    return rules === 'lenient' ? this.lenient : this.costFree;
  }

  /** A lenient play may fail in the real game. If it does not, this is its part up to the goal. */
  private tryOut(play: Node[]): Node[] | null {
    const { position } = this.space;
    const start = position.moves.length;
    for (const move of play) {
      if (this.isMet() || !position.isLegal(move, 'real')) break;
      position.play(move, 'real');
    }
    const played = this.isMet() ? position.moves.slice(start) : null;
    position.undoTo(start);
    return played;
  }
}
