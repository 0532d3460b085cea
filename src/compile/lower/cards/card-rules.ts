// Which keys each kind of card must have, and must not.
import type { Kind } from '../../../model/bundle.js';
import { inInvestigation } from '../../../model/cards.js';
import { listed, quote } from '../../../parse/findings.js';
import { referenceIn } from '../../names/names.js';
import { isUnsure, numberIn, placeOfKey, scalarIn, valueIn } from '../../schema/fields.js';
import type { Context } from '../context.js';
import { type Draft, howToDrop, isOwn } from './drafts.js';

export const EFFECTS = ['learn', 'gain', 'lose', 'discard', 'open', 'take', 'choose', 'branches'];
const ONLY_IN_PLAY = ['cost', 'pay', 'requires', 'essential', 'otherwise'];
export const KEYS_OF_KINDS: [string, Kind[]][] = [
  ['time', ['news', 'location']],
  ['letters', ['person']],
  ['exit', ['finale']],
  ['stars', ['finale']],
  ['before', ['stop']],
];

/** Settles a card's location and time, which its number depends on. */
export function placeCard(draft: Draft, context: Context): void {
  const { keys, kind } = draft;
  const location = scalarIn(keys, 'location');
  if (location) draft.location = context.names.find(referenceIn(location), 'location', ['location'])?.id;
  if (draft.doubtful) return;
  draft.doubtful = !checkKind(draft, context) || (location !== undefined && draft.location === undefined);
  const time = scalarIn(keys, 'time');
  if (time && (kind === 'news' || kind === 'location')) draft.time = context.clock.readTime(time);
  if (kind === 'location') draft.time ??= context.clock.everyHour();
  if (time && kind === 'news' && draft.time && draft.time.from !== draft.time.to) {
    context.findings.report('bad-time', time, 'A news card is read in one hour, not in a span.', {
      hint: 'Give its one hour.',
    });
  }
}

/** False if the keys leave it unclear what the card is meant to be. */
function checkKind(draft: Draft, context: Context): boolean {
  const { keys, kind } = draft;
  const lacks = (key: string, example: string) => {
    const message = `${quote(draft.title)} is ${aCard(kind)}, so it needs "${key}".`;
    context.findings.report('missing-key', placeOfKey(keys, 'kind'), message, {
      hint: `Add a line such as "${key}: ${example}".`,
    });
    return false;
  };
  if (kind !== 'location' && keys.entries.has('location')) {
    refuse(
      draft,
      'location',
      `A card with a location is a location card, but ${quote(draft.title)} is ${aCard(kind)}.`,
      context,
    );
    return false;
  }
  if (kind === 'location' && !keys.entries.has('location')) return lacks('location', 'boathouse');
  if (kind === 'news' && !keys.entries.has('time') && !keys.incomplete)
    return lacks('time', context.clock.hours[0] ?? '8');
  const hasDecks = context.decks.length > 0;
  if ((kind === 'questions' || kind === 'answers') && draft.deck === undefined && hasDecks)
    return lacks('deck', '15');
  const isPlaced = keys.entries.has('before') || draft.deck !== undefined || draft.pin !== undefined;
  if (kind === 'stop' && !isPlaced) return lacks('before', 'boathouse');
  const strays = KEYS_OF_KINDS.filter(([key, kinds]) => keys.entries.has(key) && !kinds.includes(kind));
  const [stray] = strays.filter(([key]) => isOwn(draft, key));
  if (stray) {
    const [key, kinds] = stray;
    refuse(
      draft,
      key,
      `"${key}" is for ${listed(kinds)} cards, but ${quote(draft.title)} is ${aCard(kind)}.`,
      context,
      true,
    );
  }
  for (const [key] of strays) keys.entries.delete(key);
  return !stray;
}

/** Drops the defaults that a card does not take, and refuses the costs, locks and effects that it cannot have. */
export function checkCard(draft: Draft, context: Context): void {
  if (draft.doubtful) return;
  const { keys, kind, title } = draft;
  const isTop = draft.deck !== undefined && context.tops.get(draft.deck) === draft;
  const isOutside = !inInvestigation(draft);
  if (numberIn(keys, 'cost') === 0) keys.entries.delete('cost');
  for (const key of isOutside ? ONLY_IN_PLAY : isTop ? ['cost', 'pay', 'requires'] : []) {
    if (!isOwn(draft, key)) keys.entries.delete(key);
  }
  if (isTop) {
    const why = `${quote(title)} is the top card of deck ${draft.deck}, which is read as soon as the deck is opened`;
    refuse(draft, 'cost', `${why}, so it cannot have a cost.`, context);
    refuse(draft, 'pay', `${why}, so it cannot have a price.`, context);
    refuse(draft, 'requires', `${why}, so it cannot have a lock.`, context);
  }
  if (kind === 'news') {
    refuse(draft, 'cost', 'News is read when its hour begins, so it cannot have a cost.', context);
    refuse(draft, 'pay', 'News is read when its hour begins, so it cannot have a price.', context);
  }
  if (kind === 'person') {
    const message = 'A person lies face up from the start, so cannot have a cost, a lock or an effect.';
    for (const key of ['cost', 'pay', 'requires', ...EFFECTS]) refuse(draft, key, message, context);
  }
  if (isOutside) checkOutside(draft, context);
}

function checkOutside(draft: Draft, context: Context): void {
  const why = `${quote(draft.title)} is ${aCard(draft.kind)}, which takes no part in the investigation`;
  for (const key of EFFECTS) refuse(draft, key, `${why}, so it cannot have an effect.`, context);
  for (const key of ONLY_IN_PLAY) {
    const entry = draft.keys.entries.get(key);
    if (!entry) continue;
    context.findings.report('ignored-key', entry.key, `${why}, so "${key}" does nothing.`, {
      hint: `Remove "${key}".`,
    });
    draft.keys.entries.delete(key);
  }
}

/** One error for the whole case: it is `actions` that is missing, however many cards have a cost. */
export function checkBudget({ drafts, settings, findings }: Context): void {
  if (settings.entries.has('actions') || isUnsure(settings, 'actions')) return;
  const paid = drafts.find((draft) => !draft.doubtful && numberIn(draft.keys, 'cost'));
  if (!paid) return;
  findings.report(
    'misused-key',
    placeOfKey(paid.keys, 'cost'),
    'A cost is paid in actions, but this case has none.',
    {
      hint: 'Add a budget to case.yaml, such as "actions: 24", or remove every cost.',
    },
  );
}

export function refuse(draft: Draft, key: string, message: string, context: Context, orKind = false): void {
  const value = valueIn(draft.keys, key);
  const entry = draft.keys.entries.get(key);
  draft.keys.entries.delete(key);
  if (!entry || value?.type === 'broken') return;
  const hint = howToDrop(draft, key) + (orKind ? ', or give the card the right "kind" or "location".' : '.');
  context.findings.report('misused-key', entry.key, message, { hint });
}

export function aCard(kind: Kind): string {
  return `${/^[aeiou]/.test(kind) ? 'an' : 'a'} ${kind} card`;
}
