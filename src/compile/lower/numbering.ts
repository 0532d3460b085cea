// Printed numbers, by which players find cards and reset the box.
import type { Kind } from '../../model/bundle.js';
import { byNumber } from '../../model/cards.js';
import { quote } from '../../parse/findings.js';
import { whereIs } from '../../parse/source.js';
import { placeOfKey } from '../schema/fields.js';
import { aCard } from './card-rules.js';
import type { Context } from './context.js';
import type { Draft } from './drafts.js';
import { layStops, type Piles } from './stops.js';

const HIDDEN_KINDS: Kind[] = ['help', 'finale', 'questions', 'answers', 'report', 'epilogue'];
const STACK_A: Kind[] = ['person', 'news', ...HIDDEN_KINDS];
const STACK_B: Kind[] = ['object', 'event', 'interrogation', 'clue', 'location'];

/** A stop card that the compiler adds. */
export interface AddedStop {
  id: string;
  kind: 'stop';
  title: string;
  number: string;
  pin?: undefined;
}

export function numberCards(context: Context): AddedStop[] {
  const { drafts, names, place } = context;
  const piles = pileUp(context);
  const stops = layStops(piles, context);
  for (const [pile, cards] of piles) for (const card of cards) checkPin(card, pile, context);
  names.numbersUnsure ||= drafts.some((draft) => draft.doubtful);
  const added: AddedStop[] = [];
  for (const [pile, cards] of piles) {
    const laid: (Draft | AddedStop)[] = [...cards];
    const at = pile.endsWith('.') ? undefined : placeForStop(cards, pile === `${place}-A`);
    if (at !== undefined) {
      const stop: AddedStop = {
        id: `stop-${pile.slice(-1).toLowerCase()}`,
        kind: 'stop',
        title: '',
        number: '',
      };
      laid.splice(at, 0, stop);
      added.push(stop);
    }
    fill(pile, laid, context);
  }
  if (!names.numbersUnsure) stops.checkPlaces();
  const inOrder = [...drafts].sort(byNumber);
  giveLabels(inOrder);
  listCards(inOrder, context);
  return added.sort(byNumber);
}

function pileUp({ drafts, locations, place }: Context): Piles {
  const ranks = new Map(locations.map((location, index) => [location.id, index]));
  const rankOf = (draft: Draft) => ranks.get(draft.location ?? '') ?? 0;
  const piles: Piles = new Map();
  for (const draft of drafts) {
    const stack = `${place}-${STACK_A.includes(draft.kind) ? 'A' : 'B'}`;
    const pile =
      draft.deck === undefined ? (draft.kind === 'stop' && draft.pin?.pile) || stack : `${draft.deck}.`;
    if (!piles.has(pile)) piles.set(pile, []);
    piles.get(pile)?.push(draft);
  }
  const kinds = [...STACK_A, ...STACK_B];
  for (const [pile, cards] of piles) {
    if (pile.endsWith('.')) continue;
    cards.sort(
      (a, b) =>
        kinds.indexOf(a.kind) - kinds.indexOf(b.kind) ||
        rankOf(a) - rankOf(b) ||
        (a.time?.from ?? 0) - (b.time?.from ?? 0),
    );
  }
  return piles;
}

function checkPin(card: Draft, pile: string, { place, findings }: Context): void {
  const { pin } = card;
  const isThisCase = pile.endsWith('.') || pin?.pile.startsWith(`${place}-`);
  if (!pin || (pin.pile === pile && isThisCase)) return;
  if (!card.doubtful) {
    const why = isThisCase
      ? `${aCard(card.kind)} lies in stack ${pile.slice(-1)} here`
      : `this is case ${place}`;
    const text = `${place}-${pile.slice(-1)}${pin.place}`;
    findings.report(
      'bad-number',
      placeOfKey(card.keys, 'number'),
      `${quote(card.title)} cannot be ${pin.pile}${pin.place}: ${why}.`,
      {
        hint: `Give it a number such as ${text}.`,
        fix: { text },
      },
    );
  }
  [card.pin, card.doubtful] = [undefined, true];
}

/** Where the compiler's own stop card goes, if the stack needs one. */
function placeForStop(cards: Draft[], isStackA: boolean): number | undefined {
  const loose = cards.filter((card) => card.kind !== 'stop' || card.keys.entries.has('before'));
  const first = loose.findIndex((card) =>
    isStackA ? HIDDEN_KINDS.includes(card.kind) : card.kind !== 'stop',
  );
  if (first < 0 || loose[first - 1]?.kind === 'stop') return undefined;
  const pinnedStops = cards
    .filter((card) => card.kind === 'stop' && card.pin)
    .map((card) => card.pin?.place ?? 0);
  const above = pinnedStops
    .sort((a, b) => a - b)
    .reduce((count, place) => count + (place <= count ? 1 : 0), first);
  return pinnedStops.includes(above + 1) ? undefined : cards.indexOf(loose[first] as Draft);
}

/** Pinned cards keep their places, and the others fill the free ones in order. */
function fill(pile: string, cards: (Draft | AddedStop)[], context: Context): void {
  const places = new Map<number, Draft | AddedStop>();
  const unpinned = cards.filter((card) => {
    if (!card.pin) return true;
    const first = places.get(card.pin.place) as Draft | undefined;
    if (first) reportTwice(card, first, context);
    else places.set(card.pin.place, card);
    return first !== undefined;
  });
  let free = 1;
  for (const card of unpinned) {
    while (places.has(free)) free++;
    places.set(free, card);
  }
  const taken = [...places].sort(([a], [b]) => a - b);
  for (const [place, card] of taken) card.number = pile + place;
  const gap = taken.findIndex(([place], index) => place !== index + 1);
  if (gap >= 0 && !context.names.numbersUnsure)
    reportGap(taken[gap]?.[1] as Draft, taken[gap - 1]?.[1], pile + (gap + 1), context);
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

function giveLabels(inOrder: Draft[]): void {
  const counts = { object: 0, event: 0, interrogation: 0 };
  for (const draft of inOrder) {
    if (draft.kind === 'object') draft.label = inLetters(++counts.object);
    else if (draft.kind === 'event' || draft.kind === 'interrogation')
      draft.label = String(++counts[draft.kind]);
  }
}

/** A to Z, then AA, AB and so on. */
function inLetters(count: number): string {
  const letter = String.fromCharCode(65 + ((count - 1) % 26));
  return count > 26 ? inLetters(Math.floor((count - 1) / 26)) + letter : letter;
}

function listCards(inOrder: Draft[], context: Context): void {
  const decks = new Map<number | undefined, string[]>(context.decks.map((deck) => [deck.number, deck.cards]));
  const locations = new Map<string | undefined, string[]>(
    context.locations.map((one) => [one.id, one.cards]),
  );
  for (const draft of inOrder) {
    decks.get(draft.deck)?.push(draft.id);
    locations.get(draft.location)?.push(draft.id);
    const isTop = draft.deck !== undefined && draft.number === `${draft.deck}.1`;
    if (isTop && !context.names.numbersUnsure) context.tops.set(draft.deck as number, draft);
  }
}
