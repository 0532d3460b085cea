import type { Card, Case } from '../../../model/bundle.js';
import { byNumber } from '../../../model/cards.js';
import { foldName } from '../../../model/names.js';

/** The cards that a name stands for: a card, a deck, a location, or a run such as `8.1..8.4`. */
export function cardsNamed(kase: Case, name: string): Card[] {
  const [first = '', last] = name.split('..');
  if (last !== undefined) return cardsBetween(kase, first, last);
  const id = foldName(name);
  const deck = kase.decks.find((one) => String(one.number) === name.trim() || one.id === id);
  const numbered = kase.cards.filter((card) => card.number === name.trim().toUpperCase());
  if (numbered.length > 0) return numbered;
  return kase.cards.filter((card) => card.id === id || card.location === id || deck?.cards.includes(card.id));
}

function cardsBetween(kase: Case, first: string, last: string): Card[] {
  const from = cardsNamed(kase, first).sort(byNumber).at(0);
  const to = cardsNamed(kase, last).sort(byNumber).at(-1);
  if (!from || !to) return [];
  return kase.cards.filter((card) => byNumber(from, card) <= 0 && byNumber(card, to) <= 0);
}
