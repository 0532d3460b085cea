// How far each counter can still move, given what the relaxation says can happen.
import type { Change, Counter, Node } from '../graph/node.js';
import type { Position } from '../graph/position.js';

/** How far a counter could go if it had no floor and no supply. */
export interface Swing {
  byHour: number;
  least: number;
  most: number;
  /** A gain may meet the supply or a loss zero, so that the order of gains and losses matters. */
  isClipped: boolean;
}

export class Swings {
  private readonly known = new Map<Counter, Swing>();

  /** `earliest` is the relaxation's column. */
  constructor(
    private readonly position: Position,
    private readonly earliest: readonly number[],
  ) {}

  forget(): void {
    this.known.clear();
  }

  of(counter: Counter, byHour = this.position.net.lastHour): Swing {
    const known = this.known.get(counter);
    if (known?.byHour === byHour) return known;
    const canHappen = ({ cause }: Change) => this.earliest[cause.id]! <= byHour;
    const count = this.position.countOf(counter);
    const losses = counter.losses.filter(canHappen);
    const least = count - totalOf(losses);
    const most = count + totalOf(counter.gains.filter(canHappen));
    // A price is never paid in part.
    const meetsZero = least < 0 && losses.some(({ cause }) => cause.effects !== null);
    const isClipped = least < count && most > count && (most > counter.supply || meetsZero);
    const swing = { byHour, least, most, isClipped };
    this.known.set(counter, swing);
    return swing;
  }

  /** Whether a comparison cannot come to hold. */
  isOutOfRange({ kind, counter, about }: Node): boolean {
    const { least, most } = this.of(counter!);
    return kind === 'below' ? least >= about.threshold! : Math.min(most, counter!.supply) < about.threshold!;
  }

  /** Whether a comparison holds, and cannot stop holding up to that hour. */
  isCertain(comparison: Node, untilHour: number): boolean {
    if (!this.position.holds(comparison)) return false;
    const { kind, counter, about } = comparison;
    const { least, most } = this.of(counter!, untilHour);
    if (kind === 'below') return Math.min(most, counter!.supply) < about.threshold!;
    // The move that asks about its price is among the losses itself.
    return least >= (about.isPrice ? 0 : about.threshold!);
  }
}

function totalOf(changes: Change[]): number {
  return changes.reduce((sum, { amount }) => sum + amount, 0);
}
