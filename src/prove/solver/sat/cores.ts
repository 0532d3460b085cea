// The least total weight of some literals, found from below. Assume that none of them holds. Each failure
// names a core: literals of which one must. That raises the bound, and from then on only a second one of
// them costs more. This is OLL: see Morgado, Dodaro and Marques-Silva, "Core-Guided MaxSAT with Soft
// Cardinality Constraints" (2014).
import { counted, FALSE, type Formula, type Lit, not, type Term } from './formula.js';

/** How hard to try whether a core can do without one of its literals, and whether a part has a core. */
const CONFLICTS_TO_SHRINK = 30;
const CONFLICTS_IN_A_PART = 300;

/** `weight` is owed once at least `count` of the literals hold. */
interface Count {
  lits: Lit[];
  count: number;
  weight: number;
  /** The given literals that it rests on. */
  givens: Lit[];
}

export class Cores {
  /** Every solution weighs at least this, and the `remaining` terms on top. */
  bound = 0;
  /** Each core, as the given literals that it rests on and what it added to the bound. */
  readonly found: { givens: Lit[]; weight: number }[] = [];
  private readonly weights = new Map<Lit, number>();
  private readonly counts = new Map<Lit, Count>();
  /** They wait until the rest has no core, since cores that do not overlap are the easiest to find. */
  private readonly postponed: Count[] = [];

  /** `parts` are sets of the literals that belong together. Cores that straddle them make later ones far harder. */
  constructor(
    private readonly formula: Formula,
    terms: readonly Term[],
    private readonly parts: ReadonlySet<Lit>[],
  ) {
    for (const { lit, weight } of terms) this.charge(lit, weight);
  }

  get remaining(): Term[] {
    return [...this.weights].map(([lit, weight]) => ({ lit, weight }));
  }

  /** Raises the bound by the cores that lie within one part and are easy to find. */
  countParts(most = Infinity): void {
    for (; this.parts.length > 0; this.parts.shift()) {
      const isInPart = (lit: Lit) => this.givensOf(lit).every((given) => this.parts[0]!.has(given));
      this.raise([], most, isInPart, CONFLICTS_IN_A_PART);
    }
  }

  /** True if the formula's solution is now one of the least weight. False if none weighs `most` or less. */
  minimise(assumptions: readonly Lit[], most: number): boolean {
    this.countParts(most);
    return this.raise(assumptions, most, () => true, Infinity);
  }

  private raise(
    assumptions: readonly Lit[],
    most: number,
    isAsked: (lit: Lit) => boolean,
    conflicts: number,
  ): boolean {
    while (this.bound <= most) {
      const asked = [...this.weights.keys()].filter(isAsked);
      if (this.formula.solve([...assumptions, ...asked.map(not)], conflicts) !== false) {
        if (this.postponed.length === 0) return true;
        this.chargePostponed();
        continue;
      }
      const core = this.shrink(assumptions, this.lastCore());
      if (core.length === 0) return false;
      this.addCore(core);
    }
    return false;
  }

  private lastCore(): Lit[] {
    return this.formula.core.map(not).filter((lit) => this.weights.has(lit));
  }

  private shrink(assumptions: readonly Lit[], given: Lit[]): Lit[] {
    let core = given;
    for (const lit of given) {
      if (core.length < 2 || !core.includes(lit)) continue;
      const rest = core.filter((other) => other !== lit).map(not);
      if (this.formula.solve([...assumptions, ...rest], CONFLICTS_TO_SHRINK) === false)
        core = this.lastCore();
    }
    return core;
  }

  private addCore(core: Lit[]): void {
    const weight = Math.min(...core.map((lit) => this.weights.get(lit)!));
    const givens = [...new Set(core.flatMap((lit) => this.givensOf(lit)))];
    this.bound += weight;
    this.found.push({ givens, weight });
    this.postponed.push({ lits: core, count: 2, weight, givens });
    for (const lit of core) {
      this.charge(lit, -weight);
      const count = this.counts.get(lit);
      if (count) this.postponed.push({ ...count, count: count.count + 1, weight });
    }
  }

  private givensOf(lit: Lit): Lit[] {
    return this.counts.get(lit)?.givens ?? [lit];
  }

  private chargePostponed(): void {
    // Each stays in the list until it is charged, since a formula that has grown too large throws.
    for (; this.postponed.length > 0; this.postponed.shift()) {
      const count = this.postponed[0]!;
      if (count.count > count.lits.length) continue;
      // A literal of its own, since the same gate could stand for another count or be a given literal.
      const lit = this.formula.fresh();
      this.formula.equate(lit, this.formula.atLeast(counted(count.lits), count.count));
      this.counts.set(lit, count);
      this.charge(lit, count.weight);
    }
  }

  private charge(lit: Lit, weight: number): void {
    const total = (this.weights.get(lit) ?? 0) + weight;
    if (total > 0 && lit !== FALSE) this.weights.set(lit, total);
    else this.weights.delete(lit);
  }
}
