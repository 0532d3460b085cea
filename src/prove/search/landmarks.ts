// What every play to the goal must do, read off the slice. A landmark is a set of moves of which
// every such play makes at least one. Landmarks bound the cost, and tell the search where to branch.
import { choiceOf, holds, NEVER, type Node } from '../graph/node.js';
import type { Relaxation } from './relax.js';
import type { Slice } from './slice.js';

/** A landmark that costs at least `cost`, paid between two hours. */
export interface Charge {
  cost: number;
  from: number;
  to: number;
}

export class Landmarks {
  /** The reads that every play makes. */
  reads: Node[] = [];
  /** Nodes that every play needs, and that can be had in several ways. */
  private forks: Node[] = [];
  private stamp = 0;

  constructor(
    private readonly relaxation: Relaxation,
    private readonly slice: Slice,
  ) {}

  /** Finds the nodes that every play needs, and when. False if they cannot all be had. */
  findNeeds(goal: readonly Node[], deadline: number): boolean {
    const { nodes } = this.slice;
    for (let i = 0; i < nodes.length; i++) {
      nodes[i]!.due = NEVER;
      nodes[i]!.counted = false;
    }
    this.reads = [];
    this.forks = [];
    const pending: Node[] = [];
    for (const root of goal) {
      if (holds(root)) continue;
      if (!this.slice.isWanted(root)) return false;
      this.need(root, deadline, pending);
    }
    while (pending.length > 0) if (!this.passOn(pending.pop()!, pending)) return false;
    this.forks.sort(byWidth);
    return true;
  }

  private need(node: Node, hour: number, pending: Node[]): void {
    const due = Math.min(hour, node.wanted);
    if (node.due <= due) return;
    if (node.due === NEVER && node.kind === 'reading') this.reads.push(node);
    node.due = due;
    pending.push(node);
  }

  private passOn(node: Node, pending: Node[]): boolean {
    if (node.kind === 'choosing' && this.hasNeededRival(node)) return false;
    const ways: Node[] = [];
    const lacking = this.findWays(node, ways);
    if (lacking <= 0) return true;
    if (ways.length < lacking) return false;
    if (ways.length === lacking) for (const way of ways) this.need(way, node.due, pending);
    else if (!this.forks.includes(node)) this.forks.push(node);
    return true;
  }

  /** Collects the causes that can come in time, and says how many of them the node needs. */
  private findWays(node: Node, ways: Node[]): number {
    const testsCauses =
      node.kind === 'gate' || node.kind === 'side' || (node.reveals !== null && node.kind !== 'opened');
    let lacking = node.need;
    for (let i = 0; i < node.causes.length; i++) {
      const cause = node.causes[i]!;
      if (testsCauses && holds(cause)) lacking--;
      else if (cause.earliest <= node.due && this.slice.isWanted(cause)) ways.push(cause);
    }
    return lacking;
  }

  private hasNeededRival(option: Node): boolean {
    return choiceOf(option).uses.some(
      (other) => other !== option && this.slice.has(other) && other.due !== NEVER,
    );
  }

  /**
   * Puts a toll on each wanted read, and finds what can be had without paying one. Reads that are not
   * wanted are never made, so nothing gets past them.
   */
  setTolls(tollOf: (read: Node) => number): void {
    const { live } = this.relaxation;
    for (let i = 0; i < live.length; i++) {
      const node = live[i]!;
      node.free = false;
      node.countdown = node.lacking;
      node.toll = 0;
      if (node.earliest === NEVER) node.toll = NEVER;
      else if (node.kind === 'reading') node.toll = this.slice.isWanted(node) ? tollOf(node) : NEVER;
    }
    for (let i = 0; i < live.length; i++) if (live[i]!.lacking <= 0) this.release(live[i]!);
  }

  private release(first: Node): void {
    const pending = [first];
    while (pending.length > 0) {
      const node = pending.pop()!;
      if (node.free || node.toll > 0 || node.countdown > 0) continue;
      node.free = true;
      for (let i = 0; i < node.uses.length; i++) {
        const use = node.uses[i]!;
        if (this.relaxation.isLive(use) && --use.countdown === 0) pending.push(use);
      }
    }
  }

