import type { Refusal } from '../../../runtime/refusals.js';
import type { CardView } from '../../../runtime/view.js';

/** What the parts of the table may do. */
export interface Controls {
  play(...moves: string[]): void;
  /** Enters a code or combines two cards. */
  lookUp(move: string): Refusal | undefined;
  pickUp(card: CardView): void;
}

/** The players' notes for the designer, by the id of a card. */
export interface Notes {
  texts: ReadonlyMap<string, string>;
  write(card: string, text: string): void;
}
