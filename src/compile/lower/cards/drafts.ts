// A card between being written and being compiled: its keys with their defaults, and where it lies.
import type { Kind, Range } from '../../../model/bundle.js';
import { type Findings, quote } from '../../../parse/findings.js';
import type { CardFile, WrittenCard } from '../../../parse/markdown/card-file.js';
import { compatible, type Pin, parsePin, unwrap } from '../../../parse/names.js';
import { whereIs } from '../../../parse/source.js';
import { isNull, type Mapping, mappingAt } from '../../../parse/yaml/value.js';
import type { FrozenCard } from '../../edition/edition.js';
import { isUnsure, numberIn, placeOfKey, scalarIn } from '../../schema/fields.js';

export interface Draft {
  written: WrittenCard;
  /** The path of its file, from which its pictures go. */
  path: string;
  keys: Mapping;
  id: string;
  title: string;
  kind: Kind;
  deck: number | undefined;
  pin: Pin | undefined;
  /** What a frozen edition has printed on it. */
  frozen?: FrozenCard;
  location: string | undefined;
  time: Range | undefined;
  number: string;
  label: string | undefined;
  /** It has a `code` or `combine`. */
  isLookUp: boolean;
  /** An error hides what kind of card it is or where it lies, so checks that depend on that keep quiet. */
  doubtful: boolean;
}

const PLACING_KEYS = ['kind', 'deck', 'number', 'location', 'before'];

export function draftCards(file: CardFile, path: string, findings: Findings): Draft[] {
  return file.cards.map((written) => {
    const keys = withDefaults(written.keys, file.defaults);
    const isLookUp = keys.entries.has('code') || keys.entries.has('combine');
    // A look-up lies in no deck or location, so it passes over those of its file.
    for (const key of isLookUp ? ['deck', 'location', 'time'] : []) {
      if (!written.keys.entries.has(key)) keys.entries.delete(key);
    }
    const draft: Draft = {
      written,
      path,
      keys,
      id: '',
      title: written.title.text,
      kind:
        (scalarIn(keys, 'kind')?.text as Kind | undefined) ??
        (keys.entries.has('location') ? 'location' : 'clue'),
      deck: numberIn(keys, 'deck'),
      pin: undefined,
      location: undefined,
      time: undefined,
      number: '',
      label: undefined,
      isLookUp,
      doubtful: PLACING_KEYS.some((key) => isUnsure(keys, key)),
    };
    readPin(draft, findings);
    return draft;
  });
}

/** Whether a key stands in the card's own block, and not in the front matter. */
export function isOwn(draft: Draft, key: string): boolean {
  return draft.written.keys.entries.has(key);
}

/** How to be rid of a key on one card. */
export function howToDrop(draft: Draft, key: string): string {
  return isOwn(draft, key)
    ? `Remove "${key}"`
    : `Write "${key}: null" on ${quote(draft.title)} to drop the default`;
}

function withDefaults(own: Mapping, defaults: Mapping): Mapping {
  const keys = mappingAt(own, own.incomplete || defaults.incomplete);
  // If some of the card's own keys were lost, they may be the ones that replace the defaults.
  const inherited = own.incomplete ? [] : defaults.entries;
  for (const [name, entry] of [...inherited, ...own.entries]) {
    if (isNull(entry.value) && name !== 'id') keys.entries.delete(name);
    else keys.entries.set(name, entry);
  }
  return keys;
}

function readPin(draft: Draft, findings: Findings): void {
  const typed = scalarIn(draft.keys, 'number');
  if (!typed) return;
  const pin = parsePin(compatible(unwrap(typed.text).name));
  if (!pin || pin.place < 1 || pin.place > 999_999) {
    findings.report('bad-number', typed, `${quote(typed.text)} is not a printed number.`, {
      hint: 'Write deck and card, such as 8.3, or case, stack and place, such as 1-B18. Places count from 1.',
    });
    draft.doubtful = true;
    return;
  }
  const deck = pin.pile.endsWith('.') ? Number.parseInt(pin.pile, 10) : undefined;
  if (draft.deck === undefined || draft.deck === deck || (deck !== undefined && !isOwn(draft, 'deck'))) {
    [draft.pin, draft.deck] = [pin, deck];
    return;
  }
  const other = placeOfKey(draft.keys, 'deck');
  findings.report(
    'bad-number',
    typed,
    `The number ${typed.text} is not in deck ${draft.deck}, where ${whereIs(other)} puts this card.`,
    {
      hint: `${howToDrop(draft, 'deck')}, or change the number.`,
      related: { at: other, message: 'The deck is given here.' },
    },
  );
  draft.doubtful = true;
}
