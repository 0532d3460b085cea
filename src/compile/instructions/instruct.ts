// Puts a case's logic into the players' words, so that it can be played from its printed cards alone.
import type { Card, Case } from '../../model/bundle.js';
import { lockOf } from './conditions.js';
import { finaleInstructions } from './finale.js';
import { instructionsOf } from './instructions.js';
import { assignMarks } from './marks.js';
import type { Wording } from './naming.js';

/** Fills in every `instructions`, `lock` and `mark`. */
export function dressCase(model: Case): Case {
  const wording: Wording = { kase: model, marks: assignMarks(model) };
  return {
    ...model,
    start: { ...model.start, instructions: instructionsOf(wording, model.start, false) },
    cards: model.cards.map((card) => dressCard(wording, card)),
    facts: model.facts.map(({ id }) => {
      const mark = wording.marks.get(id);
      return mark === undefined ? { id } : { id, mark };
    }),
  };
}

function dressCard(wording: Wording, card: Card): Card {
  const instructions = [
    ...instructionsOf(wording, card, card.cost > 0),
    ...finaleInstructions(wording, card),
  ];
  return card.requires
    ? { ...card, instructions, lock: lockOf(wording, card.requires) }
    : { ...card, instructions };
}
