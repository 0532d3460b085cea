// Where each name of a case is defined and used, for editors and for renaming.
import type { Span } from '../../diagnostics/diagnostic.js';
import type { Case, Kind, Side } from '../../model/bundle.js';
import { compatible, parsePin, unwrap } from '../../parse/names.js';
import { spanOf } from '../../parse/source.js';
import type { Context } from '../lower/context.js';
import { present } from '../schema/fields.js';
import { type Named, placeOfName, type Use } from './names.js';

export type SymbolKind = 'card' | 'fact' | 'location' | 'deck';

/** The key under which a name is used. `condition` stands for `requires`, `if` and `evidence`. */
export type Role =
  | 'learn'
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
  /** The name as typed: an `id`, a card's title, a key of `locations`, or a fact's first `learn`. */
  span: Span;
  /** False for a card whose id comes from its title, and for a deck that has only its number. */
  explicit: boolean;
  /** Of a card or location. */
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

export function symbolsOf(
  { id, hours, board }: Case,
  files: string[],
  { names, drafts }: Context,
  earlier: Named[],
): CaseSymbols {
  const named = new Set([...names.byId.values(), ...names.decks.values()].filter((one) => one.at.end > 0));
  const references = new Map<string, SymbolReference>();
  for (const use of names.uses) {
    // A default in front matter is used once for each card of its file.
    const reference = referenceOf(use);
    references.set(JSON.stringify(reference.span), reference);
  }
  return {
    id,
    files,
    hours,
    board,
    definitions: [...named].map((one) => definitionOf(one, earlier.includes(one))),
    references: [...references.values()],
    cards: drafts.map(({ id, written: { extent, title, keys } }) =>
      present({
        id,
        span: spanOf(extent),
        title: spanOf(title),
        keys: keys.start > title.start ? spanOf(keys) : undefined,
      }),
    ),
  };
}

function definitionOf(named: Named, isEarlier: boolean): Definition {
  const definition = { kind: named.type, id: named.id, span: spanOf(named.at), explicit: named.explicit };
  if (named.type === 'location') return { ...definition, title: named.title };
  if (named.type === 'deck') return { ...definition, number: String(named.number) };
  if (named.type === 'fact') return definition;
  const { title, number, kind } = named.card;
  return present({ ...definition, title, number, cardKind: kind, earlier: isEarlier || undefined });
}

function referenceOf({ reference, named, role }: Use): SymbolReference {
  const name = compatible(unwrap(reference.text).name);
  const byNumber = /^\d+$/.test(name) || parsePin(name) !== undefined;
  return { kind: named.type, id: named.id, role, span: spanOf(placeOfName(reference)), byNumber };
}
