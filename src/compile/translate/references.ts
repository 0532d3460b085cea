// The names that a PO file mentions, so that a rename changes them there too and no translation goes stale.
import type { Case } from '../../model/bundle.js';
import { fold } from '../../parse/names.js';
import { locatorOf, type PoString } from '../../parse/po.js';
import { spanOf } from '../../parse/source.js';
import type { SymbolReference } from '../names/symbols.js';
import type { Match } from './match.js';
import { contextOf } from './texts.js';

const MENTION = /(?<!\\)(\[\[(?:[^[\]|#]*#)?\s*)([^[\]|#]*[^[\]|#\s\\])\s*\\?(?:\|[^[\]]*)?\]\]/g;

export function referencesIn(matches: Match[], kase: Case): SymbolReference[] {
  const context = contextOf(kase);
  const strings = matches.flatMap(({ text, entry }) =>
    entry && text.written?.context === context ? [entry.id, entry.translation] : [],
  );
  return strings.flatMap((string: PoString) => {
    const locate = locatorOf(string);
    return [...string.text.matchAll(MENTION)].flatMap(({ 1: opening = '', 2: name = '', index }) => {
      const named = context.names.byId.get(fold(name));
      const span = spanOf(locate(index + opening.length, index + opening.length + name.length));
      return named ? { kind: named.type, id: named.id, role: 'mention' as const, span, byNumber: false } : [];
    });
  });
}
