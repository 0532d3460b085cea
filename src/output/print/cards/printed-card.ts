// A card as cards.typ is given it.
import type { Card, Case } from '../../../model/bundle.js';
import { NAMED_SIZES } from '../../../model/card-sizes.js';
import type { PrintOptions, Size } from '../options.js';
import { printedDress } from '../style.js';
import { hintSides } from './hints.js';
import { printedHiddenSide, printedVisibleSide } from './sides.js';

/** The size of common sleeves, and two such cards side by side. */
const USUAL_SIZES = { small: { width: 63, height: 88 }, large: { width: 88, height: 126 } };
/** The nearest that print-on-demand services cut. */
const INCH_SIZES = { small: NAMED_SIZES.poker as Size, large: NAMED_SIZES.large as Size };
/** Of type and symbols, against those of a usual small card. */
const [LEAST_SCALE, MOST_SCALE] = [0.8, 1.25];

export interface PrintedCard extends Size {
  /** Of the card whose source is to blame for a problem. */
  id: string;
  visible: { number: string };
  hidden: object;
}

/** The stack decides, not the kind, so that no card sticks out of its stack or deck. */
export function isLarge(card: Card, options: PrintOptions): boolean {
  return options.largeCards || card.number.includes('-A');
}

export function sizeOf(kase: Case, large: boolean, options: PrintOptions): Size {
  const sizes = { ...(options.layout === 'images' ? INCH_SIZES : USUAL_SIZES), ...kase.look?.sizes };
  return options.size ?? sizes[large ? 'large' : 'small'];
}

function scaled({ width, height }: Size) {
  const share = Math.min(width / USUAL_SIZES.small.width, height / USUAL_SIZES.small.height);
  return { width, height, scale: Math.max(LEAST_SCALE, Math.min(MOST_SCALE, share)) };
}

export function printedCard(kase: Case, card: Card, options: PrintOptions) {
  return {
    id: card.id,
    ...scaled(sizeOf(kase, isLarge(card, options), options)),
    dress: printedDress(kase, card, options),
    visible: printedVisibleSide(kase, card),
    hidden: printedHiddenSide(kase, card),
    data: kase.look?.template === undefined ? undefined : card.data,
  };
}

/** They wear the look of the case, since that of the card to be found would give it away. */
export function printedHints(kase: Case, card: Card, options: PrintOptions): PrintedCard[] {
  return hintSides(kase, card).map((sides) => ({
    id: `${card.id} hint`,
    ...scaled(sizeOf(kase, options.largeCards, options)),
    dress: printedDress(kase, { ...card, look: undefined }, options),
    ...sides,
  }));
}
