// Exact answers for one goal in the real game, from searches of rising cost.

import { costOf, NEVER, type Node } from '../graph/node.js';
import type { Rules } from '../graph/position.js';
import { tryMove, withoutSpareMoves } from '../plays.js';
import { landmarksOf } from './needs.js';
import { type Aim, isFleeting, Search } from './search.js';
import type { SearchSpace } from './space.js';

/** How long to look for a play without detours before turning to the complete searches. */
const THRIFTY_STATES = 300;

export class GoalSearch {
  readonly costFree: Search;
  readonly lenient: Search;
  private readonly real: Search;
  /** From setup. */
  private lastWin?: readonly Node[];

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
    return this.isLenientEasier && !this.costFree.canWin() ? null : this.findWithin(NEVER);
  }

  /** Whether `findPlay` would find one. The last play that won is often good from here too. */
  canWin(): boolean {
    if (this.followsLastWin()) return true;
    const play = this.findPlay();
    if (play) this.lastWin = [...this.space.position.moves, ...play];
    return play !== null;
  }

  canWinCostFree(): boolean {
    return this.followsLastWin() || this.costFree.canWin();
  }

  /** Real moves from the position to the goal that pay at most `allowance`. */
  findWithin(allowance: number): Node[] | null {
    if (!this.isLenientEasier) return this.real.findPlay(allowance);
    const play = this.lenient.findPlay(allowance);
    return play && (this.tryOut(play) ?? this.real.findPlay(allowance));
  }

  /** Yields ever cheaper plays than the one given. The last one pays par. */
  *improve(play: Node[]): Generator<Node[]> {
    const least = (this.isLenientEasier ? this.lenient : this.real).lowerBound();
    for (let best: Node[] | null = play; best && costOf(best) > least; ) {
      best = this.findWithin(costOf(best) - 1);
      if (best) yield best;
    }
  }

  isMet(): boolean {
    return this.real.isMet();
  }

  searchUnder(rules: Rules): Search {
    if (rules === 'real') return this.real;
    return rules === 'lenient' ? this.lenient : this.costFree;
  }

  /** Makes those of some moves that are legal in the real game, and gives them if they meet the goal. */
  tryOut(play: readonly Node[]): Node[] | null {
    const { position } = this.space;
    const { byHour = NEVER, notBefore = 0 } = this.aim;
    const start = position.moves.length;
    for (const move of play) {
      if (this.isMet()) break;
      tryMove(position, move);
    }
    const isInTime = position.hour >= notBefore && position.hour <= byHour;
    const played = isInTime && this.isMet() ? position.moves.slice(start) : null;
    position.undoTo(start);
    return played;
  }

  /** A play from the position to the goal, without the moves that it can do without. */
  shorten(play: Node[]): Node[] {
    const { net, relaxation } = this.space;
    relaxation.run(net.nodes);
    const needed = landmarksOf(this.space, this.aim.nodes);
    return withoutSpareMoves(
      play,
      (moves) => this.tryOut(moves),
      (move) => needed.has(move),
    );
  }

  private followsLastWin(): boolean {
    if (!this.lastWin || !this.space.uses('known-plays')) return false;
    let waitsMade = this.space.position.hour;
    return this.tryOut(this.lastWin.filter((move) => move.kind !== 'wait' || waitsMade-- <= 0)) !== null;
  }

  /** Whether a "no" under the lenient rules holds for the real ones too. */
  private get isLenientEasier(): boolean {
    return this.space.uses('easier-rules') && !(this.space.net.hasBudget && isFleeting(this.aim));
  }
}
