import type { Logic } from '../../model/logic/index.js';
import type { Budget } from '../budget.js';
import { Net } from '../graph/net.js';
import { NEVER, type Node } from '../graph/node.js';
import { Position, type Rules } from '../graph/position.js';
import type { Shortcut } from '../shortcuts.js';
import { Landmarks } from './landmarks.js';
import type { Means } from './memo.js';
import { Relaxation } from './relax.js';
import { Slice } from './slice.js';
import { Tolls } from './tolls.js';

/** The one position of a case, and the passes that every search on it shares. */
export class SearchSpace {
  readonly net: Net;
  readonly position: Position;
  readonly relaxation: Relaxation;
  readonly slice: Slice;
  readonly landmarks: Landmarks;
  readonly tolls: Tolls;

  constructor(
    logic: Logic,
    readonly budget: Budget,
    private readonly without: readonly Shortcut[] = [],
  ) {
    this.net = new Net(logic);
    this.position = new Position(this.net);
    this.relaxation = new Relaxation(this.position);
    this.slice = new Slice(this.position, this.relaxation, !this.uses('slice'));
    this.landmarks = new Landmarks(this.position, this.relaxation, this.slice);
    this.tolls = new Tolls(this.net, this.relaxation, this.slice, this.landmarks);
  }

  uses(shortcut: Shortcut): boolean {
    return !this.without.includes(shortcut);
  }

  /** The slice of a goal in the cost-free game, by the last relaxation. */
  cutSlice(goal: readonly Node[]): Node[] {
    this.slice.clear();
    for (const node of goal) this.slice.want(node, this.net.lastHour);
    this.slice.spread();
    return this.slice.nodes;
  }

  means(rules: Rules, allowance = NEVER): Means {
    if (rules === 'cost-free') return { actions: 0, discs: 0, visits: 0, allowance: 0 };
    const { actions, discs, visited } = this.position;
    return { actions, discs, visits: visited ? 0 : 1, allowance };
  }

  /** Adds to the slice what hands out discs, while a wanted location card could use one. */
  wantDiscs(rules: Rules): void {
    if (rules === 'cost-free' || !this.net.hasClock) return;
    let lastVisit = -1;
    for (const node of this.slice.nodes)
      if (node.visits > 0) lastVisit = Math.max(lastVisit, this.slice.wanted[node.id]!);
    this.slice.want(this.net.discs.more, lastVisit);
    // The supply can waste a disc that comes too early.
    if (rules === 'real') this.slice.fear(this.net.discs.more, lastVisit);
    this.slice.spread();
  }
}
