import type { CardView } from '../../../runtime/view.js';

/** What the parts of the table may do. */
export interface Controls {
  play(...moves: string[]): void;
  pickUp(card: CardView): void;
}
