// Lists where each name of a compiled case is defined and used.
import type { Case } from '../../model/bundle.js';
import { compatible, parsePin, unwrap } from '../../parse/names.js';
import { spanOf } from '../../parse/source.js';
import { type Named, placeOfName, type Use } from '../names/names.js';
import type { CaseSymbols, Definition, SymbolReference } from '../names/symbols.js';
import { present } from '../schema/fields.js';
import type { Context } from './context.js';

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
  if (named.type === 'location' || named.type === 'token') return { ...definition, title: named.title };
  if (named.type === 'deck') return { ...definition, number: String(named.number) };
  if (named.type === 'fact' || named.type === 'deduction') return definition;
  const { title, number, kind } = named.card;
  return present({ ...definition, title, number, cardKind: kind, earlier: isEarlier || undefined });
}

function referenceOf({ reference, named, role }: Use): SymbolReference {
  const name = compatible(unwrap(reference.text).name);
  const byNumber = /^\d+$/.test(name) || parsePin(name) !== undefined;
  return { kind: named.type, id: named.id, role, span: spanOf(placeOfName(reference)), byNumber };
}
