// The rules of play on the flattened graph, with undo. The runtime stays the authority: every play
// that leaves the prover is replayed through it.
import { keyOf } from './graph.js';
import type { Net } from './net.js';
import { choiceOf, holds, isGone, NEVER, type Node } from './node.js';

/**
 * - `real`: the game as it is played.
 * - `lenient`: no cap on discs, and the last action has all its effects. Every real play is also a
 *   lenient one, and having something sooner never costs anything.
 * - `cost-free`: a read needs and pays no action, visit or disc.
 */
export type Rules = 'real' | 'lenient' | 'cost-free';

interface Snapshot {
  trail: number;
  queued: number;
  head: number;
  hour: number;
  actions: number;
  discs: number;
  visited: boolean;
  paid: number;
}

export class Position {
  hour = 0;
  actions = 0;
  discs = 0;
  visited = false;
  /** What counts towards par: actions, and one for each read of a location card. */
  paid = 0;
  /** The last action has been paid. */
  over = false;
  readonly moves: Node[] = [];
  /** The atoms that are true, in the order in which they became so. */
  readonly trail: Node[] = [];
  /** Every choice so far. Those from `head` on are still to be made. */
  readonly queue: Node[] = [];
  head = 0;
  private readonly snapshots: Snapshot[] = [];

  constructor(readonly net: Net) {
    this.setUp();
  }

  /** Starts afresh, which is needed after a change to what is banned. */
  setUp(): void {
    const { kase } = this.net;
    this.undoTo(0);
    this.restore({ trail: 0, queued: 0, head: 0, hour: 0, actions: 0, discs: 0, visited: false, paid: 0 });
    this.actions = kase.actions ?? NEVER;
    this.discs = Math.min(kase.discs.start, kase.discs.supply);
    for (const node of this.net.nodes) {
      if (node.kind === 'read' && node.about.card?.kind === 'person') this.set(node);
    }
    this.reveal(this.net.node(keyOf.start), 'real');
    if (this.net.hasClock) this.bringNews('real');
    this.dropLapsedChoices();
  }

  /** The choice that must be made now, if any. */
  get choice(): Node | undefined {
    return this.head < this.queue.length ? this.queue[this.head] : undefined;
  }

  /** The wait that ends the investigation meets no goal, so it does not count as a move here. */
  isLegal(move: Node, rules: Rules): boolean {
    if (this.over) return false;
    if (move.kind === 'choosing') return this.choice === choiceOf(move) && isOpen(move);
    if (this.head < this.queue.length) return false;
    if (move.kind === 'wait') return this.hour < this.net.lastHour;
    if (this.hour < move.firstHour || this.hour > move.lastHour || !isOpen(move)) return false;
    if (rules === 'cost-free') return true;
    return move.actions <= this.actions && !(this.usesVisit(move) && this.visited && this.discs === 0);
  }

  usesVisit(move: Node): boolean {
    return move.visits > 0 && this.net.hasClock;
  }

  /** The move must be legal. */
  play(move: Node, rules: Rules): void {
    const { hour, actions, discs, visited, paid, head } = this;
    const [trail, queued] = [this.trail.length, this.queue.length];
    this.snapshots.push({ trail, queued, head, hour, actions, discs, visited, paid });
    this.moves.push(move);
    if (move.kind === 'wait') {
      this.hour++;
      this.visited = false;
      this.bringNews(rules);
    } else {
      if (move.kind === 'choosing') this.queue[this.head++]!.spent = true;
      else if (rules !== 'cost-free') this.pay(move, rules);
      this.reveal(move.reveals!, rules);
    }
    this.dropLapsedChoices();
  }

  /** How long the trail was before the move with this index. Setup counts as move -1. */
  trailBefore(index: number): number {
    return index < 0 ? 0 : this.snapshots[index]!.trail;
  }

