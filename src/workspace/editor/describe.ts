// What a hover says about a card, fact, token, location or deck: one line of Markdown for each point.
import type { Definition } from '../../compile/names/symbols.js';
import type { Card, Case, Condition } from '../../model/bundle.js';
import { indexOf, inInvestigation, isTopCard } from '../../model/cards.js';
import { atomsOf, comparisonsOf, writeCondition } from '../../model/conditions.js';
import {
  logicOf,
  type Source,
  sourcesOf,
  sourcesOn,
  teachersOf,
  tokenCounter,
} from '../../model/logic/index.js';
import { plainText } from '../../model/text.js';
import { listed } from '../../parse/findings.js';
import { code, text } from './markdown.js';

const MOST_LISTED = 8;

export function headline({ kind, id, title, number, cardKind }: Definition): string {
  const shown = kind === 'deck' ? `Deck ${number}` : [number, title].filter(Boolean).join(' ');
  const what = cardKind ? `${cardKind} card` : kind;
  if (kind === 'fact' || kind === 'deduction') return `**${kind}** ${code(id)}`;
  return id === number ? `**${shown}**` : `**${text(shown || id)}** · ${what} ${code(id)}`;
}

export function describe({ kind, id, number }: Definition, kase: Case): string[] {
  if (kind === 'fact') return describeFact(id, kase);
  if (kind === 'token') return describeToken(id, kase);
  if (kind === 'location') return describeLocation(id, kase);
  if (kind === 'deck') return describeDeck(Number(number), kase);
  const card = indexOf(kase).find(id);
  return card ? describeCard(card, kase) : [];
}

function describeCard(card: Card, kase: Case): string[] {
  const isCaptioned = card.deck !== undefined && !isTopCard(card);
  const caption = card.front ? plainText(card.front) : isCaptioned && card.title;
  const location = kase.locations.find(({ id }) => id === card.location);
  const hours = card.time && new Set([kase.hours[card.time.from], kase.hours[card.time.to]]);
  return points({
    Caption: caption && text(caption),
    Location: location && text(location.title),
    Time: hours && text([...hours].join(' to ')),
    Cost: card.cost > 0 && `${card.cost} ${card.cost === 1 ? 'action' : 'actions'}`,
    Price: card.pay?.map(({ token, count }) => `${count} ${code(token)}`).join(', '),
    Code: card.code?.map(text).join(' or '),
    Pair: card.combine && cardList(card.combine.map((id) => indexOf(kase).card(id))),
    'Pairs with': cardList(partnersOf(card, kase)),
    'Known from': card.evidence && code(writeCondition(card.evidence, kase.hours)),
    Requires: card.requires && code(writeCondition(card.requires, kase.hours)),
    ...(inInvestigation(card) && waysIn(card, kase)),
    'Once named': card.was?.map(code).join(', '),
  });
}

function partnersOf({ id }: Card, kase: Case): Card[] {
  const pairs = kase.cards.flatMap(({ combine }) => (combine?.includes(id) ? combine : []));
  return pairs.filter((other) => other !== id).map((other) => indexOf(kase).card(other));
}

/** The cards whose lock or branch has a condition of some sort, and the rule that ends the case if it has. */
function testers(kase: Case, isMeant: (condition: Condition) => boolean): string {
  const tests = (condition?: Condition) => condition !== undefined && isMeant(condition);
  const cards = kase.cards.filter(
    (card) => tests(card.requires) || card.branches.some((one) => tests(one.if)),
  );
  const start = kase.start.branches.some((one) => tests(one.if)) ? ['the start'] : [];
  const ending = tests(kase.endsWhen) ? [code('endsWhen')] : [];
  return listed([...start, ...ending, ...cards.map(cardName)], 'and', MOST_LISTED);
}

function waysIn(card: Card, kase: Case): Record<string, string | false> {
  if (card.kind === 'person') return { 'In play': 'from the start' };
  const by = (op: 'open' | 'take' | 'choose' | 'discard') =>
    causes(kase, sourcesOn(logicOf(kase), { card: card.id }, op));
  return {
    'In play': card.kind === 'news' && 'when its hour begins',
    'Opened by': by('open'),
    'Taken by': by('take'),
    'Offered by': by('choose'),
    'Discarded by': by('discard'),
  };
}

function describeFact(id: string, kase: Case): string[] {
  const sentence = kase.solution.facts.find((fact) => fact.id === id)?.text;
  const mark = kase.facts.find((fact) => fact.id === id)?.mark;
  const names = (condition: Condition) =>
    atomsOf(condition).some((atom) => 'fact' in atom && atom.fact === id);
  return points({
    Says: sentence && text(plainText(sentence)),
    'Players note': mark !== undefined && `mark ${mark}`,
    Carried: logicOf(kase).carry.includes(id) && 'into every later case',
    'Taught by': causes(kase, teachersOf(logicOf(kase), id)),
    'Tested by': testers(kase, names),
    'Leads players to': cardList(kase.cards.filter(({ evidence }) => evidence && names(evidence))),
    Evidence: logicOf(kase).evidence.some(({ condition }) => names(condition)) && 'part of the solution',
  });
}

function describeToken(id: string, kase: Case): string[] {
  const token = kase.tokens?.find((one) => one.id === id);
  const by = (op: 'gain' | 'lose') =>
    causes(
      kase,
      sourcesOf(logicOf(kase), op).filter(({ counter }) => counter === tokenCounter(id)),
    );
  return points({
    'Players start with': token && `${token.start}, of a supply of ${token.supply}`,
    'Paid for': cardList(kase.cards.filter(({ pay }) => pay?.some((one) => one.token === id))),
    'Gained from': by('gain'),
    'Lost to': by('lose'),
    'Tested by': testers(kase, (condition) =>
      comparisonsOf(condition).some((one) => 'token' in one && one.token === id),
    ),
  });
}

function describeLocation(id: string, kase: Case): string[] {
  const location = kase.locations.find((one) => one.id === id);
  return points({
    District: location?.district && text(location.district),
    Cards: cardList(location?.cards.map((card) => indexOf(kase).card(card)) ?? []),
    'Opened by': causes(kase, sourcesOn(logicOf(kase), { location: id }, 'open')),
  });
}

function describeDeck(number: number, kase: Case): string[] {
  const deck = kase.decks.find((one) => one.number === number);
  return points({
    Title: deck?.title && text(deck.title),
    Cards: cardList(deck?.cards.map((id) => indexOf(kase).card(id)) ?? []),
    'Opened by': causes(kase, sourcesOn(logicOf(kase), { deck: number }, 'open')),
  });
}

/** The cards, and the start, that have an effect of some sort, each with the condition on it. */
function causes(kase: Case, sources: Source[]): string {
  const always = new Set(sources.filter(({ side }) => !side).map(({ owner }) => owner));
  const found = sources.flatMap(({ owner, side }) => {
    const name = owner ? cardName(indexOf(kase).card(owner.id)) : 'the start';
    const condition = side && (owner ?? logicOf(kase).start).branches[side.index];
    if (!condition) return name;
    return always.has(owner)
      ? []
      : `${name} ${side.isElse ? 'unless' : 'if'} ${code(writeCondition(condition, kase.hours))}`;
  });
  return listed(found, 'and', MOST_LISTED);
}

function cardList(cards: Card[]): string {
  return listed(cards.map(cardName), 'and', MOST_LISTED);
}

function cardName({ title, number }: Card): string {
  return text(`${title} (${number})`);
}

function points(values: Record<string, string | false | undefined>): string[] {
  return Object.entries(values).flatMap(([label, value]) => (value ? `${label}: ${value}` : []));
}
