// Gates and constraints on top of the solver. A gate on constants is a constant, and the same gate is
// made only once, so rules that play no part in a question cost nothing.
import { OutOfStates } from '../../budget.js';
import { Sat } from './sat.js';
import type { Term } from './sums.js';
import { FALSE, type Lit, not, TRUE } from './trail.js';

export type { Term };
export { FALSE, type Lit, not, TRUE };

/** No budget would help: the question is too large to be written down. */
export class Declined extends OutOfStates {}

/** Each is 150 to 200 MB. A token that many effects change makes long sums out of few variables. */
const MOST_VARIABLES = 400_000;
const MOST_TERMS = 2_000_000;

export function constant(value: boolean): Lit {
  return value ? TRUE : FALSE;
}

export function counted(lits: readonly Lit[]): Term[] {
  return lits.map((lit) => ({ lit, weight: 1 }));
}

export function negated(terms: readonly Term[]): Term[] {
  return terms.map(({ lit, weight }) => ({ lit, weight: -weight }));
}

export class Formula extends Sat {
  isDeclined = false;
  /** Of all sums that define a gate. */
  private terms = 0;
  private readonly pairs = new Map<number, Lit>();
  private readonly gates = new Map<string, Lit>();

  fresh(): Lit {
    if (this.size > MOST_VARIABLES || this.terms > MOST_TERMS) this.decline();
    return this.addVariable();
  }

  /** Gives up on the question. What has been written so far still counts against the budget. */
  decline(): never {
    this.isDeclined = true;
    this.pay();
    throw new Declined();
  }

  and(a: Lit, b: Lit): Lit {
    if (a > b) return this.and(b, a);
    if (a === TRUE || a === b) return b;
    if (a === FALSE || a === not(b)) return FALSE;
    const key = a * 4 * MOST_VARIABLES + b;
    const gate = this.pairs.get(key) ?? this.defineAll([a, b]);
    this.pairs.set(key, gate);
    return gate;
  }

  or(a: Lit, b: Lit): Lit {
    return not(this.and(not(a), not(b)));
  }

  all(lits: readonly Lit[]): Lit {
    if (lits.includes(FALSE)) return FALSE;
    const open = lits.filter((lit) => lit !== TRUE);
    if (open.length <= 2) return this.and(open[0] ?? TRUE, open[1] ?? TRUE);
    const parts = open.sort((a, b) => a - b).filter((lit, place) => lit !== open[place - 1]);
    if (parts.some((lit, place) => not(lit) === parts[place + 1])) return FALSE;
    return this.once(parts.join(), () => this.defineAll(parts));
  }

  any(lits: readonly Lit[]): Lit {
    return not(this.all(lits.map(not)));
  }

  /** Whether the weights of the true literals reach the bound. A weight may be negative. */
  atLeast(given: readonly Term[], least: number): Lit {
    const { terms, bound, total } = normalised(given, least);
    if (bound <= 0 || bound > total) return constant(bound <= 0);
    const lits = terms.map(({ lit }) => lit);
    if (terms.every(({ weight }) => weight >= bound)) return this.any(lits);
    if (terms.every(({ weight }) => total - weight < bound)) return this.all(lits);
    terms.sort((a, b) => a.lit - b.lit);
    const opposite = terms.map(({ lit, weight }) => ({ lit: not(lit), weight }));
    const short = total - bound + 1;
    // "A coin is left" and "all coins are spent" share a gate, or the solver would have to count to relate them.
    if (opposite[0]!.lit < terms[0]!.lit) return not(this.atLeast(opposite, short));
    return this.once(`${bound}:${terms.map(({ lit, weight }) => `${weight}*${lit}`)}`, () => {
      this.terms += 2 * terms.length;
      const gate = this.fresh();
      this.addSum([{ lit: not(gate), weight: bound }, ...terms], bound);
      this.addSum([{ lit: gate, weight: short }, ...opposite], short);
      return gate;
    });
  }

  /** At least one of these holds. */
  require(...lits: Lit[]): void {
    this.addClause(lits.length > 1 ? [...new Set(lits)] : lits);
  }

  implies(condition: Lit, consequence: Lit): void {
    if (condition !== consequence) this.require(not(condition), consequence);
  }

  equate(a: Lit, b: Lit): void {
    this.implies(a, b);
    this.implies(b, a);
  }

  requireAtLeast(given: readonly Term[], least: number, condition = TRUE): void {
    const { terms, bound } = normalised(given, least);
    if (bound <= 0) return;
    const guarded = normalised([...terms, { lit: not(condition), weight: bound }], bound);
    this.addSum(guarded.terms, guarded.bound);
  }

  requireAtMost(terms: readonly Term[], most: number, condition = TRUE): void {
    this.requireAtLeast(negated(terms), -most, condition);
  }

  private once(key: string, define: () => Lit): Lit {
    const gate = this.gates.get(key) ?? define();
    this.gates.set(key, gate);
    return gate;
  }

  private defineAll(parts: readonly Lit[]): Lit {
    const gate = this.fresh();
    const converse = [gate];
    for (const part of parts) {
      this.addClause([not(gate), part]);
      converse.push(not(part));
    }
    this.addClause(converse);
    return gate;
  }
}

/** The same comparison with no constants, no variable twice, and only positive weights. */
function normalised(given: readonly Term[], least: number): { terms: Term[]; bound: number; total: number } {
  const weights = new Map<Lit, number>();
  let bound = least;
  for (const { lit, weight } of given) {
    const plain = lit & ~1;
    if (lit !== plain) bound -= weight;
    const signed = lit === plain ? weight : -weight;
    if (plain === TRUE) bound -= signed;
    else weights.set(plain, (weights.get(plain) ?? 0) + signed);
  }
  const terms: Term[] = [];
  let total = 0;
  for (const [lit, weight] of weights) {
    if (weight === 0) continue;
    if (weight < 0) bound -= weight;
    terms.push({ lit: weight < 0 ? not(lit) : lit, weight: Math.abs(weight) });
    total += Math.abs(weight);
  }
  return { terms, bound, total };
}
