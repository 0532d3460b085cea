// What the solver believes at present, in the order in which it came to believe it.

/** Twice the number of a variable, plus one for its negation. Variable 0 is always true. */
export type Lit = number;

export const TRUE: Lit = 0;
export const FALSE: Lit = 1;

export function not(lit: Lit): Lit {
  return lit ^ 1;
}

export function variableOf(lit: Lit): number {
  return lit >> 1;
}

/** A clause that forced a literal, the other literal of a clause of two, or what writes the clause when asked. */
export type Reason = Lit[] | Lit | { explain(lit: Lit): Lit[] };

export class Trail {
  readonly lits: Lit[] = [];
  /** How long `lits` was before each decision. */
  readonly decisions: number[] = [];
  /** By literal: 1 if it is true, -1 if it is false, and 0 while it is open. */
  readonly values: number[] = [];
  /** By variable: the number of decisions before it was set, its place in `lits`, and why it was set. */
  readonly levels: number[] = [];
  readonly places: number[] = [];
  private readonly reasons: (Reason | undefined)[] = [];
  /** The work done since the budget was last charged. */
  ticks = 0;

  get level(): number {
    return this.decisions.length;
  }

  addVariable(): Lit {
    this.levels.push(0);
    this.places.push(0);
    this.reasons.push(undefined);
    return this.values.push(0, 0) - 2;
  }

  set(lit: Lit, reason?: Reason): void {
    const variable = lit >> 1;
    this.values[lit] = 1;
    this.values[lit ^ 1] = -1;
    this.levels[variable] = this.decisions.length;
    this.places[variable] = this.lits.length;
    this.reasons[variable] = reason;
    this.lits.push(lit);
  }

  unsetLast(): Lit {
    const lit = this.lits.pop()!;
    this.values[lit] = 0;
    this.values[lit ^ 1] = 0;
    return lit;
  }

  /** A clause with this true literal in it, all others of which were false before it. None for a decision. */
  reasonFor(lit: Lit): Lit[] | undefined {
    const reason = this.reasons[lit >> 1];
    if (reason === undefined || Array.isArray(reason)) return reason;
    const clause = typeof reason === 'number' ? [lit, reason] : reason.explain(lit);
    this.reasons[lit >> 1] = clause;
    return clause;
  }
}
