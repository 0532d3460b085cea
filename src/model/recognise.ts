// Knowing a card or a question again after the case has been edited, by a short key made from its text.
import type { Card, Case, Inline, SaveKeys } from './bundle.js';
import { hash } from './hash.js';
import { foldCode } from './names.js';
import { inlinesIn, plainText } from './text.js';

/** Spacing, punctuation and letter case make no difference to it. */
export function keyOfText(text: string): string {
  return hash(foldCode(text) || text).toString(36);
}

const keysByCase = new WeakMap<Case, SaveKeys>();

/** A card's key is that of its title, a dot, and that of all else which sets it apart. */
export function saveKeysOf(kase: Case): SaveKeys {
  const keyOfLine = (line: Inline[]) => keyOfText(plainText(line));
  const keys = kase.saveKeys ??
    keysByCase.get(kase) ?? {
      cards: Object.fromEntries(
        [...kase.earlierPersons, ...kase.cards].map((card) => [card.id, keyOfCard(kase, card)]),
      ),
      questions: kase.questions.map(({ ask, options = [] }) => ({
        ask: keyOfLine(ask),
        options: options.map(keyOfLine),
      })),
    };
  keysByCase.set(kase, keys);
  return keys;
}

function keyOfCard(kase: Case, { title, text, front = [], deck, location, time }: Card): string {
  const words = inlinesIn(text).filter((inline) => typeof inline === 'string');
  const place = kase.locations.find(({ id }) => id === location)?.title;
  return `${keyOfText(title)}.${keyOfText([`d${deck} ${place} t${time?.from}`, plainText(front), ...words].join(' '))}`;
}

/** The id that the cards of one title share before they are counted: `a-door` for `a-door-2`. */
export function stemOf(id: string): string {
  return id.replace(/-\d+$/, '');
}

/** Where the key at `index` of an earlier list is now. Equal keys keep their order, unless their number has changed. */
export function findAgain(before: string[], now: string[], index: number): number | undefined {
  const placesIn = (keys: string[]) => keys.flatMap((key, place) => (key === before[index] ? place : []));
  const [old, current] = [placesIn(before), placesIn(now)];
  return old.length === current.length ? current[old.indexOf(index)] : undefined;
}

/** Whether the two lists differ only by edits that leave every item in its place. */
export function isEditedInPlace(before: string[], now: string[]): boolean {
  if (before.length !== now.length) return false;
  const edited = [...before.keys()].filter((place) => before[place] !== now[place]);
  const lost = new Set(edited.map((place) => before[place]));
  return edited.every((place) => !lost.has(now[place]));
}
