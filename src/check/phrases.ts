// Small pieces of English that the checker's messages share.
import type { Case, Condition } from '../model/bundle.js';
import { indexOf } from '../model/cards.js';
import { writeCondition } from '../model/conditions.js';
import { type CardLogic, cardIn, logicOf } from '../model/logic/index.js';
import { foldName, isPlainTitle } from '../model/names.js';

const MOST_LISTED = 8;

/** A card in any of its forms, or its id. Undefined stands for the `start`. */
type Named = { id: string } | string | undefined;

/** `Storm lantern (4.2)`. */
export function nameOf(kase: Case, card: Named): string {
  if (!card) return 'the start';
  const { title, number } = indexOf(kase).card(typeof card === 'string' ? card : card.id);
  return `${title} (${number})`;
}

/** For a hint to put under a key: the title, unless the card has an id of its own or the title needs quotes. */
export function nameToType(kase: Case, { id }: { id: string }): string {
  const { title } = indexOf(kase).card(id);
  return foldName(title) === id && isPlainTitle(title) ? title : id;
}

/** For the start of a sentence. A title keeps the case in which it was typed. */
export function capitalised(name: string): string {
  return name === 'the start' ? 'The start' : name;
}

export function listOf(items: string[], joiner = 'and', most = MOST_LISTED): string {
  const shown =
    items.length > most ? [...items.slice(0, most - 1), `${items.length - most + 1} more`] : items;
  return shown.length < 2 ? shown.join('') : `${shown.slice(0, -1).join(', ')} ${joiner} ${shown.at(-1)}`;
}

export function listCards(kase: Case, cards: Named[], joiner = 'and'): string {
  return listOf(
    cards.map((card) => nameOf(kase, card)),
    joiner,
  );
}

export function countOf(count: number, noun: string): string {
  return `${count} ${noun}${count === 1 ? '' : 's'}`;
}

/** The card of a `read` or `choose` move. */
export function cardOfMove(kase: Case, move: string): CardLogic | undefined {
  const [verb, id] = move.split(' ');
  return id && (verb === 'read' || verb === 'choose') ? cardIn(logicOf(kase), id) : undefined;
}

/** A condition as the designer would write it. */
export function quote(kase: Case, condition: Condition): string {
  return writeCondition(condition, kase.hours);
}

export function nameOfEvidence(kase: Case, index: number): string {
  return index < kase.questions.length ? `question ${index + 1}` : 'the accusation';
}
