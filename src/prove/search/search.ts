// The depth-first search for one goal under one set of rules. At each state it relaxes, slices,
// recalls, bounds and branches; each step's file says why that step loses no play.

import { holds, NEVER, type Node } from '../graph/node.js';
import type { Rules } from '../graph/position.js';
import { leastCost } from './bound.js';
import {
  inOrder,
  optionsToTry,
  playHarmless,
  stubbornReads,
  wantedReads,
  wouldWasteVisit,
} from './branching.js';
import { OutOfStates } from './budget.js';
import type { Engine } from './engine.js';
import { Fingerprint, Memo } from './memo.js';

/** Deeper than this, the call stack is at risk. No case that people can play comes near it. */
export const MOST_BRANCHINGS = 2000;

export interface Aim {
  /** All of these must hold. Each, once true, stays true. */
  nodes: readonly Node[];
  byHour?: number;
  /** They must not all hold before this hour. */
  notBefore?: number;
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

  constructor(
    private readonly engine: Engine,
    private readonly aim: Aim,
    private readonly rules: Rules,
    private readonly options: SearchOptions = {},
  ) {
    this.deadline = aim.byHour ?? engine.net.lastHour;
  }

  /** The moves from the position to the goal, paying at most `allowance`, or null. */
  findPlay(allowance = NEVER, scope: readonly Node[] = this.engine.net.nodes): Node[] | null {
    const { position } = this.engine;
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
  canWin(scope: readonly Node[] = this.engine.net.nodes): boolean {
    const { position } = this.engine;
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
    if (this.isMet() || !this.engine.uses('bound')) return 0;
    this.cutSlice(this.engine.net.nodes);
    return this.engine.landmarks.findNeeds(this.aim.nodes, this.deadline) ? leastCost(this.engine) : NEVER;
  }

  private readonly isMet = (): boolean => {
    const { nodes } = this.aim;
    for (let i = nodes.length - 1; i >= 0; i--) if (!holds(nodes[i]!)) return false;
    return true;
  };

  /**
   * On success the position is left at the goal, or where a recalled win starts. `scope` is all that is
   * looked at from here on: the whole net at first, and then the slice of the state before.
   */
  private visit(scope: readonly Node[], depth: number): boolean {
    const { position, slice } = this.engine;
    if (depth > MOST_BRANCHINGS) throw new OutOfStates();
    if (position.hour > this.deadline) return false;
    if (this.isMet()) return position.hour >= (this.aim.notBefore ?? 0);
    if (position.over || !this.cutSlice(scope)) return false;

    const nodes = slice.nodes;
    const key = this.fingerprint();
    const allowance = this.mostPaid === NEVER ? NEVER : this.mostPaid - position.paid;
    const means = this.engine.means(this.rules, allowance);
    const known = this.memo.recall(key, means);
    if (known === false || (known && !this.needsPlay)) return known;

    const isWin = playHarmless(this.engine, this.rules, this.isMet)
      ? this.visit(nodes, depth + 1)
      : this.tryMoves(this.movesToTry(allowance), nodes, depth);
    if (this.engine.uses('memo')) this.memo.remember(key, means, isWin);
    return isWin;
  }

  private tryMoves(moves: Node[], scope: readonly Node[], depth: number): boolean {
    const { position } = this.engine;
    const here = position.moves.length;
    for (const move of moves) {
      position.play(move, this.rules);
      if (position.paid <= this.mostPaid && this.visit(scope, depth + 1)) return true;
      position.undoTo(here);
    }
    return false;
  }

  /** False if some part of the goal cannot come true any more. */
  private cutSlice(scope: readonly Node[]): boolean {
    const { budget, relaxation, slice } = this.engine;
    budget.count(scope.length);
    relaxation.run(scope);
    slice.clear();
    for (const node of this.aim.nodes) {
      if (holds(node)) continue;
      if (!relaxation.canHappen(node, this.deadline)) return false;
    }
    for (const node of this.aim.nodes) {
      slice.want(node, this.deadline);
      if (this.aim.notBefore) slice.fear(node, this.aim.notBefore - 1);
    }
    slice.spread();
    if (!this.options.thrifty) this.engine.wantDiscs(this.rules);
    return true;
  }

  private fingerprint(): Fingerprint {
    const key = new Fingerprint();
    key.addMoment(this.engine.position);
    key.addSlice(this.engine.slice);
    return key;
  }

  private movesToTry(allowance: number): Node[] {
    const { engine, rules } = this;
    const { landmarks, net, position } = engine;
    if (!landmarks.findNeeds(this.aim.nodes, this.deadline)) return [];
    const isPaid = rules !== 'cost-free';
    if (isPaid && engine.uses('bound') && leastCost(engine) > Math.min(allowance, NEVER - 1)) return [];
    if (position.choice) return inOrder(engine, optionsToTry(engine, rules));

    const reads = inOrder(engine, wantedReads(engine, rules));
    const stubborn = isPaid && stubbornReads(engine, rules, reads);
    if (stubborn) return reads.filter((read) => stubborn.includes(read));
    const mustStay =
      landmarks.reads.some((read) => read.due === position.hour) ||
      (isPaid && wouldWasteVisit(engine, reads, allowance !== NEVER));
    const staysHere = !position.isLegal(net.wait, rules) || (mustStay && engine.uses('no-idle-waits'));
    return staysHere ? reads : inOrder(engine, [...reads, net.wait]);
  }
}
