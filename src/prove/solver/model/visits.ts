// Visits and discs. By the end of each hour, the visits so far must be covered by the hours that had
// one and by the discs so far. That ignores the order within an hour, and the supply. Both seldom matter
// and take many literals, so they are added only where the runtime refuses a play for them.

import type { State } from '../../../runtime/state.js';
import { counted, FALSE, type Formula, type Lit, negated, not, type Term, TRUE } from '../sat/formula.js';
import type { PlayedSlot, Timeline } from './timeline.js';
import { visitsOf } from './turns.js';

/** A point in a play at which a visit is made, if `happens` holds. */
export interface Moment {
  happens: Lit;
  follows(slot: PlayedSlot): Lit;
  hasBegun(hour: number): Lit;
}

export class Visits {
  private readonly formula: Formula;
  private readonly visits: PlayedSlot[];
  private readonly gains = new Map<PlayedSlot, Term[]>();
  /** The hours from the present one on, and whether each has a visit. */
  private readonly hours: { hour: number; isUsed: Lit }[] = [];
  /** By turn: the discs that it cannot hand out, since players hold the whole supply. */
  private overflows?: Map<PlayedSlot, Term[]>;
  private readonly exact = new Set<Moment>();
  private readonly moments = new Map<PlayedSlot, Moment>();

  constructor(
    private readonly timeline: Timeline,
    private readonly state: State,
  ) {
    this.formula = timeline.formula;
    this.visits = timeline.slots.filter(({ turn }) => visitsOf(turn) > 0);
    for (const slot of timeline.slots) {
      const gains = slot.course.effects.filter(({ subject }) => subject === 'discs');
      if (gains.length > 0) this.gains.set(slot, gains);
    }
    const last = Math.max(-1, ...this.visits.map(({ turn }) => turn.hours.to));
    for (let hour = state.hour!; hour <= last; hour++) this.addHour(hour);
  }

  momentOf(slot: PlayedSlot): Moment {
    const moment = this.moments.get(slot) ?? {
      happens: slot.taken,
      follows: (other) => this.timeline.order.before(other, slot),
      hasBegun: (hour) => this.hasBegun(slot, hour),
    };
    this.moments.set(slot, moment);
    return moment;
  }

  /** For a visit that the runtime has refused. False if all that there is to say about it has been said. */
  tighten(moment: Moment): boolean {
    if (this.exact.has(moment)) {
      if (this.overflows) return false;
      this.respectSupply();
      this.exact.clear();
    }
    this.exact.add(moment);
    this.formula.requireAtLeast(this.balanceAt(moment), 0, moment.happens);
    return true;
  }

  private addHour(hour: number): void {
    const { formula } = this;
    const isUsed =
      hour === this.state.hour && this.state.visited
        ? TRUE
        : formula.any(this.visits.map((slot) => this.isIn(slot, hour)));
    this.hours.push({ hour, isUsed });
    const follows = (slot: PlayedSlot) => formula.and(slot.taken, not(this.hasBegun(slot, hour + 1)));
    formula.requireAtLeast(
      this.balanceAt({ happens: TRUE, follows, hasBegun: (other) => (other <= hour + 1 ? TRUE : FALSE) }),
      0,
    );
    for (const slot of [...this.visits, ...this.gains.keys()]) {
      formula.require(not(slot.taken), not(this.hasBegun(slot, hour + 1)), this.hasBegun(slot, hour));
    }
  }

  /** The discs in hand, less one if this hour's own visit is used. */
  private balanceAt({ follows, hasBegun }: Moment): Term[] {
    const { formula, state } = this;
    const before = ([slot, terms]: [PlayedSlot, Term[]]) =>
      terms.map(({ lit, weight }) => ({
        lit: lit === slot.taken ? follows(slot) : formula.and(follows(slot), lit),
        weight,
      }));
    return [
      { lit: TRUE, weight: state.discs - Number(state.visited) },
      ...counted(this.hours.map(({ hour, isUsed }) => formula.and(isUsed, hasBegun(hour + 1)))),
      ...[...this.gains].flatMap(before),
      ...negated([...(this.overflows ?? [])].flatMap(before)),
      ...negated(counted(this.visits.map(follows))),
    ];
  }

  /** To give up more discs than the supply demands never helps, so an overflow needs no upper bound. */
  private respectSupply(): void {
    const { formula } = this;
    const { supply } = this.timeline.rules.counters.get('discs')!;
    const overflowOf = (gains: Term[]) => {
      const most = gains.reduce((sum, { weight }) => sum + weight, 0);
      return Array.from(most.toString(2), (_, digit) => ({ lit: formula.fresh(), weight: 2 ** digit }));
    };
    this.overflows = new Map([...this.gains].map(([slot, gains]) => [slot, overflowOf(gains)]));
    for (const [slot, gains] of this.gains) {
      // A visit has paid for itself by the time that it hands out discs, so the balance is what it holds then.
      const unpaid = visitsOf(slot.turn) > 0 ? FALSE : this.isHourUsedBefore(slot);
      const held = [...this.balanceAt(this.momentOf(slot)), { lit: unpaid, weight: 1 }];
      formula.requireAtMost([...held, ...gains, ...negated(this.overflows.get(slot)!)], supply, slot.taken);
    }
  }

  private isHourUsedBefore(slot: PlayedSlot): Lit {
    const { formula, timeline, state } = this;
    const byHour = this.hours.map(({ hour }) => {
      if (this.isIn(slot, hour) === FALSE) return FALSE;
      const rivals = this.visits.filter((visit) => this.isIn(visit, hour) !== FALSE);
      const earlier = rivals.map((visit) =>
        formula.and(this.isIn(visit, hour), timeline.order.before(visit, slot)),
      );
      return formula.and(
        this.isIn(slot, hour),
        hour === state.hour && state.visited ? TRUE : formula.any(earlier),
      );
    });
    return formula.any(byHour);
  }

  private isIn(slot: PlayedSlot, hour: number): Lit {
    return this.formula.all([slot.taken, this.hasBegun(slot, hour), not(this.hasBegun(slot, hour + 1))]);
  }

  /** At this turn, if it is taken. */
  private hasBegun({ turn, past }: PlayedSlot, hour: number): Lit {
    if (hour <= turn.hours.from) return TRUE;
    return hour > turn.hours.to ? FALSE : past.flag(this.timeline.rules.hour(hour));
  }
}