  /** Takes moves back until `length` are left. */
  undoTo(length: number): void {
    if (length >= this.moves.length) return;
    this.restore(this.snapshots[length]!);
    this.snapshots.length = length;
    this.moves.length = length;
  }

  /** Goes to the position after some moves from setup, and says whether they were all legal. */
  goTo(moves: readonly Node[], rules: Rules): boolean {
    this.undoTo(0);
    for (const move of moves) {
      if (!this.isLegal(move, rules)) return false;
      this.play(move, rules);
    }
    return true;
  }

  private restore(snapshot: Snapshot): void {
    while (this.trail.length > snapshot.trail) this.trail.pop()!.on = false;
    while (this.head > snapshot.head) this.queue[--this.head]!.spent = false;
    while (this.queue.length > snapshot.queued) this.queue.pop();
    this.hour = snapshot.hour;
    this.actions = snapshot.actions;
    this.discs = snapshot.discs;
    this.visited = snapshot.visited;
    this.paid = snapshot.paid;
    this.over = false;
  }

  private pay(move: Node, rules: Rules): void {
    this.paid += move.actions + move.visits;
    this.actions -= move.actions;
    this.over = rules === 'real' && move.actions > 0 && this.actions === 0;
    if (!this.usesVisit(move)) return;
    if (this.visited) this.discs--;
    this.visited = true;
  }

  private bringNews(rules: Rules): void {
    for (const news of this.net.news[this.hour]!) {
      if (holds(news)) this.reveal(news.reveals!, rules);
    }
  }

  private dropLapsedChoices(): void {
    for (let choice = this.choice; choice && !choice.uses.some(isOpen); choice = this.choice) {
      choice.spent = true;
      this.head++;
    }
  }

  private set(atom: Node): void {
    if (atom.on) return;
    atom.on = true;
    this.trail.push(atom);
  }

  /** Keeps its own stack of what is still to do, so that a long chain of takes cannot overflow. */
  private reveal(card: Node, rules: Rules): void {
    const agenda = [card];
    for (let next = agenda.pop(); next; next = agenda.pop()) {
      if (next.kind === 'opened') {
        this.set(next);
        if (next.reveals) agenda.push(next.reveals);
      } else if (next.kind === 'queued') {
        this.set(next);
        this.queue.push(next);
      } else if (!isGone(next)) {
        this.applyCard(next, rules, agenda);
      }
    }
  }

  private applyCard(card: Node, rules: Rules, agenda: Node[]): void {
    this.set(card);
    const applying = [card];
    for (let i = 0; i < card.sides.length; i++) {
      if (holds(card.sides[i]!.causes[1]!)) applying.push(card.sides[i]!);
    }
    for (let i = 0; i < applying.length; i++) this.applyAtOnce(applying[i]!, rules);
    if (this.over) return;
    // The agenda is a stack, so the last thing to happen goes on first.
    for (let i = applying.length - 1; i >= 0; i--) pushReversed(agenda, applying[i]!.effects!.choose);
    for (let i = applying.length - 1; i >= 0; i--) pushReversed(agenda, applying[i]!.effects!.take);
    for (let i = applying.length - 1; i >= 0; i--) pushReversed(agenda, applying[i]!.effects!.open);
  }

  /** The effects that reveal nothing. Their order among themselves makes no difference. */
  private applyAtOnce(cause: Node, rules: Rules): void {
    const { learn, discard } = cause.effects!;
    this.set(cause);
    for (let i = 0; i < learn.length; i++) this.set(learn[i]!);
    if (this.over) return;
    for (let i = 0; i < discard.length; i++) this.set(discard[i]!);
    this.discs += cause.gain;
    if (rules === 'real') this.discs = Math.min(this.discs, this.net.kase.discs.supply);
  }
}

function isOpen(way: Node): boolean {
  return !way.banned && !isGone(way.reveals!) && holds(way);
}

function pushReversed(stack: Node[], nodes: Node[]): void {
  for (let i = nodes.length - 1; i >= 0; i--) stack.push(nodes[i]!);
}
