// Every play from one state as a formula, without its budget: which turns it takes, in which order, and
// what each of them finds. A flag is set at a turn if it was at the start, or if an earlier turn sets it.

import type { CounterId } from '../../../model/logic/index.js';
import { counted, FALSE, type Formula, type Lit, not, type Term, TRUE } from '../sat/formula.js';
import { Course, type Picker } from './course.js';
import { append } from './lists.js';
import { Order, type Slot } from './order.js';
import type { Rules } from './rules.js';
import { type Effect, Snapshot } from './snapshot.js';
import { conjunctsOf, evaluate, type Flag, mayYetHold, type Subject, type Test, type View } from './tests.js';
import { actionsOf, byChange, type Turn } from './turns.js';

export interface PlayedSlot extends Slot {
  /** It pays the last action. */
  isLast: Lit;
  /** The play ends with it: by the last action, or with a choice still queued. */
  isFinal: Lit;
  /** The state just before it, if it is taken. */
  past: Snapshot;
  course: Course;
}

export interface TimelineOptions {
  hasBudget: boolean;
  /** The play may stop while a choice is queued. That matters only for a goal that can turn false again. */
  mayStop: boolean;
}

export class Timeline {
  readonly slots: PlayedSlot[] = [];
  readonly order: Order;
  /** The state after the play. */
  readonly end: Snapshot;
  private readonly changers: Map<Subject, Turn[]>;
  private readonly effects = new Map<Subject, { slot: PlayedSlot; effect: Effect }[]>();
  /** While the courses are being written, what a turn finds is a placeholder. These fill them in. */
  private unfinished: (() => void)[] | undefined = [];

  constructor(
    readonly formula: Formula,
    readonly rules: Rules,
    readonly start: Snapshot,
    turns: readonly Turn[],
    options: TimelineOptions,
  ) {
    this.changers = byChange(turns);
    this.order = new Order(formula, this.slots);
    for (const turn of turns) this.slots.push(this.slotFor(turn));
    for (const slot of this.slots) this.writeCourse(slot, options);
    const unfinished = this.unfinished!;
    this.unfinished = undefined;
    for (const finish of unfinished) finish();
    for (const slot of this.slots) this.requireLegal(slot);
    this.end = start.after(this.slots.flatMap(({ course }) => course.effects));
    formula.requireAtMost(counted(this.slots.map(({ isFinal }) => isFinal)), 1);
    this.order.divide((slot) => not(this.slots[slot.index]!.isFinal));
    this.requireTokens();
    this.countWhatLocksNeed();
  }

  /** The changes to a flag or counter that are made before this turn. */
  termsBefore(later: Slot, subject: Subject, relation: 'before' | 'edge' = 'before'): Term[] {
    const { formula } = this;
    const others = this.effects.get(subject)?.filter(({ slot }) => slot !== later) ?? [];
    return others.map(({ slot, effect: { lit, weight } }) => {
      const isBefore = this.order[relation](slot, later);
      // A turn that comes before another is taken, and is not the last action.
      const isSure = lit === slot.taken || lit === formula.and(slot.taken, not(slot.isLast));
      return { lit: isSure ? isBefore : formula.and(isBefore, lit), weight };
    });
  }

  /** The literal that `define` gives, or a placeholder for it if other turns may yet turn out to matter. */
  whenKnown(slot: Slot, subject: Subject, define: () => Lit): Lit {
    const { unfinished, formula } = this;
    if (!unfinished || !this.changers.get(subject)?.some((turn) => turn !== slot.turn)) return define();
    const placeholder = formula.fresh();
    unfinished.push(() => formula.equate(placeholder, define()));
    return placeholder;
  }

  private slotFor(turn: Turn): PlayedSlot {
    const { formula, rules } = this;
    const slot = { index: this.slots.length, turn, taken: turn.is === 'queue' ? TRUE : formula.fresh() };
    const past = new BeforeTurn(this, () => this.slots[slot.index]!);
    return { ...slot, isLast: FALSE, isFinal: FALSE, past, course: new Course(formula, rules, past) };
  }

