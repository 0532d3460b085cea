// What a conflict teaches: a clause that would have prevented it, or the assumptions that caused it.
import { type Lit, not, type Trail, variableOf } from './trail.js';

const UNSEEN = 0;
/** In the clause, or implied by those that are. */
const COVERED = 1;
const NEEDED = 2;
const DEEPEST_LOOK = 30;

export interface Lesson {
  /** The first literal is the only one of the last level, and the second is of the level before that. */
  clause: Lit[];
  /** How many levels the clause spans. */
  glue: number;
  /** The variables that took part. */
  involved: number[];
}

export class Conflicts {
  private readonly marks: number[] = [];
  private marked: number[] = [];

  constructor(private readonly trail: Trail) {}

  addVariable(): void {
    this.marks.push(UNSEEN);
  }

  /** Replaces literals by their reasons until one of the last level is left: the first unique implication point. */
  learn(conflict: Lit[]): Lesson {
    const { trail, marks } = this;
    const earlier: Lit[] = [];
    let place = trail.lits.length;
    let open = this.mark(conflict, earlier);
    for (;;) {
      do place--;
      while (marks[trail.lits[place]! >> 1] === UNSEEN);
      if (open === 1) break;
      open += this.mark(trail.reasonFor(trail.lits[place]!)!, earlier) - 1;
    }
    const involved = [...this.marked];
    const levelOf = (lit: Lit) => trail.levels[lit >> 1]!;
    const needed = earlier.filter((lit) => !this.isImplied(lit, 0)).sort((a, b) => levelOf(b) - levelOf(a));
    let glue = 1;
    for (let index = 0; index < needed.length; index++) {
      if (index === 0 || levelOf(needed[index]!) !== levelOf(needed[index - 1]!)) glue++;
    }
    this.clearMarks();
    return { clause: [not(trail.lits[place]!), ...needed], glue, involved };
  }

  /** The assumptions that made this one false, and itself. Every decision so far is an assumption. */
  core(failed: Lit): Lit[] {
    const { trail } = this;
    const core = [failed];
    this.mark([failed], []);
    for (let place = trail.lits.length - 1; place >= (trail.decisions[0] ?? Infinity); place--) {
      const lit = trail.lits[place]!;
      if (this.marks[variableOf(lit)] === UNSEEN) continue;
      const reason = trail.reasonFor(lit);
      if (reason) this.mark(reason, []);
      else core.push(lit);
    }
    this.clearMarks();
    return core;
  }

  /** Gives how many new literals are of the last level, and adds the other new ones to `earlier`. */
  private mark(clause: Lit[], earlier: Lit[]): number {
    const { levels, level } = this.trail;
    let latest = 0;
    for (const lit of clause) {
      const variable = lit >> 1;
      if (this.marks[variable] !== UNSEEN || levels[variable] === 0) continue;
      this.marks[variable] = COVERED;
      this.marked.push(variable);
      if (levels[variable] === level) latest++;
      else earlier.push(lit);
    }
    this.trail.ticks += 6 * clause.length;
    return latest;
  }

  /** Whether this false literal is false because of others in the clause alone. */
  private isImplied(lit: Lit, depth: number): boolean {
    const { trail, marks } = this;
    const reason = depth < DEEPEST_LOOK ? trail.reasonFor(not(lit)) : undefined;
    if (reason === undefined) return false;
    trail.ticks += 3 * reason.length;
    for (const cause of reason) {
      const variable = cause >> 1;
      if (variable === lit >> 1 || trail.levels[variable] === 0) continue;
      if (marks[variable] === UNSEEN) {
        marks[variable] = this.isImplied(cause, depth + 1) ? COVERED : NEEDED;
        this.marked.push(variable);
      }
      if (marks[variable] === NEEDED) return false;
    }
    return true;
  }

  private clearMarks(): void {
    for (const variable of this.marked) this.marks[variable] = UNSEEN;
    this.marked = [];
  }
}
