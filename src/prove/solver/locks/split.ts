// A winning play, cut at a point where one of the suspect moves could be made in place of its next one.
// The part before the cut leads to the trap, and the part after it shows that the goal was still in reach.

import { Course } from '../model/course.js';
import { append } from '../model/lists.js';
import type { Card } from '../model/rules.js';
import type { Snapshot } from '../model/snapshot.js';
import { evaluate } from '../model/tests.js';
import type { PlayedSlot } from '../model/timeline.js';
import { actionsOf, type Turn, visitsOf } from '../model/turns.js';
import type { Moment } from '../model/visits.js';
import type { Plays, Step } from '../plays.js';
import { counted, FALSE, type Formula, type Lit, not } from '../sat/formula.js';
import type { Aftermath } from './rescue.js';

export type Trap = { move: string; card: Card; turn?: Turn };

export class Split {
  /** By move: that it is the trap. */
  readonly isTrap = new Map<string, Lit>();
  readonly aftermath: Aftermath;
  private readonly formula: Formula;
  /** By slot: it is over before the cut. */
  private readonly isEarly: Lit[];
  /** By slot and choice: the cut is just before this choice. */
  private readonly cuts: Lit[][];
  private readonly before: Snapshot;
  private visit?: Moment;

  constructor(
    private readonly plays: Plays,
    traps: readonly Trap[],
  ) {
    const { formula, timeline } = plays;
    this.formula = formula;
    const options = new Set(traps.filter(({ turn }) => !turn).map(({ card }) => card));
    this.isEarly = timeline.slots.map(() => formula.fresh());
    this.cuts = timeline.slots.map(({ course }) =>
      course.choices.map((choice) =>
        choice.options.some((card) => options.has(card)) ? formula.fresh() : FALSE,
      ),
    );
    this.divide();
    const effects = timeline.slots.flatMap((slot) =>
      slot.course.effects.map((effect) => ({ ...effect, slot })),
    );
    this.before = timeline.start.after(effects, ({ slot, stage }) =>
      formula.or(this.isEarly[slot.index]!, this.isCutIn(slot, stage)),
    );
    for (const trap of traps) this.isTrap.set(trap.move, formula.fresh());
    formula.requireAtMost(counted([...this.isTrap.values()]), 1);
    this.requireLegal(traps);
    this.aftermath = this.spring(traps);
    formula.require(evaluate(formula, timeline.rules.goesOn, this.aftermath.state));
  }

  /** The last solution's play, up to the cut and from it. */
  parts(): { early: Step[]; late: Step[] } {
    const { formula } = this;
    const early: Step[] = [];
    const late: Step[] = [];
    for (const step of this.plays.steps()) {
      const { index, course } = step.slot;
      const cut = this.cuts[index]!.findIndex((lit) => formula.holds(lit));
      const made = course.choices
        .slice(0, cut)
        .filter(({ picks }) => picks.some((lit) => formula.holds(lit)));
      if (cut >= 0) early.push({ ...step, picks: step.picks.slice(0, made.length) });
      (formula.holds(this.isEarly[index]!) ? early : late).push(step);
    }
    return { early, late };
  }

  /** For a trap that the runtime has refused. False if it should not have. */
  tighten(): boolean {
    return this.visit !== undefined && this.plays.visits!.tighten(this.visit);
  }

  private divide(): void {
    const { formula, isEarly, cuts } = this;
    const { slots, order } = this.plays.timeline;
    const hasBegun = slots.map((slot) => formula.or(isEarly[slot.index]!, this.isCutIn(slot, 0)));
    for (const slot of slots) {
      const { index, taken, isFinal, turn, course } = slot;
      formula.implies(isEarly[index]!, formula.and(taken, not(isFinal)));
      formula.require(not(isEarly[index]!), not(this.isCutIn(slot, 0)));
      for (const [place, cut] of cuts[index]!.entries()) formula.implies(cut, course.choices[place]!.queued);
      if (turn.is === 'queue') formula.require(hasBegun[index]!);
    }
    formula.requireAtMost(counted(cuts.flat()), 1);
    order.divide(({ index }) => isEarly[index]!);
    if (cuts.flat().some((cut) => cut !== FALSE)) order.divide(({ index }) => hasBegun[index]!);
  }

  /** The cut is before one of this turn's choices, from `first` up to but not including `end`. */
  private isCutIn({ index }: PlayedSlot, first: number, end?: number): Lit {
    return this.formula.any(this.cuts[index]!.slice(first, end));
  }

  private requireLegal(traps: readonly Trap[]): void {
    const { formula, before, cuts } = this;
    const { slots } = this.plays.timeline;
    const offers = new Map<Card, Lit[]>();
    for (const { index, course } of slots) {
      course.choices.forEach(({ options }, place) => {
        for (const card of options) append(offers, card, cuts[index]![place]!);
      });
    }
    for (const { move, card, turn } of traps) {
      const isTrap = this.isTrap.get(move)!;
      formula.implies(isTrap, turn ? not(formula.any(cuts.flat())) : formula.any(offers.get(card) ?? []));
      for (const test of [turn?.legal ?? card.open, card.affordable])
        formula.implies(isTrap, evaluate(formula, test, before));
    }
    this.requireMeans(
      traps.flatMap(({ move, turn }) => (turn ? [{ lit: this.isTrap.get(move)!, turn }] : [])),
    );
  }

  /** Players can pay for the trap, and not with their last action. */
  private requireMeans(reads: { lit: Lit; turn: Turn }[]): void {
    const { formula, before, isEarly } = this;
    const { timeline, visits, question } = this.plays;
    const early = timeline.slots.map(({ index, turn }) => ({ lit: isEarly[index]!, turn }));
    const paid = [...early, ...reads].map(({ lit, turn }) => ({ lit, weight: actionsOf(turn) }));
    if (question.state.actions !== null) formula.requireAtMost(paid, question.state.actions - 1);
    const happens = formula.any(reads.filter(({ turn }) => visitsOf(turn) > 0).map(({ lit }) => lit));
    if (!visits || happens === FALSE) return;
    const hasBegun = (hour: number) => evaluate(formula, timeline.rules.hasBegun(hour), before);
    this.visit = { happens, follows: ({ index }) => isEarly[index]!, hasBegun };
    this.tighten();
  }

  private spring(traps: readonly Trap[]): Aftermath {
    const { formula, before, isEarly } = this;
    const { slots, rules } = this.plays.timeline;
    const courses = traps.map(({ move, card }) =>
      new Course(formula, rules, before).payFor(card, this.isTrap.get(move)!),
    );
    const leftOver = slots.flatMap((slot) =>
      slot.course.choices.map(({ options, queued, stage }, place) => ({
        options,
        queued: formula.and(queued, this.isCutIn(slot, stage, place)),
      })),
    );
    const picks = new Map<Card, Lit[]>();
    for (const choice of slots.flatMap(({ course }) => course.choices)) {
      for (const [place, card] of choice.options.entries()) append(picks, card, choice.picks[place]!);
    }
    const slotOf = new Map(slots.map((slot) => [slot.turn, slot]));
    const isLate = (slot?: PlayedSlot) => (slot ? formula.and(slot.taken, not(isEarly[slot.index]!)) : FALSE);
    return {
      state: before.after(courses.flatMap(({ effects }) => effects)),
      choices: [...leftOver, ...courses.flatMap(({ choices }) => choices)],
      wasToBeTaken: (turn) => isLate(slotOf.get(turn)),
      wasToBePicked: (card) => formula.any(picks.get(card) ?? []),
    };
  }
}
