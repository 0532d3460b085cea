// Small pieces of English that the checker's messages share.
import type { Card, Case } from '../model/bundle.js';
import { indexOf } from '../model/cards.js';
import { writeCondition } from '../model/conditions.js';
import type { Obstacle } from '../prove/reasons/obstacles.js';

const MOST_LISTED = 8;

/** `Storm lantern (4.2)`. Without a card, the `start` effects are meant. */
export function nameOf(card: Card | undefined): string {
  return card ? `${card.title} (${card.number})` : 'the start';
}

export function listOf(items: string[], joiner = 'and', most = MOST_LISTED): string {
  const shown =
    items.length > most ? [...items.slice(0, most - 1), `${items.length - most + 1} more`] : items;
  return shown.length < 2 ? shown.join('') : `${shown.slice(0, -1).join(', ')} ${joiner} ${shown.at(-1)}`;
}

export function listCards(cards: (Card | undefined)[], joiner = 'and'): string {
  return listOf(cards.map(nameOf), joiner);
}

export function countOf(count: number, noun: string): string {
  return `${count} ${noun}${count === 1 ? '' : 's'}`;
}

/** The card of a `read` or `choose` move. */
export function cardOfMove(kase: Case, move: string): Card | undefined {
  return indexOf(kase).find(move.split(' ')[1] ?? '');
}

/** An obstacle as a standing fact about the case. */
export function describeObstacle(obstacle: Obstacle): string {
  switch (obstacle.kind) {
    case 'choice':
      return `${nameOf(obstacle.owner)} lets players have only one of ${listCards(obstacle.options)}`;
    case 'discard':
      return `${nameOf(obstacle.card)} is discarded${obstacle.by.length > 0 ? ` by ${listCards(obstacle.by, 'or')}` : ''}`;
    case 'not':
      return `${nameOf(obstacle.guarded)} depends on "not ${obstacle.name}"`;
    case 'branch':
      return `${nameOf(obstacle.owner)} tests "${writeCondition(obstacle.test)}" only once`;
    case 'early-choice':
      return `the choice of ${nameOf(obstacle.owner)} must be made when it comes`;
    case 'threat':
      return `${nameOf(obstacle.card)} does harm once "${obstacle.name}" is true`;
    case 'used-up':
      return `${nameOf(obstacle.card)} can be read only once`;
  }
}
