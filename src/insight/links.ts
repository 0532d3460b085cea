// A case's logic as links between cards, facts, choices, decks, locations and questions.

import { countOf, quote } from '../check/phrases.js';
import type { Case, Condition } from '../model/bundle.js';
import { partsOf } from '../model/conditions.js';
import {
  type CardLogic,
  cardsNamedBy,
  type Logic,
  logicOf,
  type Operation,
  type Source,
  sourcesOf,
  sourcesOn,
  tokenOf,
} from '../model/logic/index.js';
import type { Count, LinkKind, MapGroup, MapLink } from './results.js';
import { cardKey, evidenceKey, factKey, otherSubjectsOf, targetKey, tokenKey } from './subjects.js';

export const START = 'start';
const NEWS: MapGroup = { key: 'news', title: 'News' };

export function isChoice(key: string): boolean {
  return key.startsWith('choice:');
}

export function groupsOf(kase: Case): MapGroup[] {
  const stacks = otherSubjectsOf(kase).filter(({ kind }) => kind !== 'token');
  return [NEWS, ...stacks.map(({ key, title }) => ({ key, title }))];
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

export const ownerKey = (owner: CardLogic | undefined) => (owner ? cardKey(owner.id) : START);

export function linksOf(kase: Case): MapLink[] {
  const logic = logicOf(kase);
  const choices = new Map<string, string>();
  const sources = sourcesOf(logic, 'learn', 'discard', 'open', 'take', 'choose');
  const links = [
    ...sources.flatMap((source) => effectLinks(kase, source, choices)),
    ...[undefined, ...logic.cards].flatMap((owner) =>
      (owner ?? logic.start).branches.flatMap((test) => testLinks(test, ownerKey(owner), 'sways', 'sways')),
    ),
    ...logic.cards.flatMap((card) => [...lockLinks(logic, card), ...lookUpLinks(card)]),
    ...logic.evidence.flatMap(({ condition }, index) =>
      testLinks(condition, evidenceKey(kase, index), 'proves', 'proves'),
    ),
  ];
  return [...new Map(links.map((link) => [JSON.stringify(link), link])).values()];
}

/** `choices` has the key of each by its options, so that a choice that is offered again is the same one. */
function effectLinks(kase: Case, source: Source, choices: Map<string, string>): MapLink[] {
  const { owner } = source;
  const when = whenOf(kase, owner, source);
  const linksTo = (kind: LinkKind, keys: string[]) =>
    keys.map((to): MapLink => ({ from: ownerKey(owner), to, kind, ...when }));
  switch (source.op) {
    case 'learn':
      return linksTo('teaches', source.facts.map(factKey));
    case 'gain':
    case 'lose':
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
function lockLinks(logic: Logic, { id, kind, guard, lookUp }: CardLogic): MapLink[] {
  const isTested = sourcesOn(logic, { card: id }, 'open', 'choose').some(
    (way) => way.op === 'choose' || way.piles.some(({ cards, top }) => top !== id && cards.includes(id)),
  );
  return guard && (isTested || lookUp || kind === 'news')
    ? testLinks(guard, cardKey(id), 'unlocks', 'blocks')
    : [];
}

function lookUpLinks({ id, lookUp }: CardLogic): MapLink[] {
  const to = cardKey(id);
  const pair = (lookUp?.pair ?? []).map((card): MapLink => ({ from: cardKey(card), to, kind: 'pairs' }));
  return [...pair, ...(lookUp?.evidence ? testLinks(lookUp.evidence, to, 'hints', 'hints') : [])];
}

export function whenOf(
  kase: Case,
  owner: CardLogic | undefined,
  { side }: Operation,
): { when: string } | undefined {
  const test = side && (owner ?? logicOf(kase).start).branches[side.index];
  return test && { when: `${side.isElse ? 'unless' : 'if'} ${quote(kase, test)}` };
}

/** What a card, or without one the start, does to the discs and tokens. */
export function countsOf(kase: Case, card: CardLogic | undefined): Count[] {
  const script = card ?? logicOf(kase).start;
  const paid = card?.price.tokens.map(
    ({ counter, amount }): Count => ({ deed: 'pays', token: tokenOf(counter), amount }),
  );
  const changes = script.operations.flatMap((operation): Count | [] => {
    if (operation.op !== 'gain' && operation.op !== 'lose') return [];
    const { op, counter, amount } = operation;
    const token = counter === 'discs' ? counter : tokenOf(counter);
    return { deed: `${op}s`, token, amount, ...whenOf(kase, card, operation) };
  });
  return [...(paid ?? []), ...changes];
}

/** Such as `costs 2 coin`, or `gives 1 disc (if crowbar)`. */
export function describeCount({ deed, token, amount, when }: Count): string {
  const verb = deed === 'pays' ? 'costs' : deed;
  const count = token === 'discs' ? `gives ${countOf(amount, 'disc')}` : `${verb} ${amount} ${token}`;
  return when ? `${count} (${when})` : count;
}

/** Links the cards, facts and tokens in a condition. Those under a `not` get the second kind. */
function testLinks(test: Condition, to: string, kind: LinkKind, negated: LinkKind): MapLink[] {
  if ('not' in test) return testLinks(test.not, to, negated, kind);
  if ('token' in test) return [{ from: tokenKey(test.token), to, kind: kind === 'blocks' ? negated : kind }];
  const from = 'fact' in test ? factKey(test.fact) : 'card' in test && cardKey(test.card);
  if (from) return from === to ? [] : [{ from, to, kind }];
  return partsOf(test).flatMap((part) => testLinks(part, to, kind, negated));
}
