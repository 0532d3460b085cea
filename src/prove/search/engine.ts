import type { Case } from '../../model/bundle.js';
import { Net } from '../graph/net.js';
import { NEVER, type Node } from '../graph/node.js';
import { Position, type Rules } from '../graph/position.js';
import { Budget } from './budget.js';
import { Landmarks } from './landmarks.js';
import type { Means } from './memo.js';
import { Relaxation } from './relax.js';
import type { Shortcut } from './shortcuts.js';
import { Slice } from './slice.js';

/** The one position of a case, and the tools that every search on it shares. */
export class Engine {
  readonly net: Net;
  readonly position: Position;
  readonly relaxation: Relaxation;
  readonly slice: Slice;
  readonly landmarks: Landmarks;
  readonly budget = new Budget();

  constructor(
    kase: Case,
    private readonly without: readonly Shortcut[] = [],
  ) {
    this.net = new Net(kase);
    this.position = new Position(this.net);
    this.relaxation = new Relaxation(this.position);
    this.slice = new Slice(this.relaxation, !this.uses('slice'));
    this.landmarks = new Landmarks(this.relaxation, this.slice);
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
    for (const node of this.slice.nodes) if (node.visits > 0) lastVisit = Math.max(lastVisit, node.wanted);
    this.slice.want(this.net.discs, lastVisit);
    // The supply can waste a disc that comes too early.
    if (rules === 'real') this.slice.fear(this.net.discs, lastVisit);
    this.slice.spread();
  }
}
