import type { Card, Case, Effects, Kind, Script, Target } from './bundle.js';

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

/** A script's own effects, then both sides of each branch. */
export function allEffects(script: Script): Effects[] {
  const sides = script.branches.flatMap((branch) =>
    branch.else ? [branch.effects, branch.else] : [branch.effects],
  );
  return [script.effects, ...sides];
}

export function isTopCard(card: Card): boolean {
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

/** Look-up tables for one case. */
export class CardIndex {
  private readonly byId = new Map<string, Card>();
  private readonly decks: Map<number, string[]>;
  private readonly locations: Map<string, string[]>;

  constructor(kase: Case) {
    for (const card of [...kase.earlierPersons, ...kase.cards]) this.byId.set(card.id, card);
    this.decks = new Map(kase.decks.map((deck) => [deck.number, deck.cards]));
    this.locations = new Map(kase.locations.map((location) => [location.id, location.cards]));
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

  /** The investigation cards that an effect on this target touches. */
  cardsOf(target: Target): Card[] {
    if ('card' in target) return [this.card(target.card)];
    const ids = 'deck' in target ? this.decks.get(target.deck) : this.locations.get(target.location);
    return (ids ?? []).map((id) => this.card(id)).filter(inInvestigation);
  }

  /** The card that opening this target reveals, if any. */
  topOf(target: Target): Card | undefined {
    return 'deck' in target ? this.cardsOf(target).find(isTopCard) : undefined;
  }
}

const indexes = new WeakMap<Case, CardIndex>();

/** A case never changes once compiled, so its index is built once. */
export function indexOf(kase: Case): CardIndex {
  const index = indexes.get(kase) ?? new CardIndex(kase);
  indexes.set(kase, index);
  return index;
}
