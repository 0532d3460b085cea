// The order of a play's turns. Only two turns of which one looks at what the other does get a pair of
// edges. Any order that agrees with the true edges then gives every turn the same course.

import { FALSE, type Formula, type Lit, not, TRUE } from '../sat/formula.js';
import { append } from './lists.js';
import type { Turn } from './turns.js';

/** A turn in one formula. */
export interface Slot {
  index: number;
  turn: Turn;
  /** The play has it. */
  taken: Lit;
}

/** Says of each turn whether it is in the first part of the play. */
export type Division = (slot: Slot) => Lit;

export class Order {
  private readonly edges = new Map<number, { from: Slot; to: Slot; lit: Lit }>();
  private readonly decided = new Set<number>();
  private readonly divisions: Lit[][] = [];

  constructor(
    private readonly formula: Formula,
    private readonly slots: readonly Slot[],
  ) {}

  /** Both are taken, and in this order. */
  before(first: Slot, second: Slot): Lit {
    const forth = this.edge(first, second);
    if (first === second || this.decided.has(this.keyOf(first, second))) return forth;
    const back = this.edge(second, first);
    this.decided.add(this.keyOf(first, second)).add(this.keyOf(second, first));
    this.formula.require(not(first.taken), not(second.taken), forth, back);
    this.formula.require(not(forth), not(back));
    return forth;
  }

  /** If it is true, so is `before`. That is all that a turn needs which only gains by the other. */
  edge(from: Slot, to: Slot): Lit {
    if (from === to) return FALSE;
    return this.edges.get(this.keyOf(from, to))?.lit ?? this.addEdge(from, to);
  }

  /** Nothing of the first part comes after anything of the second. */
  divide(isFirst: Division): void {
    const division = this.slots.map(isFirst);
    this.divisions.push(division);
    for (const { from, to, lit } of this.edges.values()) this.respect(division, from, to, lit);
  }

  /** The turns of the last solution, in order. Where it is free, those with the lowest `rankOf` come first. */
  sequence(rankOf: (slot: Slot) => number): Slot[] {
    const { formula } = this;
    const earlier = new Map<Slot, Slot[]>();
    for (const { from, to, lit } of this.edges.values()) if (formula.holds(lit)) append(earlier, to, from);
    const partOf = ({ index }: Slot) =>
      this.divisions.filter((division) => !formula.holds(division[index]!)).length;
    const taken = this.slots.filter((slot) => formula.holds(slot.taken));
    const placed = new Set<Slot>();
    const waiting = taken.sort((a, b) => partOf(b) - partOf(a) || rankOf(b) - rankOf(a) || b.index - a.index);
    for (let slot = waiting.pop(); slot; slot = waiting.pop()) {
      const missing = earlier.get(slot)?.filter((other) => !placed.has(other)) ?? [];
      if (missing.length === 0) placed.add(slot);
      else waiting.push(slot, ...missing.sort((a, b) => rankOf(b) - rankOf(a)));
    }
    return [...placed];
  }

  private addEdge(from: Slot, to: Slot): Lit {
    const { formula } = this;
    const lit = canPrecede(from.turn, to.turn) ? formula.addEdge(from.index, to.index) : FALSE;
    this.edges.set(this.keyOf(from, to), { from, to, lit });
    formula.implies(lit, from.taken);
    formula.implies(lit, to.taken);
    for (const division of this.divisions) this.respect(division, from, to, lit);
    return lit;
  }

  private respect(division: Lit[], from: Slot, to: Slot, edge: Lit): void {
    const isFirst = division[from.index]!;
    if (isFirst !== TRUE) this.formula.require(not(edge), not(division[to.index]!), isFirst);
  }

  private keyOf(first: Slot, second: Slot): number {
    return first.index * this.slots.length + second.index;
  }
}

function canPrecede(first: Turn, second: Turn): boolean {
  if (second.is === 'queue') return false;
  return second.is === 'wait' ? first.hours.from < second.hour : first.hours.from <= second.hours.to;
}
