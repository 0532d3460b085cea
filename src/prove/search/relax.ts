// Step 1 at each state, the delete relaxation: the earliest hour of each node if nothing cost anything
// and nothing more were lost. No play is quicker, so a node without an hour cannot come true.
import { type Counter, NEVER, type Node } from '../graph/node.js';
import type { Position } from '../graph/position.js';

/** How far a counter could go if it had no floor and no supply. */
export interface Swing {
  byHour: number;
  least: number;
  most: number;
  /** A gain may meet the supply or a loss zero, so that the order of gains and losses matters. */
  isClipped: boolean;
}

export class Relaxation {
  /** The nodes in scope that are not yet true, and not plainly lost. */
  live: Node[] = [];
  /** By node. */
  readonly isLive: boolean[];
  /** By node: NEVER unless it is live and can come true. */
  readonly earliest: number[];
  /** By live node: how many causes it lacks in the position. */
  readonly lacking: number[];
  private readonly countdown: number[];
  private readonly byHour: Node[][];
  private readonly swings = new Map<Counter, Swing>();

  constructor(private readonly position: Position) {
    const { net } = position;
    this.isLive = net.column(false);
    this.earliest = net.column(NEVER);
    this.lacking = net.column(0);
    this.countdown = net.column(0);
    this.byHour = Array.from({ length: net.lastHour + 1 }, () => []);
  }

  /** Nodes outside the scope keep the value that they have: no move is made for them. */
  run(scope: readonly Node[]): void {
    const { earliest, lacking } = this;
    const live = this.findLive(scope);
    const comparisons: Node[] = [];
    for (let i = 0; i < live.length; i++) {
      const node = live[i]!;
      lacking[node.id] = this.countLacking(node);
      if (node.counter !== null && node.isCondition && lacking[node.id]! > 0) comparisons.push(node);
    }
    this.findHours();
    // One gain has been enough for any comparison so far. Those that all gains cannot meet are ruled out.
    while (comparisons.length > 0) {
      const hopeless = comparisons.filter((node) => earliest[node.id] !== NEVER && this.isOutOfRange(node));
      if (hopeless.length === 0) break;
      for (const { id } of hopeless) lacking[id] = NEVER;
      for (const { id } of live) earliest[id] = NEVER;
      this.findHours();
    }
  }

  /** Whether it is not yet settled, and may be true by that hour. */
  canHappen(node: Node, byHour: number): boolean {
    return this.earliest[node.id]! <= byHour;
  }

  /** Whether a condition holds, and cannot stop holding up to that hour. */
  isCertain(node: Node, untilHour: number): boolean {
    const { causes, kind } = node;
    if (kind === 'not') return this.position.holds(node) && !this.canHappen(causes[0]!, untilHour);
    if (node.counter !== null) return this.isCertainCount(node, untilHour);
    if (kind !== 'gate') return this.position.holds(node);
    let spare = causes.length - node.need;
    for (let i = 0; i < causes.length && spare >= 0; i++) if (!this.isCertain(causes[i]!, untilHour)) spare--;
    return spare >= 0;
  }

  swingOf(counter: Counter, byHour: number): Swing {
    const known = this.swings.get(counter);
    if (known?.byHour === byHour) return known;
    const count = this.position.countOf(counter);
    let [least, most, canLose] = [count, count, false];
    for (const { cause, amount } of counter.gains) if (this.canHappen(cause, byHour)) most += amount;
    for (const { cause, amount } of counter.losses) {
      if (!this.canHappen(cause, byHour)) continue;
      least -= amount;
      // A price is never paid in part.
      canLose ||= cause.effects !== null;
    }
    const isClipped = least < count && most > count && (most > counter.supply || (canLose && least < 0));
    const swing = { byHour, least, most, isClipped };
    this.swings.set(counter, swing);
    return swing;
  }

  private isOutOfRange({ kind, counter, about }: Node): boolean {
    const { least, most } = this.swingOf(counter!, this.position.net.lastHour);
    return kind === 'below' ? least >= about.threshold! : Math.min(most, counter!.supply) < about.threshold!;
  }

  private isCertainCount(node: Node, untilHour: number): boolean {
    if (!this.position.holds(node)) return false;
    const { least, most } = this.swingOf(node.counter!, untilHour);
    const { threshold = 0, isPrice } = node.about;
    if (node.kind === 'below') return Math.min(most, node.counter!.supply) < threshold;
    // The move that asks is among the losses itself.
    return least >= (isPrice ? 0 : threshold);
  }

  private findLive(scope: readonly Node[]): Node[] {
    const { earliest, isLive, live: before } = this;
    for (let i = 0; i < before.length; i++) {
      isLive[before[i]!.id] = false;
      earliest[before[i]!.id] = NEVER;
    }
    const live: Node[] = [];
    for (let i = 0; i < scope.length; i++) {
      const node = scope[i]!;
      if (isLive[node.id] || !isUnsettled(node, this.position)) continue;
      isLive[node.id] = true;
      live.push(node);
    }
    this.live = live;
    return live;
  }

  private countLacking(node: Node): number {
    if (!node.testsCauses) return node.isCondition && this.position.holds(node) ? 0 : node.need;
    const { causes } = node;
    let lacking = node.need;
    for (let i = 0; i < causes.length; i++) {
      if (!this.isLive[causes[i]!.id] && this.position.holds(causes[i]!)) lacking--;
    }
    return lacking;
  }

  private findHours(): void {
    const { countdown, lacking, live } = this;
    const { hour } = this.position;
    if (this.swings.size > 0) this.swings.clear();
    for (let i = 0; i < live.length; i++) {
      const node = live[i]!;
      countdown[node.id] = lacking[node.id]!;
      if (lacking[node.id]! <= 0) this.schedule(node, hour);
    }
    for (let now = hour; now < this.byHour.length; now++) this.spread(now);
  }

  private schedule(node: Node, hour: number): void {
    const earliest = Math.max(hour, node.firstHour);
    if (earliest > node.lastHour) return;
    this.earliest[node.id] = earliest;
    this.byHour[earliest]!.push(node);
  }

  private spread(hour: number): void {
    const { countdown, isLive } = this;
    const pending = this.byHour[hour]!;
    while (pending.length > 0) {
      const { uses } = pending.pop()!;
      for (let i = 0; i < uses.length; i++) {
        const use = uses[i]!;
        if (isLive[use.id] && --countdown[use.id]! === 0) this.schedule(use, hour);
      }
    }
  }
}

function isUnsettled(node: Node, position: Position): boolean {
  const { on, hour } = position;
  if (on[node.id] || position.banned[node.id] || node.lastHour < hour) return false;
  switch (node.kind) {
    case 'read':
      return !position.isGone(node);
    case 'reading':
    case 'choosing':
      return !position.isGone(node.reveals!);
    case 'news':
      return hour < node.firstHour && !position.isGone(node.reveals!);
    case 'side':
    case 'not':
      return !on[node.causes[0]!.id];
    case 'stand-in':
      return isUnsettled(node.uses[0]!.causes[0]!, position);
    default:
      return true;
  }
}
