// False entries for the look-up index. Each is made to look like a true one.
import type { Dice } from '../../../labyrinth/design/dice.js';
import type { Card, Case } from '../../../model/bundle.js';
import { byNumber, inInvestigation } from '../../../model/cards.js';
import { foldCode } from '../../../model/names.js';
import { inlinesIn } from '../../../model/text.js';

export type Pair = [Card, Card];

const FOR_EACH_TRUE_ENTRY = 5;
const LEAST_DECOYS = 24;
/** A short code has only so many like it, so the search for more must end. */
const TRIES_FOR_EACH = 20;
const WORD = /\p{L}[\p{L}\p{M}]*/gu;
const DIGITS = [...'0123456789'];
const LETTERS = [...'ABCDEFGHIJKLMNOPQRSTUVWXYZ'];

/** Makes decoys after each true entry in turn, and drops any that is already in the index. */
function decoysFor<T>(entries: T[], keyOf: (entry: T) => string, imitate: (entry: T) => T | undefined): T[] {
  const wanted = entries.length > 0 ? Math.max(LEAST_DECOYS, entries.length * FOR_EACH_TRUE_ENTRY) : 0;
  const taken = new Set(entries.map(keyOf));
  const decoys: T[] = [];
  for (let tries = 0; decoys.length < wanted && tries < wanted * TRIES_FOR_EACH; tries++) {
    const decoy = imitate(entries[tries % entries.length] as T);
    if (decoy === undefined || taken.has(keyOf(decoy))) continue;
    taken.add(keyOf(decoy));
    decoys.push(decoy);
  }
  return decoys;
}

export function decoyCodes(kase: Case, codes: string[], dice: Dice): string[] {
  const words = wordsOf(kase);
  const titles = [...kase.cards, ...kase.locations].map(({ title }) => title);
  const pickOf = (items: string[]) => dice.pick(items) ?? '';
  const otherNumber = (digits: string) =>
    [...digits].map((digit, at) => pickOf(at === 0 && digit !== '0' ? DIGITS.slice(1) : DIGITS)).join('');
  const otherLetters = (run: string) => {
    const alphabet = /^[a-z]+$/i.test(run) ? LETTERS : [...new Set(words.all.join(''))];
    return [...run].map(() => pickOf(alphabet)).join('');
  };
  const otherWord = (word: string) => {
    const isAsLong = (other: string) => Math.abs(other.length - word.length) <= 1 + word.length / 8;
    const things = words.things.filter(isAsLong);
    const alike = things.length >= 2 * FOR_EACH_TRUE_ENTRY ? things : words.all.filter(isAsLong);
    return isSayable(word) && alike.length > 0 ? pickOf(alike) : otherLetters(word);
  };
  return decoysFor(codes, foldCode, (code) => {
    // An address keeps its street or district, which would be nonsense if it were made up.
    if (/\d/.test(code)) return code.replace(/\d+/g, otherNumber);
    const length = code.match(WORD)?.length ?? 0;
    const phrases = length > 1 ? titles.filter((title) => title.match(WORD)?.length === length) : [];
    return phrases.length > 0 && dice.pick([true, false]) ? pickOf(phrases) : code.replace(WORD, otherWord);
  });
}

/** A row of letters for a lock is not, and its decoys must not be words either. */
function isSayable(word: string): boolean {
  const plain = word.normalize('NFD').replace(/\p{M}/gu, '');
  if (!/^[a-z]+$/i.test(plain)) return true;
  return plain.length > 2 && /[aeiouy]/i.test(plain) && !/[^aeiouy]{5}/i.test(plain);
}

/**
 * Passwords are mostly names of things. In many languages so are the last words of titles, and those that
 * follow the commonest word, which is an article. The others are there in case these are too few.
 */
function wordsOf({ cards }: Case): { things: string[]; all: string[] } {
  const wordsIn = (text: string): string[] => text.toLowerCase().match(WORD) ?? [];
  const prose = cards.flatMap(({ text }) => inlinesIn(text)).filter((inline) => typeof inline === 'string');
  const words = wordsIn(prose.join(' '));
  const counts = new Map<string, number>();
  for (const word of words) counts.set(word, (counts.get(word) ?? 0) + 1);
  const [commonest] = [...counts].sort((a, b) => b[1] - a[1])[0] ?? [];
  const inTitles = cards.flatMap(({ title }) => wordsIn(title).slice(-1));
  const distinct = (some: string[]) => [...new Set(some)].filter((word) => word.length > 2);
  return {
    things: distinct([...inTitles, ...words.filter((_, at) => words[at - 1] === commonest)]),
    all: distinct([...inTitles, ...words]),
  };
}

export function inOrder(first: Card, second: Card): Pair {
  return byNumber(first, second) <= 0 ? [first, second] : [second, first];
}

/** Many keep one card of a true pair, so that a card's being listed often says nothing about its partner. */
export function decoyPairs(kase: Case, pairs: Pair[], dice: Dice): Pair[] {
  const cards = [...kase.earlierPersons, ...kase.cards].filter(inInvestigation);
  const likeOrSame = (card: Card) => {
    const alike = cards.filter(({ kind }) => kind === card.kind);
    return dice.pick(dice.pick([[card], alike, alike, cards]) ?? []) ?? card;
  };
  const keyOf = ([first, second]: Pair) => `${first.id} ${second.id}`;
  return decoysFor(pairs, keyOf, (pair) => {
    const [first, second] = [likeOrSame(pair[0]), likeOrSame(pair[1])];
    return first === second ? undefined : inOrder(first, second);
  });
}
