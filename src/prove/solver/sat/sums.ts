// Weighted sums with a lower bound. Each keeps its slack: how much more of it may turn false.
import { type Lit, type Trail, variableOf } from './trail.js';

export interface Term {
  lit: Lit;
  weight: number;
}

class Sum {
  readonly lits: Lit[];
  readonly weights: number[];
  private readonly fullSlack: number;
  slack: number;

  constructor(
    private readonly trail: Trail,
    terms: Term[],
    bound: number,
  ) {
    terms.sort((a, b) => b.weight - a.weight);
    this.lits = terms.map(({ lit }) => lit);
    this.weights = terms.map(({ weight }) => weight);
    this.fullSlack = this.weights.reduce((sum, weight) => sum + weight, -bound);
    this.slack = this.fullSlack;
  }

  /** Sets each open literal that the sum cannot do without. */
  propagate(): void {
    const { lits, weights, trail } = this;
    for (let place = 0; place < lits.length && weights[place]! > this.slack; place++) {
      if (trail.values[lits[place]!] === 0) trail.set(lits[place]!, this);
      trail.ticks++;
    }
  }

  explain(lit: Lit): Lit[] {
    const slack = this.fullSlack - this.weights[this.lits.indexOf(lit)]!;
    return this.addFalseLits([lit], slack, this.trail.places[variableOf(lit)]!);
  }

  conflict(): Lit[] {
    return this.addFalseLits([], this.fullSlack, this.trail.lits.length);
  }

  /** Enough of the literals that were false before this place on the trail to use up the slack. */
  private addFalseLits(clause: Lit[], slack: number, before: number): Lit[] {
    const { values, places } = this.trail;
    for (let place = 0, left = slack; left >= 0; place++) {
      const lit = this.lits[place]!;
      if (values[lit] !== -1 || places[variableOf(lit)]! >= before) continue;
      clause.push(lit);
      left -= this.weights[place]!;
    }
    this.trail.ticks += this.lits.length;
    return clause;
  }
}

export class Sums {
  /** By literal: the sums that have it. */
  private readonly uses: ({ sum: Sum; weight: number }[] | undefined)[] = [];

  constructor(private readonly trail: Trail) {}

  addVariable(): void {
    this.uses.push(undefined, undefined);
  }

  /** The weights are positive and can reach the bound, and the literals are open and of different variables. */
  add(terms: Term[], bound: number): void {
    const sum = new Sum(this.trail, terms, bound);
    for (const { lit, weight } of terms) {
      this.uses[lit] ??= [];
      this.uses[lit].push({ sum, weight });
    }
    sum.propagate();
  }

  /** Sets what follows from this literal having turned false. Gives a clause that is all false, if any. */
  propagate(lit: Lit): Lit[] | undefined {
    const uses = this.uses[lit];
    if (uses === undefined) return undefined;
    let broken: Sum | undefined;
    for (const { sum, weight } of uses) {
      sum.slack -= weight;
      if (sum.slack < 0) broken = sum;
      else if (sum.weights[0]! > sum.slack) sum.propagate();
    }
    this.trail.ticks += 3 * uses.length;
    return broken?.conflict();
  }

  undo(lit: Lit): void {
    const uses = this.uses[lit];
    if (uses !== undefined) for (const { sum, weight } of uses) sum.slack += weight;
  }
}
