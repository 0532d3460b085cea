// Which card of the case each frozen card now is. An id will not always do: those of cards that share
// a title shift when another is added, and a new title makes a new id.
import { findAgain, isEditedInPlace, keyOfText, stemOf } from '../../model/recognise.js';
import { type Findings, quote } from '../../parse/findings.js';
import { fold } from '../../parse/names.js';
import { textAt } from '../../parse/source.js';
import type { Draft } from '../lower/cards/drafts.js';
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

/** From the surest way to know a card to the least sure. */
export function matchCards(
  frozen: FrozenCard[],
  drafts: Draft[],
  findings: Findings,
): Map<Draft, FrozenCard> {
  if (frozen.length === 0) return new Map();
  const matcher = new Matcher(frozen, drafts);
  matcher.byName((draft) => (draft.keys.entries.has('id') ? [draft.id] : []));
  matcher.amongNamesakes(findings);
  matcher.byName((draft) => [draft.id, ...scalarsIn(draft.keys, 'was').map(({ text }) => fold(text))]);
  matcher.byText();
  return matcher.matched;
}

class Matcher {
  readonly matched = new Map<Draft, FrozenCard>();
  private readonly waiting: Set<FrozenCard>;
  private readonly keys: Map<Draft, string>;

  constructor(
    private readonly frozen: FrozenCard[],
    private readonly drafts: Draft[],
  ) {
    this.waiting = new Set(frozen);
    this.keys = new Map(drafts.map((draft) => [draft, keyOfDraft(draft)]));
  }

  byName(namesOf: (draft: Draft) => string[]): void {
    const byId = new Map(this.frozen.map((card) => [card.id, card]));
    for (const draft of this.drafts) for (const name of namesOf(draft)) this.match(byId.get(name), draft);
  }

  amongNamesakes(findings: Findings): void {
    const isFree = (draft: Draft) => !this.matched.has(draft);
    const families = groupBy(this.drafts.filter(isFree), (draft) => familyOf(draft.id, this.keyOf(draft)));
    for (const [family, before] of groupBy([...this.waiting], ({ id, key }) => familyOf(id, key))) {
      const now = families.get(family) ?? [];
      const [old, current] = [before.map(({ key }) => key), now.map((draft) => this.keyOf(draft))];
      const isInPlace = isEditedInPlace(old, current);
      for (const [place, card] of before.entries()) {
        this.match(card, now[isInPlace ? place : (findAgain(old, current, place) ?? -1)]);
      }
      const [lost, stranger] = [before.find((card) => this.waiting.has(card)), now.find(isFree)];
      if (lost && stranger) reportDoubt(lost, stranger, findings);
    }
  }

  /** A card with a new title is known by its text, if no other card has or had that text. */
  byText(): void {
    const textOf = (key: string) => key.split('-')[1] ?? '';
    const drafts = groupBy(this.drafts, (draft) => textOf(this.keyOf(draft)));
    for (const [text, [card, another]] of groupBy(this.frozen, ({ key }) => textOf(key))) {
      if (!another && drafts.get(text)?.length === 1) this.match(card, drafts.get(text)?.[0]);
    }
  }

  private keyOf(draft: Draft): string {
    return this.keys.get(draft) ?? '';
  }

  private match(card: FrozenCard | undefined, draft: Draft | undefined): void {
    if (card && draft && !this.matched.has(draft) && this.waiting.delete(card)) this.matched.set(draft, card);
  }
}

function reportDoubt({ id, number, typed }: FrozenCard, { title, written }: Draft, findings: Findings): void {
  const printed = number.series + number.place;
  const message = `The cards titled ${quote(title)} have changed, and the one that is printed as ${printed} cannot be told from the others.`;
  findings.report('bad-edition', written.title, message, {
    hint: `Give that one "id: ${id}". If it is gone, give the new cards ids of their own.`,
    related: { at: typed, message: 'It is frozen here.' },
  });
}
