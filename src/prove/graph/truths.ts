// What is true at one moment of play, and how a node is tested against it.
import type { Net } from './net.js';
import type { Counter, Node } from './node.js';

export class Truths {
  /** By node: an atom or event that is true. */
  readonly on: boolean[];
  /** By node: a card or move that the question at hand leaves out of the game. */
  readonly banned: boolean[];
  /** The nodes that are on, in the order in which they became so. */
  readonly trail: Node[] = [];
  /** Goes up with every change. */
  version = 0;
  /** By node: a choice that has been made or has lapsed. */
  protected readonly spent: boolean[];
  /** By counter. A change replaces the list, so that snapshots can share it. */
  protected counts: readonly number[] = [];

  constructor(readonly net: Net) {
    this.on = net.column(false);
    this.banned = net.column(false);
    this.spent = net.column(false);
  }

  countOf(counter: Counter): number {
    return this.counts[counter.index]!;
  }

  /** Whether a node is true now. For a way in: whether its causes are. */
  holds(node: Node): boolean {
    switch (node.kind) {
      case 'not':
        return !this.on[node.causes[0]!.id];
      case 'at-least':
        return this.countOf(node.counter!) >= node.about.threshold!;
      case 'below':
        return this.countOf(node.counter!) < node.about.threshold!;
      case 'queued':
        return this.on[node.id]! && !this.spent[node.id];
      case 'gate':
      case 'reading':
      case 'choosing':
      case 'news':
        return this.holdAtLeast(node.need, node.causes);
      default:
        return this.on[node.id]!;
    }
  }

  holdAtLeast(need: number, nodes: readonly Node[]): boolean {
    let spare = nodes.length - need;
    for (let i = nodes.length - 1; i >= 0 && spare >= 0; i--) if (!this.holds(nodes[i]!)) spare--;
    return spare >= 0;
  }

  /** Whether a card can no longer be revealed. */
  isGone({ id, discarded }: Node): boolean {
    return this.on[id]! || this.banned[id]! || (discarded !== null && this.on[discarded.id]!);
  }

  whileBanned<T>(nodes: readonly Node[], work: () => T): T {
    this.ban(nodes, true);
    try {
      return work();
    } finally {
      this.ban(nodes, false);
    }
  }

  private ban(nodes: readonly Node[], isBanned: boolean): void {
    for (const { id } of nodes) this.banned[id] = isBanned;
    this.version += nodes.length;
  }

  protected isOpen(way: Node): boolean {
    return !this.banned[way.id] && !this.isGone(way.reveals!) && this.holdAtLeast(way.need, way.causes);
  }

  protected set(atom: Node): void {
    if (this.on[atom.id]) return;
    this.on[atom.id] = true;
    this.trail.push(atom);
  }
}
