// The rules of play on the flattened graph, with undo. The runtime stays the authority: every play
// that leaves the prover is replayed through it.
import { keyOf } from './keys.js';
import type { Net } from './net.js';
import { type Counter, choiceOf, NEVER, type Node } from './node.js';
import { Truths } from './truths.js';

/**
 * - `real`: the game as it is played.
 * - `lenient`: no cap on discs, and the last action has all its effects. Every real play is also a
 *   lenient one, and having something sooner never costs anything.
 * - `cost-free`: a read needs and pays no action, visit or disc. Tokens are paid as ever.
 */
export type Rules = 'real' | 'lenient' | 'cost-free';

interface Snapshot {
  trail: number;
  queued: number;
  head: number;
  hour: number;
  actions: number;
  counts: readonly number[];
  visited: boolean;
  paid: number;
}

export class Position extends Truths {
  hour = 0;
  actions = 0;
  visited = false;
  /** What counts towards par: actions, and one for each read of a location card. */
  paid = 0;
  /** The last action has been paid, or `endsWhen` has held. */
  over = false;
  readonly moves: Node[] = [];
  /** Every choice so far. Those from `head` on are still to be made. */
  readonly queue: Node[] = [];
  head = 0;
  private readonly snapshots: Snapshot[] = [];

  constructor(
    net: Net,
    private readonly carried: readonly string[],
  ) {
    super(net);
    this.setUp();
  }

  /** Starts afresh, which is needed after a card is banned or let back in. */
  setUp(): void {
    const { net } = this;
    const actions = net.counters.get('actions')?.start ?? NEVER;
    const counts = [...net.counters.values()].map(({ start }) => start);
    this.undoTo(0);
    this.restore({ trail: 0, queued: 0, head: 0, hour: 0, actions, counts, visited: false, paid: 0 });
    for (const { id, kind } of net.logic.cards) if (kind === 'person') this.set(net.node(keyOf.read(id)));
    for (const fact of net.logic.facts) if (this.carried.includes(fact)) this.set(net.node(keyOf.fact(fact)));
    this.reveal(net.node(keyOf.start), 'real');
    if (net.hasClock) this.beginHour('real');
    this.endMove();
  }

  /** The choice that must be made now, if any. */
  get choice(): Node | undefined {
    return this.head < this.queue.length ? this.queue[this.head] : undefined;
  }

  get discs(): number {
    return this.countOf(this.net.discs);
  }

  /** The wait that ends the investigation meets no goal, so it does not count as a move here. */
  isLegal(move: Node, rules: Rules): boolean {
    if (this.over) return false;
    if (move.kind === 'choosing') return this.choice === choiceOf(move) && this.isOpen(move);
    if (this.head < this.queue.length || move.kind === 'miss') return false;
    if (move.kind === 'wait') return this.hour < this.net.lastHour;
    if (this.hour < move.firstHour || this.hour > move.lastHour || !this.isOpen(move)) return false;
    if (rules === 'cost-free') return true;
    return move.actions <= this.actions && !(this.usesVisit(move) && this.visited && this.discs === 0);
  }

  usesVisit(move: Node): boolean {
    return move.visits > 0 && this.net.hasClock;
  }

  /** The move must be legal. */
  play(move: Node, rules: Rules): void {
    const { hour, actions, counts, visited, paid, head, trail, queue } = this;
    this.snapshots.push({
      trail: trail.length,
      queued: queue.length,
      head,
      hour,
      actions,
      counts,
      visited,
      paid,
    });
    this.moves.push(move);
    this.version++;
    if (move.kind === 'wait') {
      this.hour++;
      this.visited = false;
      this.beginHour(rules);
    } else {
      if (move.kind === 'choosing') this.spent[this.queue[this.head++]!.id] = true;
      else if (rules !== 'cost-free') this.pay(move, rules);
      for (const { counter, amount } of move.price) this.change(counter, -amount, rules);
      if (move.reveals) this.reveal(move.reveals, rules);
    }
    this.endMove();
  }

