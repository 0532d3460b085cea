// Which card of the case each frozen card now is. An id will not always do: those of cards that share
// a title shift when another is added, and a new title makes a new id.
import { findAgain, isEditedInPlace, keyOfText, stemOf } from '../../model/recognise.js';
import { type Findings, quote } from '../../parse/findings.js';
import { fold } from '../../parse/names.js';
import { textAt } from '../../parse/source.js';
import type { Draft } from '../lower/drafts.js';
import { scalarsIn } from '../schema/fields.js';
import type { FrozenCard } from './edition.js';

/** That of its title, a hyphen, and that of its text, which starts below its keys. */
export function keyOfDraft({ title, written: { extent, keys, title: heading } }: Draft): string {
  const text = textAt({ ...extent, start: Math.max(keys.end, heading.end) });
  return `${keyOfText(title)}-${keyOfText(text.trim())}`;
}

function familyOf(id: string, key: string): string {
  return `${stemOf(id)} ${key.split('-')[0]}`;
}

function groupBy<T>(items: T[], nameOf: (item: T) => string): Map<string, T[]> {
  const groups = new Map<string, T[]>();
  for (const item of items) {
    const group = groups.get(nameOf(item)) ?? [];
    group.push(item);
    groups.set(nameOf(item), group);
  }
  return groups;
}

export function matchCards(
  frozen: FrozenCard[],
  drafts: Draft[],
  findings: Findings,
): Map<Draft, FrozenCard> {
  const matched = new Map<Draft, FrozenCard>();
  if (frozen.length === 0) return matched;
  const keys = new Map(drafts.map((draft) => [draft, keyOfDraft(draft)]));
  const keyOf = (draft: Draft) => keys.get(draft) ?? '';
  const waiting = new Set(frozen);
  const unmatched = () => drafts.filter((draft) => !matched.has(draft));
  const match = (card: FrozenCard | undefined, draft: Draft | undefined) => {
    if (card && draft && !matched.has(draft) && waiting.delete(card)) matched.set(draft, card);
  };

  const byId = new Map(frozen.map((card) => [card.id, card]));
  for (const draft of drafts) if (draft.keys.entries.has('id')) match(byId.get(draft.id), draft);

  const families = groupBy(unmatched(), (draft) => familyOf(draft.id, keyOf(draft)));
  for (const [family, before] of groupBy([...waiting], ({ id, key }) => familyOf(id, key))) {
    const now = families.get(family) ?? [];
    const [old, current] = [before.map(({ key }) => key), now.map(keyOf)];
    const isInPlace = isEditedInPlace(old, current);
    for (const [place, card] of before.entries()) {
      match(card, now[isInPlace ? place : (findAgain(old, current, place) ?? -1)]);
    }
    const [lost, stranger] = [
      before.find((card) => waiting.has(card)),
      now.find((draft) => !matched.has(draft)),
    ];
    if (lost && stranger) {
      reportDoubt(lost, stranger, findings);
      for (const card of before) waiting.delete(card);
    }
  }

  for (const draft of unmatched()) {
    for (const name of [draft.id, ...scalarsIn(draft.keys, 'was').map(({ text }) => fold(text))])
      match(byId.get(name), draft);
  }

  // A card with a new title is known by its text, if no other card has or had that text.
  const textOf = (key: string) => key.split('-')[1] ?? '';
  const byText = groupBy(drafts, (draft) => textOf(keyOf(draft)));
  for (const [text, [card, another]] of groupBy(frozen, ({ key }) => textOf(key))) {
    if (!another && byText.get(text)?.length === 1) match(card, byText.get(text)?.[0]);
  }
  return matched;
}

function reportDoubt({ id, number, typed }: FrozenCard, { title, written }: Draft, findings: Findings): void {
  const printed = number.series + number.place;
  const message = `The cards titled ${quote(title)} have changed, and the one that is printed as ${printed} cannot be told from the others.`;
  findings.report('bad-edition', written.title, message, {
    hint: `Give that one "id: ${id}". If it is gone, give the new cards ids of their own.`,
    related: { at: typed, message: 'It is frozen here.' },
  });
}
