// The fields of a card, in a designer's words.
import { isKeys, keyIn, type YamlKeys } from '../../../../edit/yaml-text.js';
import type { Kind } from '../../../../model/bundle.js';
import { suits } from '../../../../workspace/editor/completion/keys.js';
import type { Outline } from '../../engine/engine.js';
import { type Choice, type Field, textOf } from './field.js';
import { CARD_LOOK } from './look-fields.js';

const KINDS: Choice[] = [
  ['object', 'Object'],
  ['event', 'Event'],
  ['interrogation', 'Interrogation'],
  ['person', 'Person: lies face up from the start'],
  ['location', 'Visit to a location'],
  ['news', 'News: read when its hour begins'],
  ['help', 'Help before the accusation'],
  ['finale', 'Finale: read after an accusation'],
  ['report', 'Report: read when the case is closed'],
  ['epilogue', 'Epilogue'],
  ['questions', 'QR code for the questions'],
  ['answers', 'QR code for the answers'],
  ['stop', 'Stop card'],
];

export const ALLOW: Field = {
  key: 'allow',
  label: 'Intended warnings',
  type: 'texts',
  hint: 'By their codes, such as soft-lock. These are not shown.',
  rare: true,
};

/** Those that there are, and the next. */
export function deckChoices({ definitions }: Outline): Choice[] {
  const numbers = definitions
    .flatMap(({ kind, number }) => (kind === 'deck' ? Number(number) : []))
    .sort((a, b) => a - b);
  const next = (numbers.at(-1) ?? 0) + 1;
  return [
    ...numbers.map((number): Choice => [`${number}`, `Deck ${number}`]),
    [`${next}`, `A new deck, ${next}`],
  ];
}

function tokensIn(settings: YamlKeys): Choice[] {
  const tokens = settings[keyIn(settings, 'tokens')];
  const titled = ([name, token]: [string, unknown]): Choice => [
    name,
    textOf((token as YamlKeys)?.title) || name,
  ];
  return isKeys(tokens) ? Object.entries(tokens).map(titled) : [];
}

/** `inBranch` leaves out the branches, which cannot hold others, and folds away more of the rest. */
export function effectFields(outline: Outline, settings: YamlKeys, inBranch = false): Field[] {
  const tokens = tokensIn(settings);
  const gains: Choice[] = outline.hours.length > 0 ? [['discs', 'Discs'], ...tokens] : tokens;
  const effects: Field[] = [
    {
      key: 'learn',
      label: 'Teaches',
      type: 'names',
      slot: 'learn',
      hint: inBranch ? undefined : 'Facts, for locks and evidence.',
    },
    {
      key: 'open',
      label: 'Opens',
      type: 'names',
      slot: 'open',
      hint: inBranch ? undefined : 'Laid out face down, for players to read.',
    },
    {
      key: 'take',
      label: 'Hands over',
      type: 'names',
      slot: 'take',
      hint: inBranch ? undefined : 'Read at once, for free.',
    },
    { key: 'discard', label: 'Discards', type: 'names', slot: 'discard', rare: inBranch },
    {
      key: 'choose',
      label: 'Offers one of',
      type: 'names',
      slot: 'choose',
      hint: 'Two or more cards.',
      rare: true,
    },
    { key: 'gain', label: 'Gives', type: 'amounts', of: gains, rare: inBranch },
    { key: 'lose', label: 'Takes away', type: 'amounts', of: tokens, rare: true },
  ];
  const possible = effects.filter((field) => field.type !== 'amounts' || field.of.length > 0);
  if (inBranch) return possible;
  const inner = effectFields(outline, settings, true);
  const fields: Field[] = [
    { key: 'if', label: 'If', type: 'condition', slot: 'condition' },
    ...inner,
    { key: 'else', label: 'Otherwise', type: 'keys', fields: inner, rare: true },
  ];
  const fresh = { if: firstName(outline) };
  return [
    ...possible,
    {
      key: 'branches',
      label: 'Effects that depend on something',
      type: 'items',
      noun: 'branch',
      fields,
      fresh,
      rare: true,
    },
  ];
}

