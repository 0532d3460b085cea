// Where each name of a case is defined and used, for editors and for renaming.
import type { Span } from '../../diagnostics/diagnostic.js';
import type { Kind, Side } from '../../model/bundle.js';

export type SymbolKind = 'card' | 'fact' | 'location' | 'deck' | 'token' | 'deduction';

/** The key under which a name is used. `condition` stands for all that take one, and `frozen` for frozen.yaml. */
export type Role =
  | 'learn'
  | 'pay'
  | 'gain'
  | 'lose'
  | 'combine'
  | 'carry'
  | 'frozen'
  | 'discard'
  | 'open'
  | 'take'
  | 'choose'
  | 'condition'
  | 'mention'
  | 'location'
  | 'before'
  | 'culprit'
  | 'facts';

export interface Definition {
  kind: SymbolKind;
  /** For a deck without an `id`, its number. */
  id: string;
  /** The name as typed: an `id`, a card's title, a key in case.yaml, or a fact's `carry` or first `learn`. */
  span: Span;
  /** False for a card whose id comes from its title, and for a deck that has only its number. */
  explicit: boolean;
  /** Of a card, location or token. */
  title?: string;
  /** The printed number of a card, or the number of a deck. */
  number?: string;
  cardKind?: Kind;
  /** A person of an earlier case, in whose files `span` lies. */
  earlier?: true;
}

export interface SymbolReference {
  kind: SymbolKind;
  id: string;
  role: Role;
  /** The name as typed, without any quotes or `[[ ]]` round it. */
  span: Span;
  /** Written as a deck's number or a pinned number, which a new name does not change. */
  byNumber: boolean;
}

export interface CardExtent {
  id: string;
  /** From its `##` to the next. */
  span: Span;
  title: Span;
  /** What stands inside its yaml block, if it has one. */
  keys?: Span;
}

export interface CaseSymbols {
  /** Empty if an error hides it. */
  id: string;
  /** Its `case.yaml` first, then its card files, named as in spans. */
  files: string[];
  hours: string[];
  board: Side[];
  definitions: Definition[];
  /** Every `learn` is among them, the first too. Names that resolve to nothing are not. */
  references: SymbolReference[];
  cards: CardExtent[];
}
