// False codes for the look-up index: those that the cards lure players to, and others that are made up.
import type { Dice } from '../../../labyrinth/design/dice.js';
import type { Case } from '../../../model/bundle.js';
import { foldCode } from '../../../model/names.js';
import { inlinesIn } from '../../../model/text.js';
import { decoysFor, FOR_EACH_TRUE_ENTRY } from './decoys.js';

const WORD = /\p{L}[\p{L}\p{M}]*/gu;
const NUMBER = /\d+/g;
const NUMBER_OR_WORD = /\d+|\p{L}[\p{L}\p{M}]*/gu;
const DIGITS = [...'0123456789'];
const LETTERS = [...'ABCDEFGHIJKLMNOPQRSTUVWXYZ'];

/** `found` has the codes of each card. A decoy is such a list too, so that `7` and `7 Mill Lane` do not stand out. */
export function decoyCodes(kase: Case, found: string[][], dice: Dice): string[] {
  const imitator = new Imitator(kase, dice);
  const keyOf = (codes: string[]) => foldCode(codes[0] ?? '');
  const invented = decoysFor(found, keyOf, (codes) => imitator.imitate(codes));
  const prose = textOfCase(kase);
  const decoys = [...found.flatMap((codes) => luresFor(codes, prose)), ...invented].flat();
  const byFold = new Map(decoys.map((code) => [foldCode(code), code]));
  for (const code of found.flat()) byFold.delete(foldCode(code));
  return [...byFold.values()];
}

/**
 * The same codes with each other number that the cards offer in its place. Players who read a directory
 * would otherwise learn for free which of its addresses lead nowhere, since the index would lack them.
 */
function luresFor(codes: string[], prose: string): string[][] {
  return codes.flatMap((code) => {
    const numbers: string[] = code.match(NUMBER) ?? [];
    if (numbers.length === 0) return [];
    const parts = code.match(NUMBER_OR_WORD) ?? [];
    // A number that stands alone is no rival if it is too long for the lock, as a year may be.
    const digits = parts.length === 1 ? `(\\d{1,${code.length}})` : '(\\d+)';
    const shape = parts.map((part) => (numbers.includes(part) ? digits : part)).join('[^\\p{L}\\d]{0,3}');
    const rivals = prose.matchAll(new RegExp(`(?<![\\p{L}\\d])${shape}(?![\\p{L}\\d])`, 'giu'));
    return [...rivals].map(([, ...others]) =>
      codes.map((one) => one.replace(NUMBER, (number) => others[numbers.indexOf(number)] ?? number)),
    );
  });
}

class Imitator {
  private readonly words: ReturnType<typeof wordsOf>;
  private readonly titles: string[];

  constructor(
    kase: Case,
    private readonly dice: Dice,
  ) {
    this.words = wordsOf(kase);
    this.titles = [...kase.cards, ...kase.locations].map(({ title }) => title);
  }

  /** A number or word that several of the codes share is changed in the same way in each. */
  imitate(codes: string[]): string[] {
    const changed = new Map<string, string>();
    const once = (change: (part: string) => string) => (part: string) => {
      const key = part.toLowerCase();
      changed.set(key, changed.get(key) ?? change(part));
      return changed.get(key) ?? part;
    };
    const otherNumber = once((digits) => this.otherNumber(digits));
    const otherWord = once((word) => this.otherWord(word));
    return codes.map((code) => {
      // An address keeps its street or district, which would be nonsense if it were made up.
      if (/\d/.test(code)) return code.replace(NUMBER, otherNumber);
      return this.otherPhrase(code) ?? code.replace(WORD, otherWord);
    });
  }

  private otherNumber(digits: string): string {
    const choices = (digit: string, at: number) => (at === 0 && digit !== '0' ? DIGITS.slice(1) : DIGITS);
    return [...digits].map((digit, at) => this.dice.pick(choices(digit, at))).join('');
  }

  /** Half of the time, a title with as many words. */
  private otherPhrase(code: string): string | undefined {
    const length = code.match(WORD)?.length ?? 0;
    const phrases = length > 1 ? this.titles.filter((title) => title.match(WORD)?.length === length) : [];
    return this.dice.pick([true, false]) ? this.dice.pick(phrases) : undefined;
  }

  /** Of just its length where the case has enough such words, because a lock shows how many letters it takes. */
  private otherWord(word: string): string {
    const { things, all } = this.words;
    const isAsLong = (other: string) => other.length === word.length;
    const isNear = (other: string) => Math.abs(other.length - word.length) <= 1 + word.length / 8;
    const pools = [things.filter(isAsLong), all.filter(isAsLong), things.filter(isNear)];
    const pool = pools.find(({ length }) => length >= FOR_EACH_TRUE_ENTRY) ?? all.filter(isNear);
    return (isSayable(word) && this.dice.pick(pool)) || this.otherLetters(word);
  }

  private otherLetters(run: string): string {
    const alphabet = /^[a-z]+$/i.test(run) ? LETTERS : [...new Set(this.words.all.join(''))];
    return [...run].map(() => this.dice.pick(alphabet)).join('');
  }
}

function textOfCase({ intro, cards }: Case): string {
  const inlines = [intro, ...cards.map(({ text }) => text)].flatMap(inlinesIn);
  return inlines.filter((inline) => typeof inline === 'string').join(' ');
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
function wordsOf(kase: Case): { things: string[]; all: string[] } {
  const wordsIn = (text: string): string[] => text.toLowerCase().match(WORD) ?? [];
  const words = wordsIn(textOfCase(kase));
  const counts = new Map<string, number>();
  for (const word of words) counts.set(word, (counts.get(word) ?? 0) + 1);
  const [commonest] = [...counts].sort((a, b) => b[1] - a[1])[0] ?? [];
  const inTitles = kase.cards.flatMap(({ title }) => wordsIn(title).slice(-1));
  const distinct = (some: string[]) => [...new Set(some)].filter((word) => word.length > 2);
  return {
    things: distinct([...inTitles, ...words.filter((_, at) => words[at - 1] === commonest)]),
    all: distinct([...inTitles, ...words]),
  };
}
