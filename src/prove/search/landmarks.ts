// The landmarks of a goal, read off its slice: the nodes that every play to it makes true, and by when.
import { choiceOf, NEVER, type Node } from '../graph/node.js';
import type { Position } from '../graph/position.js';
import type { Relaxation } from './relax.js';
import type { Slice } from './slice.js';

export class Landmarks {
  nodes: Node[] = [];
  /** Those of them that are the move `read`. */
  reads: Node[] = [];
  /** Those of them that can be had in several ways, the narrowest first. */
  forks: Node[] = [];
  /** By node: the hour by which every play needs it, or NEVER. */
  readonly due: number[];

  constructor(
    private readonly position: Position,
    private readonly relaxation: Relaxation,
    private readonly slice: Slice,
  ) {
    this.due = position.net.column(NEVER);
  }

  has(node: Node): boolean {
    return this.due[node.id] !== NEVER;
  }

  /** False if they cannot all be had. */
  find(goal: readonly Node[], deadline: number): boolean {
    for (let i = 0; i < this.nodes.length; i++) this.due[this.nodes[i]!.id] = NEVER;
    this.nodes = [];
    this.reads = [];
    this.forks = [];
    const pending: Node[] = [];
    for (const root of goal) {
      if (this.position.holds(root)) continue;
      if (!this.slice.isWanted(root)) return false;
      this.need(root, deadline, pending);
    }
    while (pending.length > 0) if (!this.passOn(pending.pop()!, pending)) return false;
    this.forks.sort(byWidth);
    return true;
  }

  private need(node: Node, hour: number, pending: Node[]): void {
    const due = Math.min(hour, this.slice.wanted[node.id]!);
    if (this.due[node.id]! <= due) return;
    if (!this.has(node)) {
      this.nodes.push(node);
      if (node.kind === 'reading') this.reads.push(node);
    }
    this.due[node.id] = due;
    pending.push(node);
  }

  private passOn(node: Node, pending: Node[]): boolean {
    if (node.kind === 'choosing' && this.hasNeededRival(node)) return false;
    const ways: Node[] = [];
    const lacking = this.findWays(node, ways);
    if (lacking <= 0) return true;
    if (ways.length < lacking) return false;
    if (ways.length === lacking) for (const way of ways) this.need(way, this.due[node.id]!, pending);
    else if (!this.forks.includes(node)) this.forks.push(node);
    return true;
  }

  /** Collects the causes that can come in time, and says how many of them the node needs. */
  private findWays(node: Node, ways: Node[]): number {
    let lacking = node.need;
    for (let i = 0; i < node.causes.length; i++) {
      const cause = node.causes[i]!;
      if (node.testsCauses && this.position.holds(cause)) lacking--;
      else if (this.relaxation.canHappen(cause, this.due[node.id]!) && this.slice.isWanted(cause))
        ways.push(cause);
    }
    return lacking;
  }

  private hasNeededRival(option: Node): boolean {
    return choiceOf(option).uses.some((other) => other !== option && this.has(other));
  }
}

function byWidth(a: Node, b: Node): number {
  return a.causes.length - a.need - (b.causes.length - b.need) || a.id - b.id;
}
