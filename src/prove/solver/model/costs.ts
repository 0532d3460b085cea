// What a play pays, as literals, and which of those belong together.
import type { CounterId } from '../../../model/logic/index.js';
import { Cores } from '../sat/cores.js';
import { counted, type Lit, negated, not, type Term, TRUE } from '../sat/formula.js';
import { append } from './lists.js';
import { conjunctsOf, forEachLeaf, type Subject, type Test } from './tests.js';
import type { PlayedSlot, Timeline } from './timeline.js';
import { footprintOf, type Turn } from './turns.js';

/** One way to take a turn: with one option of its first choice, or with none. */
export interface Way {
  lit: Lit;
  turn: Turn;
  changes: Set<Subject>;
}

/** The ways that pay a token which nothing hands out, and that a play has at least one of them, two, and so on. */
interface Purse {
  ways: Way[];
  counts: Lit[];
}

export class Costs {
  readonly ways: Way[];
  private readonly purses: Purse[];
  private readonly parts: Set<Lit>[];

  constructor(
    private readonly timeline: Timeline,
    goal: Test,
  ) {
    this.ways = timeline.slots.flatMap((slot) => this.waysOf(slot));
    this.purses = this.findPurses();
    this.parts = partsOf(this.ways, goal).map((part) => new Set(part.map(({ lit }) => lit)));
  }

  coresOf(priceOf: (turn: Turn) => number): Cores {
    const terms = this.ways.map(({ lit, turn }) => ({ lit, weight: priceOf(turn) }));
    const priced = new Set(terms.filter(({ weight }) => weight > 0).map(({ lit }) => lit));
    return new Cores(
      this.timeline.formula,
      terms,
      this.parts.filter((part) => [...part].some((lit) => priced.has(lit))),
    );
  }

  /**
   * Eight clues for six coins take two searches. To see that, a solver that learns only clauses must try
   * every way to spend the coins. So this counts the turns that the goal needs, and writes that number
   * down against how many turns each token can pay for.
   */
  countPayments(): void {
    if (this.purses.length === 0) return;
    const cores = this.coresOf(() => 1);
    cores.countParts();
    this.timeline.formula.requireAtLeast([...this.total(() => 1), ...negated(cores.remaining)], cores.bound);
  }

  /** What a play pays, in terms of how many turns each token pays for, as far as those have the same price. */
  total(priceOf: (turn: Turn) => number): Term[] {
    const terms = this.ways.map(({ lit, turn }) => ({ lit, weight: priceOf(turn) }));
    for (const { ways, counts } of this.purses) {
      const weight = Math.min(...ways.map(({ turn }) => priceOf(turn)));
      terms.push(
        ...counts.map((lit) => ({ lit, weight })),
        ...ways.map(({ lit }) => ({ lit, weight: -weight })),
      );
    }
    return terms;
  }

  private findPurses(): Purse[] {
    const { formula, rules, start } = this.timeline;
    const payers = new Map<CounterId, Way[]>();
    for (const way of this.ways) {
      const price = way.turn.is === 'read' ? way.turn.card.price : [];
      const paid = price.find(({ counter }) => !rules.counters.get(counter)!.isGained);
      if (paid) append(payers, paid.counter, way);
    }
    return [...payers].map(([counter, ways]) => {
      const numbers = ways
        .map((_, place) => place + 1)
        .filter((number) => start.atLeast(counter, number) === TRUE);
      const counts = numbers.map((number) => formula.atLeast(counted(ways.map(({ lit }) => lit)), number));
      for (const [place, count] of counts.entries()) formula.implies(count, counts[place - 1] ?? TRUE);
      return { ways, counts };
    });
  }

  /** A price that is laid on the options gives cores that overlap far less than those of whole turns. */
  private waysOf({ turn, taken, course }: PlayedSlot): Way[] {
    const { formula, rules } = this.timeline;
    if (turn.is !== 'read') return [];
    const { options = [], picks = [] } = course.choices[0] ?? {};
    if (options.length === 0) return [{ lit: taken, turn, changes: turn.footprint.changes }];
    const byOption = options.map((option) => footprintOf(rules, [option]).changes);
    const own = [...turn.footprint.changes].filter(
      (subject) => !byOption.some((changes) => changes.has(subject)),
    );
    const ways = picks.map((lit, place) => ({ lit, turn, changes: new Set([...own, ...byOption[place]!]) }));
    return [...ways, { lit: formula.and(taken, not(formula.any(picks))), turn, changes: new Set(own) }];
  }
}

/** What serves each part of the goal, then what those turns need, then what these need, and so on. */
function partsOf(ways: readonly Way[], goal: Test): Way[][] {
  const changers = new Map<Subject, Way[]>();
  for (const way of ways) for (const subject of way.changes) append(changers, subject, way);
  const serving = (tests: Test[]) => {
    const subjects = new Set<Subject>();
    for (const test of tests) forEachLeaf(test, (subject, isNegated) => isNegated || subjects.add(subject));
    return [...subjects].flatMap((subject) => changers.get(subject) ?? []);
  };
  const parts = conjunctsOf(goal).map((conjunct) => serving([conjunct]));
  const seen = new Set(parts.flat());
  for (let layer = [...seen]; layer.length > 0; ) {
    const needs = [...new Set(layer.map(({ turn }) => turn))].flatMap(({ legal, footprint }) => [
      legal,
      ...footprint.tests,
    ]);
    layer = [...new Set(serving(needs))].filter((way) => !seen.has(way));
    for (const way of layer) seen.add(way);
    parts.push(layer);
  }
  return parts;
}
