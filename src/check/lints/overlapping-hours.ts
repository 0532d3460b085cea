import type { Comparison, Condition } from '../../model/bundle.js';
import { atomsOf, compare, comparisonsOf, holds, isComparison } from '../../model/conditions.js';
import { type CardLogic, cardIn, logicOf, sourcesOn } from '../../model/logic/index.js';
import { namesIn } from '../conditions.js';
import type { Finding } from '../finding.js';
import { nameOf } from '../phrases.js';
import type { Provers } from '../provers.js';

const MOST_STATES_TRIED = 1024;

export function overlappingHours({ kase }: Provers): Finding[] {
  const logic = logicOf(kase);
  if (logic.hours === 0) return [];
  return kase.locations.flatMap((location) => {
    // A card that is only ever taken or chosen never lies in the stack.
    const dealt = location.cards.filter((card) => sourcesOn(logic, { card }, 'open').length > 0);
    const stack = dealt.map((id) => cardIn(logic, id));
    return stack.flatMap((card, place): Finding | [] => {
      const above = stack
        .slice(0, place)
        .find((other) => overlap(other, card) && !areAlternatives(other, card));
      if (!above) return [];
      const hour = kase.hours[Math.max(above.time?.from ?? 0, card.time?.from ?? 0)];
      return {
        code: 'overlapping-hours',
        subject: card.id,
        path: ['time'],
        message: `At hour ${hour}, ${nameOf(kase, card)} lies hidden beneath ${nameOf(kase, above)} in the stack of ${location.title}, though both can be read.`,
        related: [{ subject: above.id, path: ['time'], message: 'The card above it.' }],
        hint: 'Give each card of a location hours of its own, or have the first "take" the second.',
      };
    });
  });
}

function overlap({ time: a }: CardLogic, { time: b }: CardLogic): boolean {
  return a !== undefined && b !== undefined && a.from <= b.to && b.from <= a.to;
}

/** Their locks are never open together, so they are two versions of one visit. */
function areAlternatives({ guard: a }: CardLogic, { guard: b }: CardLogic): boolean {
  if (!a || !b) return false;
  const both = { all: [a, b] };
  const values = new Map<string, number[]>(atomsOf(both).map((atom) => [nameIn(atom), [0, 1]]));
  for (const one of comparisonsOf(both)) {
    const near = [-1, 0, 1].map((step) => boundOf(one) + step).filter((value) => value >= 0);
    values.set(nameIn(one), [...new Set([...(values.get(nameIn(one)) ?? []), ...near])]);
  }
  let states = [new Map<string, number>()];
  for (const [name, possible] of values) {
    states = states.flatMap((state) => possible.map((value) => new Map(state).set(name, value)));
    if (states.length > MOST_STATES_TRIED) return false;
  }
  return !states.some((state) =>
    holds(both, (leaf) => {
      const value = state.get(nameIn(leaf)) ?? 0;
      return isComparison(leaf) ? compare(value, leaf.sign, boundOf(leaf)) : value === 1;
    }),
  );
}

function nameIn(leaf: Condition): string {
  return namesIn(leaf)[0] ?? 'hour';
}

function boundOf(comparison: Comparison): number {
  return 'token' in comparison ? comparison.value : comparison.hour;
}
