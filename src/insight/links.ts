// A case's logic as links between cards, facts, choices, decks, locations and questions.
import type { Case, Condition, Target } from '../model/bundle.js';
import { partsOf, writeCondition } from '../model/conditions.js';
import {
  type CardLogic,
  cardsNamedBy,
  type Logic,
  logicOf,
  type Source,
  sourcesOf,
  sourcesOn,
} from '../model/logic/index.js';
import type { LinkKind, MapGroup, MapLink } from './results.js';
import { cardKey, evidenceKey, factKey } from './subjects.js';

export const START = 'start';
const NEWS: MapGroup = { key: 'news', title: 'News' };

export function isChoice(key: string): boolean {
  return key.startsWith('choice:');
}

export function groupsOf(kase: Case): MapGroup[] {
  return [
    NEWS,
    ...kase.decks.map(({ number, title }) => ({
      key: targetKey({ deck: number }),
      title: title ? `Deck ${number}: ${title}` : `Deck ${number}`,
    })),
    ...kase.locations.map(({ id, title }) => ({ key: targetKey({ location: id }), title })),
  ];
}

/** The decks and locations whose opening deals this card. */
export function stacksOf({ deck, location }: CardLogic): string[] {
  return [
    ...(deck === undefined ? [] : [targetKey({ deck })]),
    ...(location === undefined ? [] : [targetKey({ location })]),
  ];
}

export function groupOf(card: CardLogic): string | undefined {
  return stacksOf(card)[0] ?? (card.kind === 'news' ? NEWS.key : undefined);
}

function targetKey(target: Target): string {
  if ('card' in target) return cardKey(target.card);
  return 'deck' in target ? `deck:${target.deck}` : `location:${target.location}`;
}

const ownerKey = (owner: CardLogic | undefined) => (owner ? cardKey(owner.id) : START);

export function linksOf(kase: Case): MapLink[] {
  const logic = logicOf(kase);
  const choices = new Map<string, string>();
  const sources = sourcesOf(logic, 'learn', 'discard', 'open', 'take', 'choose');
  const links = [
    ...sources.flatMap((source) => effectLinks(logic, source, choices)),
    ...[undefined, ...logic.cards].flatMap((owner) =>
      (owner ?? logic.start).branches.flatMap((test) => testLinks(test, ownerKey(owner), 'sways', 'sways')),
    ),
    ...logic.cards.flatMap((card) => lockLinks(logic, card)),
    ...logic.evidence.flatMap(({ condition }, index) =>
      testLinks(condition, evidenceKey(kase, index), 'proves', 'proves'),
    ),
  ];
  return [...new Map(links.map((link) => [JSON.stringify(link), link])).values()];
}

/** `choices` has the key of each by its options, so that a choice that is offered again is the same one. */
function effectLinks(logic: Logic, source: Source, choices: Map<string, string>): MapLink[] {
  const { owner, side } = source;
  const test = side && (owner ?? logic.start).branches[side.index];
  const when = test && { when: `${side.isElse ? 'unless' : 'if'} ${writeCondition(test)}` };
  const linksTo = (kind: LinkKind, keys: string[]) =>
    keys.map((to): MapLink => ({ from: ownerKey(owner), to, kind, ...when }));
  switch (source.op) {
    case 'learn':
      return linksTo('teaches', source.facts.map(factKey));
    case 'gain':
      return [];
    case 'discard':
      return linksTo('discards', cardsNamedBy(source).map(cardKey));
    case 'open':
      return source.piles.flatMap(({ target }) => linksTo('opens', [targetKey(target)]));
    case 'take':
      return linksTo('takes', source.cards.map(cardKey));
    case 'choose': {
      const name = [...new Set(source.cards)].sort().join();
      const from = choices.get(name) ?? `choice:${choices.size + 1}`;
      choices.set(name, from);
      const options = source.cards.map((id): MapLink => ({ from, to: cardKey(id), kind: 'offers' }));
      return [...options, ...linksTo('offers', [from])];
    }
  }
}

/** A card that is only ever taken, or revealed as the top of its deck, never has its lock tested. */
function lockLinks(logic: Logic, { id, kind, guard }: CardLogic): MapLink[] {
  const isTested = sourcesOn(logic, { card: id }, 'open', 'choose').some(
    (way) => way.op === 'choose' || way.piles.some(({ cards, top }) => top !== id && cards.includes(id)),
  );
  return guard && (isTested || kind === 'news') ? testLinks(guard, cardKey(id), 'unlocks', 'blocks') : [];
}

/** Links the cards and facts in a condition. Those under a `not` get the second kind. */
function testLinks(test: Condition, to: string, kind: LinkKind, negated: LinkKind): MapLink[] {
  if ('not' in test) return testLinks(test.not, to, negated, kind);
  const from = 'fact' in test ? factKey(test.fact) : 'card' in test && cardKey(test.card);
  if (from) return from === to ? [] : [{ from, to, kind }];
  return partsOf(test).flatMap((part) => testLinks(part, to, kind, negated));
}
