import type { Logic } from '../../model/logic/index.js';
import type { Budget } from '../budget.js';
import type { Terms } from '../engine.js';
import { keyOf } from '../graph/keys.js';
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
    carried: readonly string[],
    readonly budget: Budget,
    private readonly without: readonly Shortcut[],
  ) {
    this.net = new Net(logic);
    this.position = new Position(this.net, carried);
    this.relaxation = new Relaxation(this.position);
    this.slice = new Slice(this.position, this.relaxation, !this.uses('slice'));
    this.landmarks = new Landmarks(this.position, this.relaxation, this.slice);
    this.tolls = new Tolls(this.net, this.relaxation, this.slice, this.landmarks);
  }

  uses(shortcut: Shortcut): boolean {
    return !this.without.includes(shortcut);
  }

  /** The slice of a goal in the cost-free game, by the last relaxation. */
  cutSlice(goal: readonly Node[], byHour = this.net.lastHour): Node[] {
    const { net, slice } = this;
    slice.clear();
    for (const node of goal) slice.want(node, byHour);
    if (net.ends && !goal.every((node) => this.relaxation.isCertain(node, byHour)))
      slice.fear(net.ends, byHour);
    slice.spread();
    return slice.nodes;
  }

  /** Does some work on a game that lacks what these terms leave out. */
  leavingOut<T>({ without = [], neverPaid = [] }: Terms, work: () => T): T {
    const { net, position } = this;
    const keys = [...without.map(keyOf.read), ...neverPaid.map(keyOf.reading)];
    const banned = keys.flatMap((key) => net.find(key) ?? []);
    const result = position.whileBanned(banned, () => {
      if (without.length > 0) position.setUp();
      return work();
    });
    if (without.length > 0) position.setUp();
    return result;
  }

  means(rules: Rules, allowance = NEVER): Means {
    if (rules === 'cost-free') return { actions: 0, discs: 0, visits: 0, allowance: 0 };
    const { actions, discs, visited } = this.position;
    return { actions, discs, visits: visited ? 0 : 1, allowance };
  }

  /**
   * The last action has no effects but to teach, which can keep a wanted read from doing harm. Then every
   * paid read matters, as a way to use up the other actions. Says whether that is so.
   */
  wantLastAction(byHour: number): boolean {
    const { relaxation, slice } = this;
    if (!slice.nodes.some((node) => node.actions > 0 && slice.isWanted(node) && slice.isRisky(node)))
      return false;
    for (const node of relaxation.live) {
      if (node.actions === 0) continue;
      slice.pin(node, byHour);
      slice.pin(node.reveals!, byHour);
    }
    slice.spread();
    return true;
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
