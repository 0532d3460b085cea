import type { Card, Case, Kind } from './bundle.js';

const OUTSIDE_THE_INVESTIGATION: ReadonlySet<Kind> = new Set([
  'questions',
  'answers',
  'help',
  'finale',
  'report',
  'epilogue',
  'stop',
]);

export function inInvestigation(card: { kind: Kind }): boolean {
  return !OUTSIDE_THE_INVESTIGATION.has(card.kind);
}

/** Every person in play, those of earlier cases first. */
export function personsOf(kase: Case): Card[] {
  return [...kase.earlierPersons, ...kase.cards.filter((card) => card.kind === 'person')];
}

export function isTopCard(card: { number: string; deck?: number }): boolean {
  return card.number === `${card.deck}.1`;
}

/** Reset order: decks by number, then stack A, then stack B. */
export function byNumber(a: { number: string }, b: { number: string }): number {
  const [first, second] = [sortKey(a.number), sortKey(b.number)];
  return first.map((part, index) => part - (second[index] ?? 0)).find((gap) => gap !== 0) ?? 0;
}

function sortKey(number: string): number[] {
  const [, group, stack, place] = /^(\d+)(?:\.|-([AB]))(\d+)$/.exec(number) ?? [];
  return [stack ? 1 : 0, Number(group), stack === 'B' ? 1 : 0, Number(place)];
}

/** The cards of one case, by id. */
export class CardIndex {
  private readonly byId = new Map<string, Card>();

  constructor(kase: Case) {
    for (const card of [...kase.earlierPersons, ...kase.cards]) this.byId.set(card.id, card);
  }

  find(id: string): Card | undefined {
    return this.byId.get(id);
  }

  /** For ids that come from the case itself, which the compiler has resolved. */
  card(id: string): Card {
    const card = this.byId.get(id);
    if (!card) throw new Error(`The case has no card "${id}".`);
    return card;
  }
}

const indexes = new WeakMap<Case, CardIndex>();

/** A case never changes once compiled, so its index is built once. */
export function indexOf(kase: Case): CardIndex {
  const index = indexes.get(kase) ?? new CardIndex(kase);
  indexes.set(kase, index);
  return index;
}

/** A card that is never dealt: players find it by a code or a pair. */
export function isLookUp(card: Pick<Card, 'code' | 'combine'>): boolean {
  return card.code !== undefined || card.combine !== undefined;
}

/** The hours as players see them. */
export function shownHours(kase: Pick<Case, 'hours' | 'hourLabels'>): string[] {
  return kase.hourLabels ?? kase.hours;
}
