// Constraints that follow from the others. They count cards where those count edges, and a solver that
// learns clauses would need very long to find them.
import { counted, FALSE, type Lit, TRUE } from '../sat/formula.js';
import { conjunctsOf, evaluate, type Flag, type Test, type View } from './tests.js';
import type { PlayedSlot, Timeline } from './timeline.js';
import { append, changedBy } from './turns.js';

export function addImplied(timeline: Timeline): void {
  countWhatLocksNeed(timeline);
  countRivals(timeline);
  countRisingTokens(timeline);
}

/** If a card needs three of nine clues before it, the play has three of them. */
function countWhatLocksNeed({ formula, slots, start, end }: Timeline): void {
  const atMost: View = { flag: (flag) => end.flag(flag), atLeast: () => TRUE };
  const atLeast: View = {
    flag: (flag) => start.flag(flag),
    atLeast: (_, least) => (least <= 0 ? TRUE : FALSE),
  };
  for (const { turn, taken } of slots) {
    for (const test of conjunctsOf(turn.legal)) {
      if (test.is === 'enough' && test.need > 1)
        formula.implies(taken, evaluate(formula, test, atMost, atLeast));
    }
  }
}

/** A lock of the form `not 3 of (a, b, c, d)`. */
interface Limit {
  slot: PlayedSlot;
  need: number;
  flags: Set<Flag>;
}

/** Of cards that each need `not 3 of` the others, the last would find the rest before it. So a play has three at most. */
function countRivals(timeline: Timeline): void {
  const limits = timeline.slots.flatMap((slot) =>
    conjunctsOf(slot.turn.legal).flatMap((test) => limitIn(slot, test)),
  );
  const ownFlags = new Map(limits.map(({ slot }) => [slot, sureChanges(timeline, slot)]));
  const grouped = new Set<Limit>();
  for (const first of limits) {
    if (grouped.has(first)) continue;
    const members = new Map<Limit, Flag>();
    for (const limit of new Set([first, ...limits])) {
      const others = [...members];
      const isRival =
        limit.need <= first.need &&
        others.every(([{ slot }, flag]) => slot !== limit.slot && limit.flags.has(flag));
      const isCounted = (flag: Flag) =>
        others.every(([other, taken]) => taken !== flag && other.flags.has(flag)) &&
        limits.some(({ flags }) => flags.has(flag));
      const flag = isRival ? ownFlags.get(limit.slot)!.find(isCounted) : undefined;
      if (flag !== undefined) members.set(limit, flag);
    }
    for (const limit of members.keys()) grouped.add(limit);
    timeline.formula.requireAtMost(counted([...members.keys()].map(({ slot }) => slot.taken)), first.need);
  }
}

function limitIn(slot: PlayedSlot, test: Test): Limit[] {
  if (test.is !== 'not' || test.test.is !== 'enough' || test.test.need < 2) return [];
  const flags = test.test.parts.flatMap((part) => (part.is === 'flag' ? [part.flag] : []));
  return [{ slot, need: test.test.need, flags: new Set(flags) }];
}

/** The card's own flag, and the facts that it teaches whatever its branches say. */
function sureChanges({ rules }: Timeline, { turn }: PlayedSlot): Flag[] {
  if (turn.is !== 'read') return [];
  const lessons = turn.card.operations.filter(({ op, side }) => op === 'learn' && !side);
  return [turn.card.read, ...lessons.flatMap((lesson) => changedBy(rules, lesson) as Flag[])];
}

/** The same for cards that each need `stress < 3` and add to it, where nothing takes stress away. */
function countRisingTokens({ formula, rules, slots, start }: Timeline): void {
  const groups = new Map<string, { test: Extract<Test, { is: 'count' }>; lit: Lit; weight: number }[]>();
  for (const { turn, taken } of slots) {
    for (const conjunct of conjunctsOf(turn.legal)) {
      if (turn.is !== 'read' || conjunct.is !== 'not' || conjunct.test.is !== 'count') continue;
      const { test } = conjunct;
      const gain = turn.card.operations.find(
        (one) => one.op === 'gain' && !one.side && one.counter === test.counter,
      );
      if (gain?.op === 'gain')
        append(groups, `${test.counter} ${test.least}`, { test, lit: taken, weight: gain.amount });
    }
  }
  for (const group of groups.values()) {
    const { counter, least } = group[0]!.test;
    const { supply, isLost, isPaid } = rules.counters.get(counter)!;
    if (isLost || isPaid || least > supply) continue;
    const once = [...new Map(group.map((term) => [term.lit, term])).values()];
    const room = Math.max(0, least - 1 - start.sum(counter)[0]!.weight);
    formula.requireAtMost(once, room + Math.max(...once.map(({ weight }) => weight)));
  }
}
