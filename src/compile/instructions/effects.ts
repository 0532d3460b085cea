// The sentences for each kind of operation.
import type { Card, Case, Inline, Location } from '../../model/bundle.js';
import { indexOf, inInvestigation } from '../../model/cards.js';
import { cardIn, logicOf, type Operation, type Pile } from '../../model/logic/index.js';
import { say, sayInline, sayList } from '../../model/words.js';
import { captionOf } from '../../runtime/faces.js';
import { lockOf } from './conditions.js';
import {
  cardList,
  cardToFind,
  deckList,
  locationName,
  locationNumbers,
  markName,
  priceOf,
  tokenCount,
  type Wording,
} from './naming.js';

export function sentencesFor(wording: Wording, operation: Operation): Inline[][] {
  const { kase } = wording;
  switch (operation.op) {
    case 'learn':
      return learn(wording, operation.facts);
    case 'gain':
      if (operation.counter === 'discs') return gainDiscs(kase, operation.amount);
      return [
        sayInline(kase, 'gainTokens', {
          tokens: tokenCount(kase, { ...operation, counter: operation.counter }),
        }),
      ];
    case 'lose':
      return [sayInline(kase, 'loseTokens', { tokens: tokenCount(kase, operation) })];
    case 'discard':
      return runsOf(kase, operation.piles).flatMap((run) => discard(kase, run));
    case 'open':
      return runsOf(kase, operation.piles).flatMap((run) => open(kase, run));
    case 'take':
      return take(kase, cardsToRead(kase, operation.cards));
    case 'choose':
      return choose(wording, cardsToRead(kase, operation.cards));
  }
}

function learn(wording: Wording, facts: string[]): Inline[][] {
  const marked = [...new Set(facts)].filter((fact) => wording.marks.has(fact));
  marked.sort((a, b) => rankOf(wording.marks.get(a)) - rankOf(wording.marks.get(b)));
  if (marked.length === 0) return [];
  const names = marked.map((fact) => markName(wording, fact));
  return [sayInline(wording.kase, 'note', { marks: sayList(wording.kase, names) })];
}

/** Numbers by their value, and the letters of carried facts after them. */
function rankOf(mark: number | string = 0): number {
  return typeof mark === 'number' ? mark : 1e9 + mark.charCodeAt(0);
}

function gainDiscs(kase: Case, count: number): Inline[][] {
  return count === 0 ? [] : [sayInline(kase, count === 1 ? 'gainDisc' : 'gainDiscs', { count })];
}

function discard(kase: Case, run: Run): Inline[][] {
  if ('cards' in run) return [sayInline(kase, 'discardCards', { cards: cardList(kase, run.cards) })];
  if ('decks' in run) return aboutDecks(kase, run.decks, 'discardDeck');
  return [sayInline(kase, 'discardLocation', locationSlots(kase, run.location))];
}

function open(kase: Case, run: Run): Inline[][] {
  if ('decks' in run) return aboutDecks(kase, run.decks, 'openDeck');
  if ('location' in run) {
    const key = run.location.district === undefined ? 'openLocation' : 'openLocationIn';
    return [sayInline(kase, key, locationSlots(kase, run.location))];
  }
  const cards = run.cards.filter(canBeRead);
  return cards.length === 0 ? [] : [sayInline(kase, 'openCards', { cards: cardList(kase, cards) })];
}

function take(kase: Case, cards: Card[]): Inline[][] {
  if (cards.length === 0) return [];
  return [sayInline(kase, cards.length === 1 ? 'takeCard' : 'takeCards', { cards: cardList(kase, cards) })];
}

function choose(wording: Wording, cards: Card[]): Inline[][] {
  const options = cards.flatMap((card): Inline[] => [{ type: 'break' }, ...optionOf(wording, card)]);
  const hasPrice = cards.some(({ id }) => cardIn(logicOf(wording.kase), id).price.tokens.length > 0);
  const heading = sayInline(wording.kase, hasPrice ? 'chooseWithPrice' : 'choose');
  return options.length === 0 ? [] : [[...heading, ...options]];
}

function optionOf(wording: Wording, card: Card): Inline[] {
  const { kase } = wording;
  const caption = captionOf(card);
  const slots = { card: cardToFind(kase, card), caption: caption ?? [] };
  const option = sayInline(kase, caption ? 'captionedOption' : 'option', slots);
  const { guard, price } = cardIn(logicOf(kase), card.id);
  const terms = [
    ...(guard ? [lockOf(wording, guard)] : []),
    ...(price.tokens.length > 0 ? [priceOf(kase, price)] : []),
  ];
  return terms.reduce((text, lock) => sayInline(kase, 'lockedOption', { option: text, lock }), option);
}

/** Persons lie face up from the start, so there is no laying out, taking or choosing them. */
function canBeRead(card: Card): boolean {
  return card.kind !== 'person';
}

function cardsToRead(kase: Case, ids: string[]): Card[] {
  return [...new Set(ids)].map((id) => indexOf(kase).card(id)).filter(canBeRead);
}

type Run = { cards: Card[] } | { decks: number[] } | { location: Location };

/** Only neighbours share a sentence, because the order in which decks are opened matters. */
function runsOf(kase: Case, piles: Pile[]): Run[] {
  const runs: Run[] = [];
  for (const { target, cards } of piles) {
    const last = runs.at(-1);
    if ('card' in target) {
      // Opening a look-up deals nothing.
      if (cards.length === 0) continue;
      const card = indexOf(kase).card(target.card);
      if (last && 'cards' in last) last.cards.push(card);
      else runs.push({ cards: [card] });
    } else if ('deck' in target) {
      if (last && 'decks' in last) last.decks.push(target.deck);
      else runs.push({ decks: [target.deck] });
    } else {
      const location = kase.locations.find(({ id }) => id === target.location);
      if (location && location.cards.length > 0) runs.push({ location });
    }
  }
  return runs;
}

/** An effect on a deck passes over its question and answer cards, so players put those aside first. */
function aboutDecks(kase: Case, decks: number[], key: 'openDeck' | 'discardDeck'): Inline[][] {
  const sentence = sayInline(kase, decks.length === 1 ? key : `${key}s`, { decks: deckList(kase, decks) });
  const passedOver = kase.decks
    .filter(({ number }) => decks.includes(number))
    .flatMap((deck) => deck.cards.map((id) => indexOf(kase).card(id)))
    .filter((card) => !inInvestigation(card));
  if (passedOver.length === 0) return [sentence];
  return [sayInline(kase, 'leaveAside', { cards: cardList(kase, passedOver) }), sentence];
}

function locationSlots(kase: Case, location: Location) {
  return {
    location: locationName(location),
    numbers: locationNumbers(kase, location),
    district: districtName(kase, location.district ?? ''),
  };
}

/** Players would look in vain for a district that is on the other side of the board. */
function districtName(kase: Case, district: string): string {
  const sides = kase.board.filter(({ districts }) => districts.includes(district)).map(({ name }) => name);
  const [side] = sides;
  if (side === undefined || sides.includes(kase.side ?? side)) return district;
  return `${district} ${say(kase, 'bracketed', { text: side })}`;
}
