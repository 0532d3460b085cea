// The place of each card in its pile.
import { quote } from '../../../parse/findings.js';
import { whereIs } from '../../../parse/source.js';
import type { FrozenCard } from '../../edition/edition.js';
import { placeOfKey } from '../../schema/fields.js';
import type { Context } from '../context.js';
import type { Draft } from './drafts.js';

/** A stop card that the compiler adds. */
export interface AddedStop {
  id: string;
  kind: 'stop';
  title: string;
  number: string;
  pin?: undefined;
  frozen?: FrozenCard;
}

/** Pinned and frozen cards keep their places. The others fill the free ones in order, after all that were ever frozen. */
export function fill(pile: string, cards: (Draft | AddedStop)[], context: Context): void {
  const places = new Map<number, Draft | AddedStop>();
  const unpinned = cards.filter((card) => {
    if (!card.pin) return true;
    const first = places.get(card.pin.place) as Draft | undefined;
    if (first) reportTwice(card, first, context);
    else places.set(card.pin.place, card);
    return first !== undefined;
  });
  const last = context.edition.lastOf(pile);
  let free = last + 1;
  for (const card of unpinned) {
    const frozen = card.frozen?.number;
    while (places.has(free)) free++;
    places.set(frozen?.series === pile && !places.has(frozen.place) ? frozen.place : free, card);
  }
  const taken = [...places].sort(([a], [b]) => a - b);
  for (const [place, card] of taken) card.number = pile + place;
  if (context.names.numbersUnsure) return;
  const fresh = taken.filter(([place]) => place > last);
  const gap = fresh.findIndex(([place], index) => place !== last + index + 1);
  if (gap >= 0) reportGap(fresh[gap]?.[1] as Draft, fresh[gap - 1]?.[1], pile + (last + gap + 1), context);
  else if (pile.endsWith('.') && !places.has(1)) reportLostTop(taken[0]?.[1] as Draft, pile, context);
}

function reportLostTop(next: Draft, pile: string, { findings, names }: Context): void {
  const message = `Deck ${next.deck} has lost its top card, and the numbers of its other cards are frozen.`;
  findings.report('bad-edition', next.written.title, message, {
    hint: `Give the new top card "number: ${pile}1".`,
  });
  names.numbersUnsure = true;
}

function reportTwice(card: Draft, first: Draft, { findings, names }: Context): void {
  const [at, other] = [placeOfKey(card.keys, 'number'), placeOfKey(first.keys, 'number')];
  const message = `The number ${card.pin?.pile}${card.pin?.place} is used twice: by ${quote(card.title)}, and by ${quote(first.title)} at ${whereIs(other)}.`;
  findings.report('bad-number', at, message, {
    hint: 'Change or remove one of the two numbers.',
    related: { at: other, message: 'It is first pinned here.' },
  });
  names.numbersUnsure = true;
}

function reportGap(
  card: Draft,
  previous: Draft | AddedStop | undefined,
  missing: string,
  { findings, names }: Context,
): void {
  const other = previous && 'written' in previous ? previous.written.title : undefined;
  const after =
    previous && other ? `, after ${quote(previous.title)} (${previous.number}) at ${whereIs(other)}` : '';
  const message = `${quote(card.title)} is pinned to ${card.number}, which leaves a gap: no card is ${missing}${after}.`;
  findings.report('bad-number', placeOfKey(card.keys, 'number'), message, {
    hint: `Players reset the box by these numbers. Pin it to ${missing}, or add the missing cards.`,
    fix: { text: missing },
    related: other && { at: other, message: 'The gap is after this card.' },
  });
  names.numbersUnsure = true;
}