/** Something for a new condition to name, until the designer picks what is meant. */
export function firstName({ definitions }: Outline): string {
  return (
    (definitions.find(({ kind }) => kind === 'fact') ?? definitions.find(({ kind }) => kind === 'card'))
      ?.id ?? 'a-fact'
  );
}

/** Only those that this kind of card can have in this case, and any that it has all the same. */
export function cardFields(outline: Outline, settings: YamlKeys, keys: YamlKeys): Field[] {
  const has = (key: string) => keys[keyIn(keys, key)] !== undefined;
  const kind = (textOf(keys[keyIn(keys, 'kind')]).toLowerCase() ||
    (has('location') ? 'location' : 'clue')) as Kind;
  const tokens = tokensIn(settings);
  const isLookUp = has('code') || has('combine');
  const fields: Field[] = [
    {
      key: 'kind',
      label: 'Kind',
      type: 'choice',
      choices: KINDS,
      none: has('location') ? 'Visit to a location' : 'Clue',
    },
    {
      key: 'deck',
      label: 'Deck',
      type: 'choice',
      choices: deckChoices(outline),
      none: 'In no deck',
      rare: kind !== 'clue' || isLookUp,
    },
    { key: 'location', label: 'Location', type: 'name', slot: 'location' },
    { key: 'time', label: 'Hours', type: 'hours' },
    { key: 'letters', label: 'Letters', type: 'text', hint: 'For the labyrinth.' },
    { key: 'exit', label: 'Exit', type: 'text', hint: 'Of the labyrinth.' },
    { key: 'stars', label: 'Stars', type: 'text', rare: true },
    { key: 'before', label: 'Lies on', type: 'name', slot: 'before' },
    {
      key: 'cost',
      label: 'Cost',
      type: 'number',
      hint: 'In actions. A deck’s top card is free.',
      rare: settings[keyIn(settings, 'actions')] === undefined,
    },
    { key: 'pay', label: 'Price', type: 'amounts', of: tokens },
    {
      key: 'requires',
      label: 'Lock',
      type: 'condition',
      slot: 'condition',
      hint: 'Players can turn it only while this holds.',
    },
    {
      key: 'code',
      label: 'Found by a code',
      type: 'texts',
      hint: 'A number, address or password. Any of them will do.',
      rare: true,
    },
    {
      key: 'combine',
      label: 'Found by a pair',
      type: 'names',
      slot: 'take',
      hint: 'Two cards: use this on that, or ask her about it.',
      rare: true,
    },
    { key: 'evidence', label: 'Players know it from', type: 'condition', slot: 'evidence', rare: !isLookUp },
    { key: 'hints', label: 'Hints', type: 'texts', rare: !isLookUp },
    ...effectFields(outline, settings),
    { key: 'otherwise', label: 'Reply to a wrong pair', type: 'prose', rare: true },
    { key: 'image', label: 'Picture', type: 'file', holds: 'picture', hint: 'Or drop one on the card.' },
    { key: 'imageAlt', label: 'The picture in words', type: 'text', hint: 'For screen readers.', rare: true },
    { key: 'frontImage', label: 'Picture on the visible side', type: 'file', holds: 'picture', rare: true },
    { key: 'look', label: 'A look of its own', type: 'keys', fields: CARD_LOOK, rare: true },
    { key: 'front', label: 'Caption on the visible side', type: 'text', rare: true },
    { key: 'emotion', label: 'Reaction', type: 'text', rare: true },
    {
      key: 'essential',
      label: 'Essential',
      type: 'flag',
      hint: 'It is an error if players can be shut out of it.',
      rare: true,
    },
    ALLOW,
  ];
  const isPossible = (field: Field) =>
    suits(field.key, kind) && (field.type !== 'amounts' || field.of.length > 0);
  return fields.filter((field) => has(field.key) || isPossible(field));
}
