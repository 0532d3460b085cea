import { atomsOf, holds, writeCondition } from '../../model/conditions.js';
import { type CardLogic, cardIn, logicOf, sourcesOn } from '../../model/logic/index.js';
import type { Prover } from '../../prove/prover.js';
import type { Finding } from '../finding.js';
import { nameOf } from '../phrases.js';

const MOST_NAMES_TRIED = 10;

export function overlappingHours({ kase }: Prover): Finding[] {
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
  const names = [...new Set(atomsOf(both).map(writeCondition))];
  if (names.length > MOST_NAMES_TRIED) return false;
  for (let bits = 0; bits < 2 ** names.length; bits += 1) {
    if (holds(both, (atom) => ((bits >> names.indexOf(writeCondition(atom))) & 1) === 1)) return false;
  }
  return true;
}
