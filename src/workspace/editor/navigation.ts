// From a name to where it is defined and used.
import type { Location, Position } from 'vscode-languageserver-types';
import type { CaseSymbols } from '../../compile/names/symbols.js';
import type { Span } from '../../diagnostics/diagnostic.js';
import { referencesTo, type Thing, thingNamed } from '../../edit/rename/things.js';
import { touches } from '../snapshot.js';
import type { Located } from './located.js';

export interface Pointed {
  thing: Thing;
  /** The case in which the cursor is, which for a person need not be their own. */
  kase: CaseSymbols;
  span: Span;
}

/** What the cursor is on: a use of a name, its definition, or a card's title. */
export function pointedAt({ snapshot, file }: Located, position: Position): Pointed | undefined {
  const point = snapshot.pointAt(file, position);
  // A name in pack.yaml belongs to the cases that use it.
  const kase =
    snapshot.caseOf(file) ??
    snapshot.compiled.symbols.find(({ references }) => references.some(({ span }) => touches(span, point)));
  if (!kase) return undefined;
  const titles = kase.cards.map(({ id, title }) => ({ id, span: title }));
  const hit = [...kase.references, ...kase.definitions, ...titles].find(({ span }) => touches(span, point));
  const thing = hit && thingNamed(hit.id, kase, snapshot.compiled.symbols);
  return thing && { thing, kase, span: hit.span };
}

export function definitions(at: Located, position: Position): Location[] | null {
  const thing = pointedAt(at, position)?.thing;
  return thing ? definingSpans(thing).map((span) => at.snapshot.locationOf(span)) : null;
}

export function references(at: Located, position: Position, withDefinition: boolean): Location[] | null {
  const thing = pointedAt(at, position)?.thing;
  if (!thing) return null;
  const uses = referencesTo(thing).filter(({ role }) => role !== 'learn');
  const spans = [...(withDefinition ? definingSpans(thing) : []), ...uses.map(({ span }) => span)];
  return spans.map((span) => at.snapshot.locationOf(span));
}

/** A fact is defined by every card that teaches it. */
function definingSpans(thing: Thing): Span[] {
  const lessons = referencesTo(thing).filter(({ role }) => role === 'learn');
  return thing.definition.kind === 'fact' && lessons.length > 0
    ? lessons.map(({ span }) => span)
    : [thing.definition.span];
}
