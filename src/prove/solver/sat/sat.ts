// A solver that learns a clause from each conflict, and keeps what it has learned from one question to
// the next. See Marques-Silva and Sakallah, "GRASP" (1999), and Eén and Sörensson, "An Extensible
// SAT-solver" (2003). Besides clauses it knows weighted sums, and edges that must not form a cycle.
import type { Budget } from '../../budget.js';
import { Clauses } from './clauses.js';
import { Conflicts } from './conflicts.js';
import { Decisions } from './decisions.js';
import { Edges } from './edges.js';
import { Sums, type Term } from './sums.js';
import { type Lit, not, Trail } from './trail.js';

/** A tick is about one look at a literal, and this many take as long as a state of the search. */
const TICKS_IN_A_STEP = 1800;
/** A large formula does not fit in the processor's caches. With this many variables a tick takes twice as long. */
const LARGE = 30_000;
const TICKS_TO_ADD_A_LITERAL = 25;
const CONFLICTS_BEFORE_A_RESTART = 64;

export class Sat {
  private readonly trail = new Trail();
  private readonly clauses = new Clauses(this.trail);
  private readonly sums = new Sums(this.trail);
  private readonly edges = new Edges(this.trail);
  private readonly conflicts = new Conflicts(this.trail);
  private readonly decisions = new Decisions(this.trail);
  /** How much of the trail has had its consequences drawn. */
  private propagated = 0;
  private isContradictory = false;
  private restarts = 0;
  private solution: number[] = [];
  /** After a failure: some of the assumptions, which cannot all hold. Empty if nothing can. */
  core: Lit[] = [];

  constructor(private readonly budget: Budget) {
    this.addClause([this.addVariable()]);
  }

  get size(): number {
    return this.trail.levels.length;
  }

  addVariable(): Lit {
    const lit = this.trail.addVariable();
    this.clauses.addVariable();
    this.sums.addVariable();
    this.edges.addVariable();
    this.conflicts.addVariable();
    this.decisions.addVariable(lit);
    this.trail.ticks += 4 * TICKS_TO_ADD_A_LITERAL;
    return lit;
  }

  addEdge(from: number, to: number): Lit {
    const lit = this.addVariable();
    this.edges.add({ lit, from, to });
    return lit;
  }

  /** Its literals are all different. */
  addClause(lits: readonly Lit[]): void {
    const { values } = this.trail;
    const open: Lit[] = [];
    this.trail.ticks += TICKS_TO_ADD_A_LITERAL * lits.length;
    for (const lit of lits) {
      if (values[lit] === 1) return;
      if (values[lit] === 0) open.push(lit);
    }
    if (open.length > 1) this.clauses.add(open);
    else if (open.length === 1) this.trail.set(open[0]!);
    else this.isContradictory = true;
  }

  /** The weights of the true literals reach the bound. They are positive, and each variable comes once. */
  addSum(terms: readonly Term[], bound: number): void {
    const { values } = this.trail;
    const weigh = (value: number) =>
      terms.reduce((sum, term) => sum + (values[term.lit] === value ? term.weight : 0), 0);
    const left = bound - weigh(1);
    this.trail.ticks += 2 * TICKS_TO_ADD_A_LITERAL * terms.length;
    if (left > weigh(0)) this.isContradictory = true;
    else if (left > 0)
      this.sums.add(
        terms.filter(({ lit }) => values[lit] === 0),
        left,
      );
  }

  /** The value to try first. */
  prefer(lit: Lit): void {
    this.decisions.reopen(lit);
  }

  /** In the last solution. */
  holds(lit: Lit): boolean {
    return this.solution[lit] === 1;
  }

  /** Whether there is a solution in which the assumptions hold. Undefined if that takes too many conflicts. */
  solve(assumptions: readonly Lit[], mostConflicts = Infinity): boolean | undefined {
    try {
      for (let left = mostConflicts; left > 0; this.restarts++) {
        const conflicts = Math.min(left, CONFLICTS_BEFORE_A_RESTART * luby(this.restarts + 1));
        const result = this.search(assumptions, conflicts);
        if (result !== undefined) return result;
        left -= conflicts;
        this.backtrack(0);
        this.clauses.forget();
      }
      return undefined;
    } finally {
      this.backtrack(0);
    }
  }

  private search(assumptions: readonly Lit[], mostConflicts: number): boolean | undefined {
    const { trail } = this;
    this.core = [];
    this.pay();
    for (let conflicts = 0; !this.isContradictory; ) {
      const conflict = this.propagate();
      if (conflict) {
        this.learnFrom(conflict);
        this.pay();
        if (++conflicts >= mostConflicts) return undefined;
        continue;
      }
      const next = trail.level < assumptions.length ? assumptions[trail.level] : this.decisions.pick();
      if (next === undefined) {
        this.solution = trail.values.slice();
        return true;
      }
      if (trail.values[next] === -1) {
        this.core = this.conflicts.core(next);
        return false;
      }
      trail.decisions.push(trail.lits.length);
      if (trail.values[next] === 0) trail.set(next);
    }
    return false;
  }

  private propagate(): Lit[] | undefined {
    const { lits } = this.trail;
    while (this.propagated < lits.length) {
      const lit = lits[this.propagated++]!;
      // Sums and edges hear of every literal, conflict or not, since they are told when it is undone.
      const overdrawn = this.sums.propagate(not(lit));
      const cycle = this.edges.propagate(lit);
      const conflict = overdrawn ?? cycle ?? this.clauses.propagate(not(lit));
      if (conflict) return conflict;
    }
    return undefined;
  }

  private learnFrom(conflict: Lit[]): void {
    const { trail } = this;
    if (trail.level === 0) {
      this.isContradictory = true;
      return;
    }
    const { clause, glue, involved } = this.conflicts.learn(conflict);
    this.decisions.moveToFront(involved);
    trail.ticks += 20 * involved.length;
    this.backtrack(clause.length > 1 ? trail.levels[clause[1]! >> 1]! : 0);
    if (clause.length > 1) this.clauses.add(clause, glue);
    trail.set(clause[0]!, clause);
  }

  private backtrack(level: number): void {
    const { trail } = this;
    if (trail.level <= level) return;
    const length = trail.decisions[level]!;
    trail.ticks += 6 * (trail.lits.length - length);
    while (trail.lits.length > length) {
      const lit = trail.unsetLast();
      this.decisions.reopen(lit);
      if (trail.lits.length >= this.propagated) continue;
      this.sums.undo(not(lit));
      this.edges.undo(lit);
    }
    this.propagated = Math.min(this.propagated, length);
    trail.decisions.length = level;
  }

  /** The only place that can throw, so whatever is being added to the solver is added whole. */
  protected pay(): void {
    const steps = Math.floor(this.trail.ticks / TICKS_IN_A_STEP);
    this.trail.ticks -= steps * TICKS_IN_A_STEP;
    if (steps > 0) this.budget.spend(Math.round(steps * Math.min(3, 1 + this.size / LARGE)));
  }
}

/** 1, 1, 2, 1, 1, 2, 4, ...: see Luby, Sinclair and Zuckerman, "Optimal Speedup of Las Vegas Algorithms" (1993). */
function luby(place: number): number {
  const power = 2 ** (31 - Math.clz32(place));
  return place === 2 * power - 1 ? power : luby(place - power + 1);
}
