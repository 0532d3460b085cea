// Printed numbers, by which players find cards and reset the box.
import type { Kind } from '../../../model/bundle.js';
import { byNumber } from '../../../model/cards.js';
import { quote } from '../../../parse/findings.js';
import { inLetters } from '../../edition/series.js';
import { placeOfKey } from '../../schema/fields.js';
import type { Context } from '../context.js';
import { aCard } from './card-rules.js';
import type { Draft } from './drafts.js';
import { type AddedStop, fill } from './places.js';
import { layStops, type Piles } from './stops.js';

const HIDDEN_KINDS: Kind[] = ['help', 'finale', 'questions', 'answers', 'report', 'epilogue'];
const STACK_A: Kind[] = ['person', 'news', ...HIDDEN_KINDS];
const STACK_B: Kind[] = ['object', 'event', 'interrogation', 'clue', 'location'];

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
      const id = `stop-${pile.slice(-1).toLowerCase()}`;
      const frozen = context.edition.cards.find((card) => card.id === id);
      const stop: AddedStop = { id, kind: 'stop', title: '', number: '', frozen };
      laid.splice(at, 0, stop);
      added.push(stop);
    }
    fill(pile, laid, context);
  }
  if (!names.numbersUnsure) stops.checkPlaces();
  const inOrder = [...drafts].sort(byNumber);
  giveLabels(inOrder, context);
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

function giveLabels(inOrder: Draft[], { edition }: Context): void {
  const counts = new Map(['object', 'event', 'interrogation'].map((kind) => [kind, edition.lastOf(kind)]));
  for (const draft of inOrder) {
    const last = counts.get(draft.kind);
    if (last === undefined) continue;
    const frozen = draft.frozen?.label;
    const place = frozen?.series === draft.kind ? frozen.place : last + 1;
    counts.set(draft.kind, Math.max(last, place));
    draft.label = draft.kind === 'object' ? inLetters(place) : String(place);
  }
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
