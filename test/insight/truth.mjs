// Each claim of an explanation by its definition, read off every state of a case.

import { supports } from '../../src/runtime/reveal.js';
import { toTable } from '../../src/runtime/state.js';
import { Exhaustive } from '../prove/exhaustive.mjs';
import { evidenceOf } from '../support/solution.mjs';

export class Truth {
  constructor(kase) {
    this.kase = kase;
    this.search = new Exhaustive(kase);
    this.vertices = [...this.search.real.values()];
    this.steps = this.vertices.flatMap((from) => from.next.map(([move, to]) => ({ from, move, to })));
    this.without = new Map();
  }

  isMet({ kind, id, key }, vertex) {
    if (kind === 'card') return vertex.state.read.includes(id);
    if (kind === 'fact') return vertex.state.facts.includes(id);
    vertex.evidence ??= evidenceOf(this.kase).map((one) => supports(toTable(vertex.state), one));
    return kind === 'solution' ? vertex.evidence.every(Boolean) : vertex.evidence[key.split(':')[1] - 1];
  }

  isMetAfter(subject, play) {
    return this.isMet(subject, this.search.after(play));
  }

  /** Gives a test of whether some play from a state meets the subject. */
  prospectOf(subject) {
    const known = new Map();
    const canMeet = (vertex) => {
      if (!known.has(vertex))
        known.set(vertex, this.isMet(subject, vertex) || vertex.next.some(([, to]) => canMeet(to)));
      return known.get(vertex);
    };
    return canMeet;
  }

  isReachable(subject) {
    return this.vertices.some((vertex) => this.isMet(subject, vertex));
  }

  par(subject) {
    const costs = this.vertices.filter((vertex) => this.isMet(subject, vertex)).map(({ cost }) => cost);
    return costs.length > 0 ? Math.min(...new Set(costs)) : null;
  }

  hours(subject) {
    if (this.kase.hours.length === 0 || !this.isReachable(subject)) return null;
    const arrivals = this.steps.filter(
      ({ from, to }) => !this.isMet(subject, from) && this.isMet(subject, to),
    );
    const hours = this.isMetAfter(subject, []) ? [0] : new Set(arrivals.map(({ to }) => to.state.hour));
    return { earliest: this.kase.hours[Math.min(...hours)], last: this.kase.hours[Math.max(...hours)] };
  }

  needs(subject) {
    if (!this.isReachable(subject)) return [];
    const others = this.kase.cards.filter(({ id, kind }) => id !== subject.id && kind !== 'person');
    return others
      .map(({ id }) => id)
      .filter((id) => !this.lacking(id).isReachable(subject))
      .sort();
  }

  /** The case with one card discarded before anything else happens. */
  lacking(id) {
    if (!this.without.has(id)) {
      const { effects } = this.kase.start;
      const discard = [{ card: id }, ...(effects.discard ?? [])];
      const start = { ...this.kase.start, effects: { ...effects, discard } };
      this.without.set(id, new Truth({ ...this.kase, start }));
    }
    return this.without.get(id);
  }

  isSoftLock(canMeet, { from, move, to }) {
    if (move === 'wait' || to.state.over || !canMeet(from) || canMeet(to)) return false;
    return !canMeet(this.search.explore(to.state, true));
  }

  /** The moves that soft-lock it. */
  shutBy(subject) {
    const canMeet = this.prospectOf(subject);
    const locks = this.steps.filter((step) => this.isSoftLock(canMeet, step));
    return [...new Set(locks.map(({ move }) => move))].sort();
  }

  /** Where a whole play lost the solution, if it did. */
  lossIn(play) {
    const solution = { kind: 'solution' };
    const canMeet = this.prospectOf(solution);
    for (const [index, move] of play.entries()) {
      const from = this.search.after(play.slice(0, index));
      if (move === 'finish') return this.isMet(solution, from) ? undefined : { index, isSoftLock: false };
      const to = this.search.after(play.slice(0, index + 1));
      if (!canMeet(to)) return { index, isSoftLock: this.isSoftLock(canMeet, { from, move, to }) };
    }
  }
}
