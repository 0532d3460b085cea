// Suggestions for a place that takes a name.
import { CompletionItemKind } from 'vscode-languageserver-types';
import type { CaseSymbols, Definition } from '../../../compile/names/symbols.js';
import type { Cursor } from './cursor.js';
import type { Offer, Suggestion } from './offer.js';
import { accepts, openMention, type Slot } from './slots.js';

const ICONS = {
  card: CompletionItemKind.Class,
  fact: CompletionItemKind.Variable,
  location: CompletionItemKind.Module,
  deck: CompletionItemKind.Enum,
  token: CompletionItemKind.Unit,
  deduction: CompletionItemKind.Function,
};

/** `after` is the rest of the line. */
export function offerNames(slot: Slot, kase: CaseSymbols, { typed, on }: Cursor, after: string): Offer {
  const isKey = on === 'key';
  const names = kase.definitions.filter((one) => accepts(slot, one));
  const linked = openMention(typed);
  if (slot === 'mention') {
    const closing = /^[^[\]]*(?:\]|\|)/.test(after) ? '' : ']]';
    return {
      typed: linked ?? '',
      suggestions: names.map((one) => ({ ...suggest(one), insert: one.id + closing })),
    };
  }
  if (slot === 'condition' || slot === 'evidence')
    return offerInCondition(slot, names.map(suggest), typed, kase);
  const name = linked ?? typed.replace(/^["'“‘]/, '');
  // A fact exists as soon as it is typed after `learn`, so half of a name would be offered as a whole one.
  const isBeingTyped = ({ id }: Definition) =>
    slot === 'learn' && id === name && kase.references.filter((one) => one.id === id).length <= 1;
  const suffix = isKey && !/^[\w-]*:/.test(after) ? ': ' : '';
  const suggestions = names
    .filter((one) => !isBeingTyped(one))
    .map((one) => ({ ...suggest(one), insert: one.id + suffix }));
  const discs = { label: 'discs', kind: CompletionItemKind.Unit, insert: `discs${suffix}` };
  return { typed: name, suggestions: slot === 'gain' ? [discs, ...suggestions] : suggestions };
}

function offerInCondition(slot: Slot, names: Suggestion[], condition: string, kase: CaseSymbols): Offer {
  const typed = /[^\s(),[\]"'“‘<=>]*$/.exec(condition)?.[0] ?? '';
  const before = condition.slice(0, condition.length - typed.length).replace(/[\s["'“‘]+$/, '');
  const keywords = (...labels: string[]) =>
    labels.map((label) => ({ label, kind: CompletionItemKind.Keyword }));
  if (/(?:^|[(,]|(?:^|[\s()])(?:and|or|not))$/.test(before)) {
    const others = kase.hours.length > 0 ? keywords('hour', 'not') : keywords('not');
    return { typed, suggestions: slot === 'evidence' ? names : [...names, ...others] };
  }
  if (/[<=>]$/.test(before))
    return { typed, suggestions: /\bhour *[<=>]+$/.test(before) ? keywords(...kase.hours) : [] };
  const last = /[^\s(,]*$/.exec(before)?.[0];
  if (last === 'hour' || kase.definitions.some(({ kind, id }) => kind === 'token' && id === last))
    return { typed, suggestions: keywords('<', '<=', '=', '>=', '>') };
  if (/(?:^|\s)of$/.test(before)) return { typed, suggestions: [] };
  const suggestions = /(?:^|[(,]|[^<=>\s]\s)\s*\d+$/.test(before) ? keywords('of') : keywords('and', 'or');
  return { typed, suggestions, followsName: true };
}

function suggest({ kind, id, title, number, cardKind }: Definition): Suggestion {
  const detail =
    kind === 'deck' ? `deck ${number}` : [cardKind ?? kind, number, title].filter(Boolean).join(' · ');
  return { label: id, kind: ICONS[kind], detail, alsoFoundBy: title };
}
