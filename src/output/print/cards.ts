import type { Card, Case } from '../../model/bundle.js';
import { byNumber } from '../../model/cards.js';
import { impose } from './imposition.js';
import { CARD_SIZES, type PrintOptions } from './options.js';
import { printedHiddenSide, printedVisibleSide } from './sides.js';

/** The stack decides, not the kind, so that no card sticks out of its stack or deck. */
export function isLarge(card: Card, options: PrintOptions): boolean {
  return options.largeCards || card.number.includes('-A');
}

/** The job for cards.typ. */
export function cardsJob(kase: Case, chosen: Card[], options: PrintOptions) {
  const cards = chosen.toSorted(byNumber).map((card) => {
    const large = isLarge(card, options);
    return {
      id: card.id,
      large,
      ...CARD_SIZES[large ? 'large' : 'small'],
      visible: printedVisibleSide(kase, card),
      hidden: printedHiddenSide(kase, card),
    };
  });
  const sizes = cards.map(({ width, height }) => ({ width, height }));
  return { cards, pages: impose(kase, sizes, options) };
}
