// A printed card is known by its number, whatever its id, so prints are compared number by number.
import type { Card, Case } from '../../model/bundle.js';
import { byNumber } from '../../model/cards.js';
import { printOf } from '../print/print-of.js';

/** In reset order. With no earlier version, that is every card. */
export function cardsToReprint(before: Case | undefined, after: Case): Card[] {
  const printed = new Map(before?.cards.map((card) => [card.number, printOf(before, card)]));
  return after.cards.filter((card) => printed.get(card.number) !== printOf(after, card)).sort(byNumber);
}

export function numbersWithdrawn(before: Case, after: Case | undefined): string[] {
  const kept = new Set(after?.cards.map(({ number }) => number));
  const gone = before.cards.filter(({ number }) => !kept.has(number));
  return gone.sort(byNumber).map(({ number }) => number);
}
