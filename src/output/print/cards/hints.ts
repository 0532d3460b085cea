// A hint is a card of its own, so that reading one shows nothing of the next.
import type { Card, Case } from '../../../model/bundle.js';
import { say } from '../../../model/words.js';
import { puzzlesOf } from '../../../runtime/look-ups.js';

/** The two sides of each hint for finding this card. Puzzles are numbered as they are on a screen. */
export function hintSides(kase: Case, card: Card) {
  if (!card.hints?.length) return [];
  const puzzle = puzzlesOf(kase).findIndex(({ id }) => id === card.id) + 1;
  const count = card.hints.length;
  return card.hints.map((hint, index) => {
    const slots = { puzzle, number: index + 1, count };
    const shared = { number: `H${puzzle}.${index + 1}`, kind: 'hint', cost: 0 };
    const name = say(kase, 'hintName', slots);
    return {
      visible: {
        ...shared,
        name,
        label: String(index + 1),
        caption: card.front ?? [say(kase, 'hintPuzzle', slots)],
        lock: card.lock,
        top: false,
        turnable: true,
        lookUp: false,
      },
      hidden: {
        ...shared,
        title: name,
        note: say(kase, 'hintPuzzle', slots),
        text: [{ type: 'paragraph', children: hint }],
        instructions: [],
        stars: 0,
      },
    };
  });
}
