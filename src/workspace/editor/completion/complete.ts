import type { CompletionItem, Position } from 'vscode-languageserver-types';
import type { CaseSymbols } from '../../../compile/names/symbols.js';
import type { Span } from '../../../diagnostics/diagnostic.js';
import type { Located } from '../located.js';
import { cursorIn } from './cursor.js';
import { offerKeys } from './keys.js';
import { offerNames } from './names.js';
import type { Offer } from './offer.js';
import { slotAt } from './slots.js';
import { offerValues } from './values.js';

/** `trigger` is the character that made the editor ask by itself. */
export function complete(at: Located, position: Position, trigger?: string): CompletionItem[] | null {
  const point = at.snapshot.pointAt(at.file, position);
  const lines = at.snapshot.linesOf(at.file);
  const line = lines[point.line - 1] ?? '';
  const after = line.slice(point.column - 1);
  const offer = offerAt(at, point, lines, after);
  if (!offer) return null;
  // A list that opens uninvited takes the next Enter, so a space opens one only where something must follow.
  const isIndent = line.slice(0, point.column - 1).trim() === '';
  if (trigger === ' ' && (offer.followsName || isIndent || offer.typed !== '')) return null;
  const restOfWord = offer.typed === '' ? '' : (/^[\p{L}\p{M}\p{N}-]*/u.exec(after)?.[0] ?? '');
  const range = at.snapshot.rangeOf({
    ...point,
    column: point.column - offer.typed.length,
    endColumn: point.column + restOfWord.length,
  });
  return offer.suggestions.map(({ insert, alsoFoundBy, ...item }, index) => ({
    ...item,
    filterText: alsoFoundBy && `${item.label} ${alsoFoundBy}`,
    sortText: String(index).padStart(5, '0'),
    textEdit: { range, newText: insert ?? item.label },
  }));
}

function offerAt(at: Located, point: Span, lines: string[], after: string): Offer | undefined {
  const cursor = cursorIn(at, point);
  const slot = slotAt(cursor);
  const kase = at.snapshot.caseOf(at.file) ?? wholePack(at);
  if (cursor && slot && kase) return offerNames(slot, kase, cursor, after);
  if (!cursor || cursor.on === 'text') return undefined;
  if (cursor.on === 'value') return offerValues(at, cursor);
  return /^[\w-]*$/.test(cursor.typed) ? offerKeys(lines, point, cursor) : undefined;
}

/** For `pack.yaml`, which can carry the facts of any of its cases. */
function wholePack({ snapshot }: Located): CaseSymbols | undefined {
  const { symbols } = snapshot.compiled;
  const definitions = new Map(
    symbols.flatMap((kase) => kase.definitions).map((one) => [`${one.kind} ${one.id}`, one]),
  );
  return symbols[0] && { ...symbols[0], definitions: [...definitions.values()] };
}
