// Which literal to try next: a variable of the latest conflicts, with the value that it had last.
// The variables wait in a queue, and a conflict moves its own to the front. See Biere and Fröhlich,
// "Evaluating CDCL Variable Scoring Schemes" (2015).
import { type Lit, not, type Trail, variableOf } from './trail.js';

const NONE = -1;

export class Decisions {
  /** By variable: its neighbours in the queue, a rank that rises towards the front, and its last value. */
  private readonly ahead: number[] = [];
  private readonly behind: number[] = [];
  private readonly ranks: number[] = [];
  private readonly lastValues: Lit[] = [];
  private front = NONE;
  private back = NONE;
  /** No variable ahead of this one is open. */
  private next = NONE;

  constructor(private readonly trail: Trail) {}

  /** It starts at the back and false, so that what defines a gate is decided before the gate is. */
  addVariable(lit: Lit): void {
    const variable = variableOf(lit);
    this.ahead.push(this.back);
    this.behind.push(NONE);
    this.ranks.push(-variable);
    this.lastValues.push(not(lit));
    if (this.back === NONE) this.front = variable;
    else this.behind[this.back] = variable;
    this.back = variable;
    if (this.next === NONE) this.next = variable;
  }

  /** Undefined once every variable is set. */
  pick(): Lit | undefined {
    const { values } = this.trail;
    while (this.next !== NONE && values[2 * this.next] !== 0) this.next = this.behind[this.next]!;
    return this.next === NONE ? undefined : this.lastValues[this.next];
  }

  /** For a literal that has been taken off the trail, or that is worth trying. */
  reopen(lit: Lit): void {
    const variable = lit >> 1;
    this.lastValues[variable] = lit;
    if (this.next === NONE || this.ranks[variable]! > this.ranks[this.next]!) this.next = variable;
  }

  /** Among themselves they keep their order. */
  moveToFront(variables: number[]): void {
    const { ahead, behind, ranks } = this;
    for (const variable of variables.sort((a, b) => ranks[a]! - ranks[b]!)) {
      if (variable === this.front) continue;
      behind[ahead[variable]!] = behind[variable]!;
      if (variable === this.back) this.back = ahead[variable]!;
      else ahead[behind[variable]!] = ahead[variable]!;
      ahead[this.front] = variable;
      ahead[variable] = NONE;
      behind[variable] = this.front;
      ranks[variable] = ranks[this.front]! + 1;
      this.front = variable;
    }
    this.next = this.front;
  }
}
