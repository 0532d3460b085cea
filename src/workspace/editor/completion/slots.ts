// Which names are legal where.
import type { Definition, Role } from '../../../compile/names/symbols.js';
import { inInvestigation } from '../../../model/cards.js';
import type { Cursor } from './cursor.js';
import { patternOf } from './schema.js';

/** A place that takes a name. `evidence` is a condition without `not`. */
export type Slot = Role | 'evidence';

const SLOTS = new Map<string, Slot>([
  ...(
    ['learn', 'discard', 'open', 'take', 'choose', 'location', 'before', 'culprit', 'evidence'] as const
  ).map((key) => [key, key] as const),
  ['requires', 'condition'],
  ['if', 'condition'],
]);

/** The keys whose text players read, and which therefore take mentions. */
const PROSE =
  /^(?:front|intro|facts\.\*|questions\.(?:ask|answer|options|explanation)|ratings\.text|accusation\.text)$/;

export function slotAt(cursor: Cursor | undefined): Slot | undefined {
  if (!cursor) return undefined;
  const mention = openMention(cursor.typed) === undefined ? undefined : 'mention';
  if (cursor.on === 'text') return mention;
  const pattern = patternOf(cursor.region.kind, cursor.path);
  if (cursor.on === 'key') return pattern.join('.') === 'facts' ? 'facts' : undefined;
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
      return kind === 'fact';
    case 'take':
    case 'choose':
      return isInPlay;
    case 'open':
    case 'discard':
      return isInPlay || kind === 'deck' || kind === 'location';
    case 'condition':
    case 'evidence':
      return isInPlay || kind === 'fact';
    case 'mention':
      return kind !== 'fact';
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
