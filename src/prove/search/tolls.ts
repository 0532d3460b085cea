// Landmark cuts, after LM-cut (Helmert and Domshlak, 2009). A cut is a set of reads of which every play
// to the goal makes at least one. A read's toll is the part of its price that no cut has claimed yet,
// and a node is free if it can be had without paying a toll. Cuts bound the cost, and say where to branch.
import type { Net } from '../graph/net.js';
import { NEVER, type Node } from '../graph/node.js';
import type { Landmarks } from './landmarks.js';
import type { Relaxation } from './relax.js';
import type { Slice } from './slice.js';

/** A cut that costs at least `cost`, paid between two hours. */
export interface Charge {
  cost: number;
  from: number;
  to: number;
}

/** The goal's landmarks must have been found. Each column is by node, and holds only for live ones. */
export class Tolls {
  readonly free: boolean[];
  /** The reads of all cuts since this was cleared. */
  readonly counted = new Set<Node>();
  private readonly toll: number[];
  /** How many more of its causes must be free. */
  private readonly countdown: number[];
  private readonly walked: number[];
  private walk = 0;

  constructor(
    net: Net,
    private readonly relaxation: Relaxation,
    private readonly slice: Slice,
    private readonly landmarks: Landmarks,
  ) {
    this.free = net.column(false);
    this.toll = net.column(0);
    this.countdown = net.column(0);
    this.walked = net.column(0);
  }

  /**
   * Puts a toll on each wanted read, and finds what can be had without paying one. Reads that are not
   * wanted are never made, so nothing gets past them.
   */
  set(tollOf: (read: Node) => number): void {
    const { live, earliest, lacking } = this.relaxation;
    const { countdown, free, toll } = this;
    const ready: Node[] = [];
    for (let i = 0; i < live.length; i++) {
      const node = live[i]!;
      const { id } = node;
      free[id] = false;
      countdown[id] = lacking[id]!;
      if (earliest[id] === NEVER) toll[id] = NEVER;
      else if (node.kind === 'reading') toll[id] = this.slice.isWanted(node) ? tollOf(node) : NEVER;
      else toll[id] = 0;
      if (lacking[id]! <= 0) ready.push(node);
    }
    this.release(ready);
  }

  private release(pending: Node[]): void {
    const { countdown, free, toll } = this;
    const { isLive } = this.relaxation;
    while (pending.length > 0) {
      const { id, uses } = pending.pop()!;
      if (free[id] || toll[id]! > 0 || countdown[id]! > 0) continue;
      free[id] = true;
      for (let i = 0; i < uses.length; i++) {
        const use = uses[i]!;
        if (isLive[use.id] && --countdown[use.id]! === 0) pending.push(use);
      }
    }
  }

  /** Takes some of each read's toll off, so that no toll is counted twice. */
  lower(reads: readonly Node[], amount: number): void {
    for (const read of reads) {
      this.toll[read.id]! -= amount;
      this.counted.add(read);
      if (this.toll[read.id]! === 0) this.release([read]);
    }
  }

  /** A cut of reads that still have a toll, if there is one. Small ones come first. */
  nextCut(): Node[] | undefined {
    const single = this.landmarks.reads.find((read) => this.toll[read.id]! > 0);
    if (single) return [single];
    const fork = this.landmarks.forks.find((node) => !this.free[node.id]!);
    return fork && this.cutBefore(fork);
  }

  /** Cuts that share no toll, so that their costs add up. Null if the goal is out of reach. */
  charges(): Charge[] | null {
    const charges: Charge[] = [];
    for (const read of this.landmarks.reads) {
      if (this.toll[read.id]! > 0) charges.push({ ...this.charge([read]), to: this.landmarks.due[read.id]! });
    }
    for (const fork of this.landmarks.forks) {
      while (!this.free[fork.id]!) {
        if (this.countdown[fork.id]! > 1 && this.chargeSeveral(fork, charges)) continue;
        const cut = this.cutBefore(fork);
        if (cut.length === 0) return null;
        const charge = this.charge(cut);
        charges.push({ ...charge, to: Math.min(charge.to, this.landmarks.due[fork.id]!) });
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
    const needed = this.countdown[gate.id]! - (parts.length - cuts.length);
    if (needed < 2) return false;
    const options = cuts.map((cut) => this.charge(cut));
    const from = Math.min(...options.map((option) => option.from));
    const to = Math.min(this.landmarks.due[gate.id]!, Math.max(...options.map((option) => option.to)));
    for (const { cost } of options.sort((a, b) => a.cost - b.cost).slice(0, needed))
      charges.push({ cost, from, to });
    return options.length > 0;
  }

  private charge(cut: Node[]): Charge {
    const charge = { cost: NEVER, from: NEVER, to: 0 };
    for (const read of cut) {
      charge.cost = Math.min(charge.cost, this.toll[read.id]!);
      charge.from = Math.min(charge.from, this.relaxation.earliest[read.id]!);
      charge.to = Math.max(charge.to, this.slice.wanted[read.id]!);
    }
    this.lower(cut, charge.cost);
    return charge;
  }

  /**
   * Walks back from a node that is not free until it meets tolls. Where a node lacks k of m causes,
   * any m - k + 1 of them hold one that it must use. So the first node of the walk to come true in
   * any play is one of the reads that it ends at.
   */
  private cutBefore(target: Node): Node[] {
    const walk = ++this.walk;
    const cut: Node[] = [];
    const pending = [target];
    this.walked[target.id] = walk;
    while (pending.length > 0) {
      const node = pending.pop()!;
      if (this.toll[node.id]! > 0) {
        cut.push(node);
        continue;
      }
      const causes = this.unfreeCauses(node);
      for (let i = this.countdown[node.id]! - 1; i < causes.length; i++) {
        if (this.walked[causes[i]!.id] !== walk) pending.push(causes[i]!);
        this.walked[causes[i]!.id] = walk;
      }
    }
    return cut;
  }

  private unfreeCauses(node: Node): Node[] {
    const causes: Node[] = [];
    for (let i = 0; i < node.causes.length; i++) {
      const cause = node.causes[i]!;
      if (
        !this.free[cause.id]! &&
        this.relaxation.canHappen(cause, this.slice.wanted[node.id]!) &&
        this.slice.isWanted(cause)
      )
        causes.push(cause);
    }
    return causes;
  }
}

function withoutOverlaps(cuts: Node[][]): Node[][] {
  const used = new Set<Node>();
  return cuts.filter((cut) => {
    if (cut.length === 0 || cut.some((read) => used.has(read))) return false;
    for (const read of cut) used.add(read);
    return true;
  });
}
