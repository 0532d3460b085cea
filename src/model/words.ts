import type { Case, Inline } from './bundle.js';
import { inflected, listParts } from './grammar.js';
import { FACE_WORDS } from './phrases/faces.js';
import { INSTRUCTION_WORDS } from './phrases/instructions.js';
import { PRINT_WORDS } from './phrases/print.js';
import { RULE_WORDS } from './phrases/rules.js';
import { SCREEN_WORDS } from './phrases/screen.js';
import { plainText } from './text.js';

/** Every word that Casewright itself puts before players. `{name}` is a slot to fill. */
export const WORDS = { ...FACE_WORDS, ...INSTRUCTION_WORDS, ...RULE_WORDS, ...PRINT_WORDS, ...SCREEN_WORDS };

export type WordKey = keyof typeof WORDS;

export type Speaker = Pick<Case, 'words' | 'language'>;

const SLOT = /\{(\w+)\}/g;

/** The form of a phrase that goes with its slot `count`, or failing that with its first number. */
function templateOf(kase: Speaker, key: WordKey, slots: Record<string, unknown>): string {
  const count = [slots.count, ...Object.values(slots)].find((value) => typeof value === 'number');
  return kase.words[key] === undefined
    ? inflected(WORDS, key, count, 'en')
    : inflected(kase.words, key, count, kase.language);
}

/** A generated phrase in the case's language. */
export function say(kase: Speaker, key: WordKey, slots: Record<string, string | number> = {}): string {
  return templateOf(kase, key, slots).replace(SLOT, (whole, slot: string) =>
    Object.hasOwn(slots, slot) ? String(slots[slot]) : whole,
  );
}

/** As `say`, for slots that hold mentions or emphasis. */
export function sayInline(
  kase: Speaker,
  key: WordKey,
  slots: Record<string, string | number | Inline[]> = {},
): Inline[] {
  // Splitting on a group leaves the names of the slots at the odd places.
  const pieces = templateOf(kase, key, slots)
    .split(SLOT)
    .flatMap((piece, index): Inline[] => {
      if (index % 2 === 0) return [piece];
      const value = Object.hasOwn(slots, piece) ? slots[piece] : `{${piece}}`;
      return Array.isArray(value) ? value : [String(value)];
    });
  return joinStrings(pieces);
}

/** `a, b and c`: the last two items are joined by `last`, and the others by `between`. */
export function sayList(
  kase: Speaker,
  items: Inline[][],
  last: WordKey = 'and',
  between: WordKey = 'comma',
): Inline[] {
  // A case that is worded in another language gets that language's conjunctions, unless it has its own.
  const isWorded = Object.keys(kase.words).length > 0 && !(last in kase.words) && !(between in kase.words);
  const parts =
    isWorded && (last === 'and' || last === 'or') && listParts(items.map(plainText), last, kase.language);
  if (parts)
    return joinStrings(parts.flatMap((part) => (typeof part === 'number' ? (items[part] ?? []) : part)));
  const [head = [], ...tail] = items;
  return tail.reduce(
    (first, next, index) => sayInline(kase, index === tail.length - 1 ? last : between, { first, next }),
    head,
  );
}

function joinStrings(inlines: Inline[]): Inline[] {
  const joined: Inline[] = [];
  for (const inline of inlines) {
    const previous = joined.at(-1);
    if (typeof inline === 'string' && typeof previous === 'string')
      joined[joined.length - 1] = previous + inline;
    else if (inline !== '') joined.push(inline);
  }
  return joined;
}
