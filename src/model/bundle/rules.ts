import type { Inline } from './text.js';
import type { Ids } from './values.js';

export type Sign = '<' | '<=' | '=' | '>=' | '>';

/** The tokens held against a number, or the clock against the hour with this index. */
export type Comparison = { token: string; sign: Sign; value: number } | { hour: number; sign: Sign };

export type Condition<I extends Ids = Ids> =
  | { fact: I['fact'] }
  | { card: I['card'] }
  | Comparison
  | { not: Condition<I> }
  | { all: Condition<I>[] }
  | { any: Condition<I>[] }
  | { atLeast: number; of: Condition<I>[] };

export type Target<I extends Ids = Ids> =
  { card: I['card'] } | { deck: number } | { location: I['location'] };

/** A number of the tokens with this id. */
export interface Tokens {
  token: string;
  count: number;
}

export interface Effects<I extends Ids = Ids> {
  learn?: I['fact'][];
  gain?: { discs: number };
  gainTokens?: Tokens[];
  loseTokens?: Tokens[];
  discard?: Target<I>[];
  open?: Target<I>[];
  take?: I['card'][];
  choose?: I['card'][];
}

export interface Branch<I extends Ids = Ids> {
  if: Condition<I>;
  effects: Effects<I>;
  else?: Effects<I>;
}

/** What happens when a card is revealed, or at the start. */
export interface Script<I extends Ids = Ids> {
  effects: Effects<I>;
  branches: Branch<I>[];
  /** The same for players, one sentence an item, in the order in which it happens. */
  instructions: Inline[][];
}
