import { diagnostic } from '../../diagnostics/diagnostic.js';
import type { Card } from '../../model/bundle.js';
import { indexOf } from '../../model/cards.js';
import { atomsOf, holds, writeCondition } from '../../model/conditions.js';
import { type Lint, named, sitesByCard } from './lint.js';

const MOST_NAMES_TRIED = 10;

export const overlappingHours: Lint = ({ model, origins }) => {
  if (model.hours.length === 0) return [];
  const dealt = sitesByCard(model, 'open');
  return model.locations.flatMap((location) => {
    // A card that is only ever taken or chosen never lies in the stack.
    const stack = indexOf(model)
      .cardsOf({ location: location.id })
      .filter((card) => dealt.has(card));
    return stack.flatMap((card, place) => {
      const above = stack
        .slice(0, place)
        .find((other) => overlap(other, card) && !areAlternatives(other, card));
      if (!above) return [];
      const hour = model.hours[Math.max(above.time?.from ?? 0, card.time?.from ?? 0)];
      const message = `At hour ${hour}, ${named(card)} lies hidden beneath ${named(above)} in the stack of ${location.title}, though both can be read.`;
      return diagnostic('overlapping-hours', origins.card(card.id, 'time'), message, {
        subject: card.id,
        related: [{ ...origins.card(above.id, 'time'), message: 'The card above it.' }],
        hint: 'Give each card of a location hours of its own, or have the first "take" the second.',
      });
    });
  });
};

function overlap({ time: a }: Card, { time: b }: Card): boolean {
  return a !== undefined && b !== undefined && a.from <= b.to && b.from <= a.to;
}

/** Their locks are never open together, so they are two versions of one visit. */
function areAlternatives({ requires: a }: Card, { requires: b }: Card): boolean {
  if (!a || !b) return false;
  const both = { all: [a, b] };
  const names = [...new Set(atomsOf(both).map(writeCondition))];
  if (names.length > MOST_NAMES_TRIED) return false;
  for (let bits = 0; bits < 2 ** names.length; bits += 1) {
    if (holds(both, (atom) => ((bits >> names.indexOf(writeCondition(atom))) & 1) === 1)) return false;
  }
  return true;
}