  private writeCourse(slot: PlayedSlot, { hasBudget, mayStop }: TimelineOptions): void {
    const { formula } = this;
    if (hasBudget && actionsOf(slot.turn) > 0) slot.isLast = formula.fresh();
    formula.implies(slot.isLast, slot.taken);
    let hasStopped = FALSE;
    const pickAny: Picker = (_, legal) => {
      const isDue = formula.any(legal);
      if (mayStop) hasStopped = formula.or(hasStopped, formula.and(isDue, formula.fresh()));
      const picks = legal.map((isLegal) => (isLegal === FALSE ? FALSE : formula.fresh()));
      for (const [place, pick] of picks.entries()) formula.implies(pick, legal[place]!);
      formula.requireAtMost(counted([...picks, hasStopped]), 1);
      formula.require(not(isDue), hasStopped, ...picks);
      return picks;
    };
    slot.course.begin(slot.turn, slot.taken, formula.and(slot.taken, not(slot.isLast))).makeChoices(pickAny);
    slot.isFinal = formula.or(slot.isLast, hasStopped);
    for (const effect of slot.course.effects) append(this.effects, effect.subject, { slot, effect });
  }

  private requireLegal(slot: PlayedSlot): void {
    const { formula, rules } = this;
    // A token that is only ever paid needs no order: it is enough that the sum is right.
    const needsOrder = (test: Test) => {
      const use = test.is === 'count' && rules.counters.get(test.counter)!;
      return use && (use.isGained || use.isLost);
    };
    const tests = [...conjunctsOf(slot.turn.legal), ...conjunctsOf(slot.turn.affordable).filter(needsOrder)];
    const isCountedOn = (flag: Flag) =>
      formula.any(this.termsBefore(slot, flag, 'edge').map(({ lit }) => lit));
    const atLeast: View = {
      flag: (flag) => (this.start.flag(flag) === TRUE ? TRUE : isCountedOn(flag)),
      atLeast: (counter, least) => slot.past.atLeast(counter, least),
    };
    for (const test of tests) formula.implies(slot.taken, evaluate(formula, test, atLeast, slot.past));
    if (slot.turn.is === 'queue') for (const other of this.slots) this.order.before(slot, other);
  }

  /** If a card needs three of nine clues before it, the play has three of them. The edges say so too, but less plainly. */
  private countWhatLocksNeed(): void {
    const { formula, start, end } = this;
    for (const { turn, taken } of this.slots) {
      const counts = conjunctsOf(turn.legal).filter((test) => test.is === 'enough' && test.need > 1);
      for (const test of counts)
        formula.implies(
          taken,
          mayYetHold(formula, test, start, (flag) => end.flag(flag)),
        );
    }
  }

  private requireTokens(): void {
    for (const [counter, { isPaid, isGained, isLost }] of this.rules.counters) {
      if (isPaid && (isGained || !isLost)) this.formula.requireAtLeast(this.end.sum(counter), 0);
    }
  }
}

class BeforeTurn extends Snapshot {
  private readonly flags = new Map<Flag, Lit>();

  constructor(
    private readonly timeline: Timeline,
    private readonly slot: () => Slot,
  ) {
    super(timeline.formula, timeline.rules);
  }

  flag(flag: Flag): Lit {
    const { timeline, formula } = this;
    if (timeline.start.flag(flag) === TRUE) return TRUE;
    const define = () => formula.any(timeline.termsBefore(this.slot(), flag).map(({ lit }) => lit));
    const lit = this.flags.get(flag) ?? timeline.whenKnown(this.slot(), flag, define);
    this.flags.set(flag, lit);
    return lit;
  }

  sum(counter: CounterId): Term[] {
    return [...this.timeline.start.sum(counter), ...this.timeline.termsBefore(this.slot(), counter)];
  }

  override atLeast(counter: CounterId, least: number, since?: readonly Term[]): Lit {
    return this.timeline.whenKnown(this.slot(), counter, () => super.atLeast(counter, least, since));
  }
}
