// The things that have names, and the references to them.
import type { Kind } from '../../model/bundle.js';
import { unwrap } from '../../parse/names.js';
import type { Place } from '../../parse/source.js';
import { placeIn, type Scalar } from '../../parse/yaml/value.js';
import type { Role, SymbolKind } from './symbols.js';

/** What a reference needs to know of a card, of this case or an earlier one. */
export interface KnownCard {
  title: string;
  kind: Kind;
  number: string;
  label?: string | undefined;
  isLookUp?: boolean;
  doubtful?: boolean;
}

export type Named = {
  id: string;
  at: Place;
  /** Written as an id or a key, and not made from a title. */
  explicit: boolean;
} & (
  | { type: 'card'; card: KnownCard }
  | { type: 'fact' }
  | { type: 'deduction' }
  | { type: 'token'; title: string }
  | { type: 'location'; title: string }
  | { type: 'deck'; number: number }
);

export type NamedAs<T extends SymbolKind> = Extract<Named, { type: T }>;

/** A name as typed. Its place is worked out only for an error, or for an editor. */
export interface Reference {
  text: string;
  locate(from: number, to: number): Place;
}

export interface Use {
  reference: Reference;
  named: Named;
  role: Role;
}

export function referenceIn(scalar: Scalar, start = 0, end = scalar.text.length): Reference {
  return {
    text: scalar.text.slice(start, end),
    locate: (from, to) => placeIn(scalar, start + from, start + to),
  };
}

/** The place of the name itself, inside any quotes or brackets. */
export function placeOfName(reference: Reference): Place {
  const { name, offset } = unwrap(reference.text);
  return reference.locate(offset, offset + name.length);
}

export const RESERVED = /[/@#=<>]/;
