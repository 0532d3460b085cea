// The marks of a slice. `slice.ts` has the rules by which they spread.
import type { Node } from '../graph/node.js';
import type { Position } from '../graph/position.js';
import type { Relaxation } from './relax.js';

/** The deadline of a node that is not marked. */
export const UNMARKED = -1;

export class Marks {
  nodes: Node[] = [];
  /** By node: the last hour at which it can help, and at which it can harm. */
  readonly wanted: number[];
  readonly feared: number[];
  private readonly included: boolean[];
  /** The nodes whose marks have not spread yet. */
  protected readonly wanting: Node[] = [];
  protected readonly fearing: Node[] = [];

  constructor(
    private readonly position: Position,
    protected readonly relaxation: Relaxation,
    private readonly marksAll: boolean,
  ) {
    this.wanted = position.net.column(UNMARKED);
    this.feared = position.net.column(UNMARKED);
    this.included = position.net.column(false);
  }

  clear(): void {
    const { nodes, wanted, feared, included } = this;
    for (let i = 0; i < nodes.length; i++) {
      const { id } = nodes[i]!;
      wanted[id] = feared[id] = UNMARKED;
      included[id] = false;
    }
    this.nodes = [];
    if (!this.marksAll) return;
    for (const node of this.relaxation.live) {
      this.pin(node, node.lastHour);
    }
  }

  has(node: Node): boolean {
    return this.included[node.id]!;
  }

  /** Its nodes, then those of `others` that it lacks. */
  joinedWith(others: readonly Node[]): Node[] {
    const joined = this.nodes.slice();
    for (let i = 0; i < others.length; i++) if (!this.has(others[i]!)) joined.push(others[i]!);
    return joined;
  }

  /**
   * How many parts of a gate hold and are left out. A part that is in the slice does not count even
   * if it is certain, because it may be so only through reads that the slice does not show.
   */
  countSettledTrue({ causes }: Node): number {
    let count = 0;
    for (let i = 0; i < causes.length; i++)
      if (!this.has(causes[i]!) && this.position.holds(causes[i]!)) count++;
    return count;
  }

  isWanted(node: Node): boolean {
    return this.wanted[node.id]! !== UNMARKED;
  }

  isFeared(node: Node): boolean {
    return this.feared[node.id]! !== UNMARKED;
  }

  /** Whether making this move sooner may harm the goal. */
  isRisky(move: Node): boolean {
    return this.isFeared(move.reveals!) || this.isFeared(move);
  }

  want(node: Node, hour: number): void {
    const deadline = Math.min(hour, node.lastHour);
    if (this.wanted[node.id]! >= deadline || !this.enter(node, deadline)) return;
    this.wanted[node.id] = deadline;
    this.wanting.push(node);
  }

  fear(node: Node, hour: number): void {
    const deadline = Math.min(hour, node.lastHour);
    if (this.feared[node.id]! >= deadline || !this.enter(node, deadline)) return;
    this.feared[node.id] = deadline;
    this.fearing.push(node);
  }

  /** Its very moment matters. */
  pin(node: Node, hour: number): void {
    this.want(node, hour);
    this.fear(node, hour);
  }

  /** Adds a node, unless its value is settled up to the deadline. */
  protected enter(node: Node, deadline: number): boolean {
    if (!this.relaxation.canHappen(node, deadline)) return false;
    if (node.isCondition && this.relaxation.isCertain(node, deadline)) return false;
    this.include(node);
    // What an earlier slice has left out of scope cannot be followed again.
    if (node.standIn !== null && this.relaxation.isLive[node.standIn.id]) this.include(node.standIn);
    return true;
  }

  protected include(node: Node): void {
    if (this.included[node.id]) return;
    this.included[node.id] = true;
    this.nodes.push(node);
  }
}
