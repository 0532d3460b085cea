// What help and finale cards tell players to do. On paper nothing else says who was right.
import type { Card, Case, Inline } from '../../model/bundle.js';
import { indexOf } from '../../model/cards.js';
import { sayInline } from '../../model/words.js';
import { closingCards, finaleCardOf } from '../../runtime/accusation.js';
import { cardList, type Wording } from './naming.js';

export function finaleInstructions({ kase }: Wording, card: Card): Inline[][] {
  if (!kase.accusation) return [];
  if (card.kind === 'help') return changeStars(kase, -1);
  if (card.kind !== 'finale') return [];
  return [...changeStars(kase, card.stars ?? 0), ...verdict(kase, card)];
}

function changeStars(kase: Case, stars: number): Inline[][] {
  if (stars === 0) return [];
  const key = stars > 0 ? 'gainStar' : 'loseStar';
  const count = Math.abs(stars);
  return [sayInline(kase, count === 1 ? key : `${key}s`, { count })];
}

function verdict(kase: Case, finale: Card): Inline[][] {
  const culprit = indexOf(kase).find(kase.solution.accusation?.culprit ?? '');
  if (!culprit || finaleCardOf(kase, culprit) !== finale) return [sayInline(kase, 'wrongAccusation')];
  const closing = closingCards(kase);
  const readOn = closing.length > 0 ? [sayInline(kase, 'readOn', { cards: cardList(kase, closing) })] : [];
  return [sayInline(kase, 'rightAccusation'), ...readOn];
}
