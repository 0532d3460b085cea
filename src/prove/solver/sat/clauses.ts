// Clauses, each watched at two literals, so that it is looked at only when one of those turns false.
import type { Lit, Trail } from './trail.js';

/** A learned clause that spans no more decision levels than this is kept for good. */
const GOOD_GLUE = 3;
const FIRST_CLEARING = 2000;
const MORE_EACH_CLEARING = 300;
const FORGOTTEN: Lit[] = [];
/** In place of an index: the clause has two literals, so its watches say it all. */
const PAIR = -1;

export class Clauses {
  private readonly all: Lit[][] = [];
  /** By literal, in pairs: another literal of a clause, which often shows it true, and the clause's index. */
  private readonly watches: (number[] | undefined)[] = [];
  /** By clause: where a literal to watch was last found. To go on from there keeps a long clause linear. */
  private readonly places: number[] = [];
  private learned: { index: number; glue: number }[] = [];
  private room = FIRST_CLEARING;

  constructor(private readonly trail: Trail) {}

  addVariable(): void {
    this.watches.push(undefined, undefined);
  }

  /** It has two literals or more, and the first two are the last to have turned false, if any has. */
  add(clause: Lit[], glue = 0): void {
    const index = clause.length === 2 ? PAIR : this.all.push(clause) - 1;
    if (index !== PAIR) this.places.push(2);
    this.watch(clause[0]!, clause[1]!, index);
    this.watch(clause[1]!, clause[0]!, index);
    if (glue > GOOD_GLUE) this.learned.push({ index, glue });
  }

  /** Drops the worse half of the learned clauses once there are many. */
  forget(): void {
    if (this.learned.length < this.room) return;
    this.room += MORE_EACH_CLEARING;
    this.learned.sort((a, b) => a.glue - b.glue || b.index - a.index);
    for (const { index } of this.learned.splice(this.learned.length >> 1)) this.all[index] = FORGOTTEN;
  }

  /** Sets what follows from this literal having turned false. Gives a clause that is all false, if any. */
  propagate(lit: Lit): Lit[] | undefined {
    const watches = this.watches[lit];
    if (watches === undefined) return undefined;
    const { all, trail } = this;
    const { values } = trail;
    const count = watches.length;
    let conflict: Lit[] | undefined;
    let kept = 0;
    for (let place = 0; place < count; place += 2) {
      let other = watches[place]!;
      const index = watches[place + 1]!;
      const isOpen = values[other] !== 1 && conflict === undefined;
      if (isOpen && index === PAIR) {
        if (values[other] === 0) trail.set(other, lit);
        else conflict = [other, lit];
      } else if (isOpen) {
        const clause = all[index]!;
        if (clause === FORGOTTEN) continue;
        other = clause[0]! ^ clause[1]! ^ lit;
        if (values[other] !== 1) {
          if (this.moveWatch(clause, index, lit, other)) continue;
          if (values[other] === 0) trail.set(other, clause);
          else conflict = clause;
        }
      }
      watches[kept++] = other;
      watches[kept++] = index;
    }
    // Popping is much quicker than setting the length.
    while (watches.length > kept) watches.pop();
    trail.ticks += count + 4;
    return conflict;
  }

  /** False if every literal but the watched ones is false. */
  private moveWatch(clause: Lit[], index: number, lit: Lit, other: Lit): boolean {
    const { values } = this.trail;
    let place = this.places[index]! - 1;
    for (let left = clause.length - 2; left > 0; left--) {
      if (++place === clause.length) place = 2;
      const next = clause[place]!;
      if (values[next] === -1) continue;
      clause[0] = other;
      clause[1] = next;
      clause[place] = lit;
      this.places[index] = place;
      this.watch(next, other, index);
      return true;
    }
    this.trail.ticks += clause.length;
    return false;
  }

  private watch(lit: Lit, other: Lit, index: number): void {
    const watches = this.watches[lit];
    if (watches === undefined) this.watches[lit] = [other, index];
    else watches.push(other, index);
  }
}