  /** Takes some of each read's toll off, so that no toll is counted twice. */
  lowerTolls(reads: readonly Node[], amount: number): void {
    for (const read of reads) {
      read.toll -= amount;
      read.counted = true;
      if (read.toll === 0) this.release(read);
    }
  }

  /** A landmark of reads that still have a toll, if there is one. Small ones come first. */
  nextLandmark(): Node[] | undefined {
    const single = this.reads.find((read) => read.toll > 0);
    if (single) return [single];
    const fork = this.forks.find((node) => !node.free);
    return fork && this.cutBefore(fork);
  }

  /** Landmarks that share no toll, so that their costs add up. Null if the goal is out of reach. */
  charges(): Charge[] | null {
    const charges: Charge[] = [];
    for (const read of this.reads) {
      if (read.toll > 0) charges.push({ ...this.charge([read]), to: read.due });
    }
    for (const fork of this.forks) {
      while (!fork.free) {
        if (fork.countdown > 1 && this.chargeSeveral(fork, charges)) continue;
        const cut = this.cutBefore(fork);
        if (cut.length === 0) return null;
        const charge = this.charge(cut);
        charges.push({ ...charge, to: Math.min(charge.to, fork.due) });
      }
    }
    return charges;
  }

  /**
   * `2 of (a, b, c)` costs at least its two cheapest parts, where one cut would count only one. A part
   * whose cut meets another's may come with it for nothing. False if that leaves no more than one cut.
   */
  private chargeSeveral(gate: Node, charges: Charge[]): boolean {
    const parts = this.unfreeCauses(gate);
    const cuts = withoutOverlaps(parts.map((part) => this.cutBefore(part)));
    const needed = gate.countdown - (parts.length - cuts.length);
    if (needed < 2) return false;
    const options = cuts.map((cut) => this.charge(cut));
    const from = Math.min(...options.map((option) => option.from));
    const to = Math.min(gate.due, Math.max(...options.map((option) => option.to)));
    for (const { cost } of options.sort((a, b) => a.cost - b.cost).slice(0, needed))
      charges.push({ cost, from, to });
    return options.length > 0;
  }

  private charge(cut: Node[]): Charge {
    const charge = { cost: NEVER, from: NEVER, to: 0 };
    for (const read of cut) {
      charge.cost = Math.min(charge.cost, read.toll);
      charge.from = Math.min(charge.from, read.earliest);
      charge.to = Math.max(charge.to, read.wanted);
    }
    this.lowerTolls(cut, charge.cost);
    return charge;
  }

  /**
   * Walks back from a node that is not free until it meets tolls. Where a node lacks k of m causes,
   * any m - k + 1 of them hold one that it must use. So the first node of the walk to come true in
   * any play is one of the reads that it ends at.
   */
  private cutBefore(target: Node): Node[] {
    const stamp = ++this.stamp;
    const cut: Node[] = [];
    const pending = [target];
    target.walked = stamp;
    while (pending.length > 0) {
      const node = pending.pop()!;
      if (node.toll > 0) {
        cut.push(node);
        continue;
      }
      const causes = this.unfreeCauses(node);
      for (let i = node.countdown - 1; i < causes.length; i++) {
        if (causes[i]!.walked !== stamp) pending.push(causes[i]!);
        causes[i]!.walked = stamp;
      }
    }
    return cut;
  }

  private unfreeCauses(node: Node): Node[] {
    const causes: Node[] = [];
    for (let i = 0; i < node.causes.length; i++) {
      const cause = node.causes[i]!;
      if (!cause.free && cause.earliest <= node.wanted && this.slice.isWanted(cause)) causes.push(cause);
    }
    return causes;
  }
}

function byWidth(a: Node, b: Node): number {
  return a.causes.length - a.need - (b.causes.length - b.need) || a.id - b.id;
}

function withoutOverlaps(cuts: Node[][]): Node[][] {
  const used = new Set<Node>();
  return cuts.filter((cut) => {
    if (cut.length === 0 || cut.some((read) => used.has(read))) return false;
    for (const read of cut) used.add(read);
    return true;
  });
}