  /** How long the trail was before the move with this index. */
  trailBefore(index: number): number {
    return this.snapshots[index]!.trail;
  }

  /** Takes moves back until `length` are left. */
  undoTo(length: number): void {
    if (length >= this.moves.length) return;
    this.restore(this.snapshots[length]!);
    while (this.moves.length > length) {
      this.snapshots.pop();
      this.moves.pop();
    }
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
    while (this.trail.length > snapshot.trail) this.on[this.trail.pop()!.id] = false;
    while (this.head > snapshot.head) this.spent[this.queue[--this.head]!.id] = false;
    while (this.queue.length > snapshot.queued) this.queue.pop();
    this.hour = snapshot.hour;
    this.actions = snapshot.actions;
    this.counts = snapshot.counts;
    this.visited = snapshot.visited;
    this.paid = snapshot.paid;
    this.over = false;
    this.version++;
  }

  private pay(move: Node, rules: Rules): void {
    this.paid += move.actions + move.visits;
    this.actions = Math.max(0, this.actions - move.actions);
    this.over = rules === 'real' && move.actions > 0 && this.actions === 0;
    if (!this.usesVisit(move)) return;
    if (this.visited) this.change(this.net.discs, -1, rules);
    this.visited = true;
  }

  private change(counter: Counter, amount: number, rules: Rules): void {
    const supply = counter === this.net.discs && rules !== 'real' ? NEVER : counter.supply;
    const counts = this.counts.slice();
    counts[counter.index] = Math.max(0, Math.min(this.countOf(counter) + amount, supply));
    this.counts = counts;
  }

  private beginHour(rules: Rules): void {
    const { atom, news } = this.net.hours[this.hour]!;
    if (atom) this.set(atom);
    for (const way of news) if (this.holds(way)) this.reveal(way.reveals!, rules);
  }

  private endMove(): void {
    if (this.net.ends && this.holds(this.net.ends)) this.over = true;
    for (
      let choice = this.choice;
      choice && !choice.uses.some((way) => this.isOpen(way));
      choice = this.choice
    ) {
      this.spent[choice.id] = true;
      this.head++;
    }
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
      } else if (!this.isGone(next)) {
        this.applyCard(next, rules, agenda);
      }
    }
  }

  private applyCard(card: Node, rules: Rules, agenda: Node[]): void {
    this.set(card);
    const applying = [card];
    for (let i = 0; i < card.sides.length; i++) {
      if (this.holds(card.sides[i]!.causes[1]!)) applying.push(card.sides[i]!);
    }
    for (let i = 0; i < applying.length; i++) this.applyAtOnce(applying[i]!, rules);
    if (this.over) return;
    for (let i = 0; i < applying.length; i++) this.applyLosses(applying[i]!, rules);
    // The agenda is a stack, so the last thing to happen goes on first.
    for (let i = applying.length - 1; i >= 0; i--) pushReversed(agenda, applying[i]!.effects!.choose);
    for (let i = applying.length - 1; i >= 0; i--) pushReversed(agenda, applying[i]!.effects!.take);
    for (let i = applying.length - 1; i >= 0; i--) pushReversed(agenda, applying[i]!.effects!.open);
  }

  private applyLosses({ effects }: Node, rules: Rules): void {
    const { lose } = effects!;
    for (let i = 0; i < lose.length; i++) this.change(lose[i]!.counter, -lose[i]!.amount, rules);
  }

  /** The effects whose order among themselves makes no difference. */
  private applyAtOnce(cause: Node, rules: Rules): void {
    const { learn, gain, discard } = cause.effects!;
    this.set(cause);
    for (let i = 0; i < learn.length; i++) this.set(learn[i]!);
    if (this.over) return;
    for (let i = 0; i < gain.length; i++) this.change(gain[i]!.counter, gain[i]!.amount, rules);
    for (let i = 0; i < discard.length; i++) this.set(discard[i]!);
  }
}

function pushReversed(stack: Node[], nodes: Node[]): void {
  for (let i = nodes.length - 1; i >= 0; i--) stack.push(nodes[i]!);
}
