// Which names are legal where.
import type { Definition, Role } from '../../../compile/names/symbols.js';
import { inInvestigation } from '../../../model/cards.js';
import type { Cursor } from './cursor.js';
import { patternOf } from './schema.js';

/** A place that takes a name. `evidence` is a condition without `not`. */
export type Slot = Role | 'evidence';

const SLOTS = new Map<string, Slot>([
  ...(
    [
      'learn',
      'discard',
      'open',
      'take',
      'choose',
      'location',
      'before',
      'culprit',
      'evidence',
      'combine',
      'carry',
    ] as const
  ).map((key) => [key, key] as const),
  ['requires', 'condition'],
  ...['if', 'endsWhen', 'never', 'sometimes'].map((key) => [key, 'condition'] as const),
]);

/** By the keys above them, the mappings whose own keys are names. */
const KEY_SLOTS: [RegExp, Slot][] = [
  [/^facts$/, 'facts'],
  [/^look\.locations$/, 'location'],
  ...(['pay', 'gain', 'lose'] as const).map((key): [RegExp, Slot] => [new RegExp(`(?:^|\\.)${key}$`), key]),
];

/** The keys whose text players read, and which therefore take mentions. */
const PROSE =
  /^(?:front|intro|hints|otherwise|misses\.text|facts\.\*|questions\.(?:ask|answer|options|explanation)|ratings\.text|accusation\.text)$/;

export function slotAt(cursor: Cursor | undefined): Slot | undefined {
  if (!cursor) return undefined;
  const mention = openMention(cursor.typed) === undefined ? undefined : 'mention';
  if (cursor.on === 'text') return mention;
  const pattern = patternOf(cursor.region.kind, cursor.path);
  if (cursor.on === 'key') return KEY_SLOTS.find(([path]) => path.test(pattern.join('.')))?.[1];
  if (pattern.join('.') === 'deductions.*') return 'condition';
  return PROSE.test(pattern.join('.')) ? mention : SLOTS.get(pattern.at(-1) ?? '');
}

/** The name so far, after a `[[` that is neither closed, escaped nor in a code span. */
export function openMention(typed: string): string | undefined {
  const outsideCode = typed.replace(/`[^`]*`/g, '');
  return outsideCode.includes('`') ? undefined : /(?<!\\)\[\[ *([^[\]|]*)$/.exec(outsideCode)?.[1];
}

export function accepts(
  slot: Slot,
  { kind, cardKind = 'clue', earlier }: Pick<Definition, 'kind' | 'cardKind' | 'earlier'>,
): boolean {
  const isInPlay = kind === 'card' && inInvestigation({ kind: cardKind });
  switch (slot) {
    case 'learn':
    case 'facts':
    case 'carry':
      return kind === 'fact';
    case 'take':
    case 'choose':
    case 'combine':
      return isInPlay;
    case 'pay':
    case 'gain':
    case 'lose':
      return kind === 'token';
    case 'frozen':
      return false;
    case 'open':
    case 'discard':
      return isInPlay || kind === 'deck' || kind === 'location';
    case 'condition':
    case 'evidence':
      return (
        isInPlay || kind === 'fact' || kind === 'deduction' || (kind === 'token' && slot === 'condition')
      );
    case 'mention':
      return kind === 'card' || kind === 'deck' || kind === 'location';
    case 'location':
      return kind === 'location';
    case 'before':
      return (kind === 'card' && !earlier) || kind === 'location';
    case 'culprit':
      return kind === 'card' && cardKind === 'person';
  }
}

export function acceptsCard(slot: Slot): boolean {
  return accepts(slot, { kind: 'card', cardKind: 'person' });
}
