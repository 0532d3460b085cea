// What a play pays, as literals, and which of those belong together.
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

export class Costs {
  readonly ways: Way[];
  private readonly parts: Set<Lit>[];

  constructor(
    private readonly timeline: Timeline,
    goal: Test,
  ) {
    this.ways = timeline.slots.flatMap((slot) => this.waysOf(slot));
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
    const { formula, rules, start } = this.timeline;
    const payers = new Map<Subject, Way[]>();
    const purseOf = (turn: Turn) =>
      turn.is === 'read'
        ? turn.card.price.find(({ counter }) => !rules.counters.get(counter)!.isGained)?.counter
        : undefined;
    for (const way of this.ways) append(payers, purseOf(way.turn) ?? 'actions', way);
    if (![...payers.keys()].some((counter) => counter !== 'actions')) return;
    const cores = this.coresOf(() => 1);
    cores.countParts();
    const paid = [...payers].flatMap(([counter, ways]): Term[] => {
      const lits = counted(ways.map(({ lit }) => lit));
      if (counter === 'actions' || typeof counter === 'number') return lits;
      const numbers = ways
        .map((_, place) => place + 1)
        .filter((number) => start.atLeast(counter, number) === TRUE);
      return counted(numbers.map((number) => formula.atLeast(lits, number)));
    });
    formula.requireAtLeast([...paid, ...negated(cores.remaining)], cores.bound);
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
