// The depth-first search for one goal under one set of rules. At each state it relaxes, slices,
// recalls, bounds and branches; each step's file says why that step loses no play.

import { OutOfStates } from '../budget.js';
import type { Terms } from '../engine.js';
import { NEVER, type Node } from '../graph/node.js';
import type { Rules } from '../graph/position.js';
import { canPayTokens, leastCost } from './bound.js';
import {
  inOrder,
  optionsToTry,
  playHarmless,
  playLandmarks,
  stubbornReads,
  wantedReads,
  wouldWasteVisit,
} from './branching.js';
import { Fingerprint, Memo } from './memo.js';
import type { SearchSpace } from './space.js';

/** Deeper than this, the call stack is at risk. No case that people can play comes near it. */
export const MOST_BRANCHINGS = 2000;

/** In nodes of a slice: some hundreds of cards. */
const LONG_CHAIN = 2000;

export interface Aim extends Pick<Terms, 'byHour' | 'notBefore' | 'mayEnd'> {
  /** All of these must hold at once. */
  nodes: readonly Node[];
}

/** Whether the goal can stop holding, so that the last action's lost effects can be a help. */
export function isFleeting({ nodes }: Aim): boolean {
  return nodes.some((node) => node.isCondition && node.canLapse);
}

export interface SearchOptions {
  /** Makes no detour for discs. This is quick, but its "no" proves nothing. */
  thrifty?: boolean;
}

export class Search {
  private readonly memo = new Memo();
  private readonly deadline: number;
  private needsPlay = true;
  private mostPaid = NEVER;
  private mustCountActions = false;

  constructor(
    private readonly space: SearchSpace,
    private readonly aim: Aim,
    private readonly rules: Rules,
    private readonly options: SearchOptions = {},
  ) {
    this.deadline = aim.byHour ?? space.net.lastHour;
  }

  /** The moves from the position to the goal, paying at most `allowance`, or null. */
  findPlay(allowance = NEVER, scope: readonly Node[] = this.space.net.nodes): Node[] | null {
    const { position } = this.space;
    const start = position.moves.length;
    this.needsPlay = true;
    this.mostPaid = allowance === NEVER ? NEVER : position.paid + allowance;
    try {
      return this.visit(scope, 0) ? position.moves.slice(start) : null;
    } finally {
      position.undoTo(start);
    }
  }

  /** Quicker than `findPlay` when it is asked often, because it can recall wins too. */
  canWin(scope: readonly Node[] = this.space.net.nodes): boolean {
    const { position } = this.space;
    const start = position.moves.length;
    this.needsPlay = false;
    this.mostPaid = NEVER;
    try {
      return this.visit(scope, 0);
    } finally {
      position.undoTo(start);
    }
  }

  /** No play from the position pays less. */
  lowerBound(): number {
    if (this.isMet() || !this.space.uses('bound')) return 0;
    return this.cutSlice(this.space.net.nodes) && this.space.landmarks.find(this.aim.nodes, this.deadline)
      ? leastCost(this.space)
      : NEVER;
  }

  /** All but its hours. */
  readonly isMet = (): boolean => {
    const { position } = this.space;
    const { nodes, mayEnd } = this.aim;
    return position.holdAtLeast(nodes.length, nodes) && (!mayEnd || position.over || !position.choice);
  };

  /**
   * On success the position is left at the goal, or where a recalled win starts. `scope` is all that is
   * looked at from here on: the whole net at first, and then the slice of the state before.
   */
  private visit(scope: readonly Node[], depth: number): boolean {
    const { position, slice } = this.space;
    if (depth > MOST_BRANCHINGS) throw new OutOfStates();
    if (position.hour > this.deadline || position.paid > this.mostPaid) return false;
    if (this.isMet()) return position.hour >= (this.aim.notBefore ?? 0);
    if (position.over || !this.cutSlice(scope)) return false;

    const nodes = slice.nodes;
    const key = this.fingerprint();
    const allowance = this.mostPaid === NEVER ? NEVER : this.mostPaid - position.paid;
    const means = this.space.means(this.rules, allowance);
    const known = this.memo.recall(key, means);
    if (known === false || (known && !this.needsPlay)) return known;

    const isWin =
      playHarmless(this.space, this.rules, this.isMet) || this.playsLandmarks()
        ? this.visit(nodes, depth + 1)
        : this.tryMoves(this.movesToTry(allowance), nodes, depth);
    if (this.space.uses('memo')) this.memo.remember(key, means, isWin);
    return isWin;
  }

  /** Branching on each read of a very long chain would take time in the square of its length. */
  private playsLandmarks(): boolean {
    const { space } = this;
    if (this.rules !== 'lenient' || space.slice.nodes.length < LONG_CHAIN) return false;
    return space.landmarks.find(this.aim.nodes, this.deadline) && playLandmarks(space);
  }

  private tryMoves(moves: Node[], scope: readonly Node[], depth: number): boolean {
    const { position } = this.space;
    const here = position.moves.length;
    for (const move of moves) {
      position.play(move, this.rules);
      if (this.visit(scope, depth + 1)) return true;
      position.undoTo(here);
    }
    return false;
  }

  /** False if some part of the goal cannot come true any more. */
  private cutSlice(scope: readonly Node[]): boolean {
    const { aim, deadline, space } = this;
    const { budget, net, position, relaxation, slice } = space;
    budget.count(scope.length);
    relaxation.run(scope);
    if (aim.nodes.some((node) => !relaxation.canHappen(node, deadline) && !position.holds(node)))
      return false;
    space.cutSlice(aim.nodes, deadline);
    if (aim.notBefore) for (const node of aim.nodes) slice.fear(node, aim.notBefore - 1);
    // The end of the investigation is a way past a choice.
    if (aim.mayEnd && net.ends) slice.pin(net.ends, deadline);
    slice.spread();
    this.mustCountActions = this.rules === 'real' && isFleeting(aim) && space.wantLastAction(deadline);
    if (!this.options.thrifty) space.wantDiscs(this.rules);
    return true;
  }

  private fingerprint(): Fingerprint {
    const { position, slice } = this.space;
    const key = new Fingerprint();
    key.addMoment(position);
    key.addSlice(slice, position);
    if (this.mustCountActions) key.addActions(position);
    return key;
  }

  private movesToTry(allowance: number): Node[] {
    const { space, rules } = this;
    const { landmarks, net, position } = space;
    if (!landmarks.find(this.aim.nodes, this.deadline)) return [];
    space.tolls.counted.clear();
    if (space.uses('bound') && !canPayTokens(space)) return [];
    const isPaid = rules !== 'cost-free';
    if (isPaid && space.uses('bound') && leastCost(space) > Math.min(allowance, NEVER - 1)) return [];
    if (position.choice) return inOrder(space, optionsToTry(space, rules));

    const reads = inOrder(space, wantedReads(space, rules));
    const stubborn = isPaid && stubbornReads(space, rules, reads);
    if (stubborn) return reads.filter((read) => stubborn.includes(read));
    const mustStay =
      landmarks.reads.some((read) => landmarks.due[read.id] === position.hour) ||
      (isPaid && wouldWasteVisit(space, reads, allowance !== NEVER));
    const staysHere = !position.isLegal(net.wait, rules) || (mustStay && space.uses('no-idle-waits'));
    return staysHere ? reads : inOrder(space, [...reads, net.wait]);
  }
}
