// Letters come in families, A or B, C or D and so on, and a person gets one of each family. No two
// persons get the same set, so the labyrinth of any later case can single out any of them.
import type { Dice } from './dice.js';
import { type Fork, findForks, isFork, type Lettered } from './forks.js';

export const ALPHABET = [...'ABCDEFGHIJKLMNOPQRSTUVWXYZ'];

const PAIRS = Array.from({ length: ALPHABET.length / 2 }, (_, pair) =>
  ALPHABET.slice(2 * pair, 2 * pair + 2),
);

/** Five pairs tell 32 persons apart. Past that, a family gets a third letter. */
const FRESH_PAIRS = 5;

/** Forks for all these persons that share no letter. Letters that a designer chose are taken as they come. */
export function familiesOf(persons: Lettered[]): Fork[] {
  if (persons.length === 0) return PAIRS.slice(0, FRESH_PAIRS);
  const families: Fork[] = [];
  for (const fork of [...PAIRS.filter((pair) => isFork(pair, persons)), ...findForks(persons)]) {
    if (!families.flat().some((letter) => fork.includes(letter))) families.push(fork);
  }
  return families;
}

/** New sets of letters, unlike each other and unlike those of `lettered`. Undefined if there are too few. */
export function freshLetters(lettered: Lettered[], wanted: number, dice: Dice): string[][] | undefined {
  const families = familiesOf(lettered).map((family) => [...family]);
  const used = new Set([...families.flat(), ...lettered.flatMap(({ letters }) => letters)]);
  const spare = ALPHABET.filter((letter) => !used.has(letter));
  const isTaken = (set: string[]) =>
    lettered.some(({ letters }) => set.every((one) => letters.includes(one)));
  for (;;) {
    const free = combinations(families).filter((set) => !isTaken(set));
    if (free.length >= wanted) {
      const picked = dice.shuffled(free).slice(0, wanted);
      return picked.map((set) => set.toSorted());
    }
    // Nobody has a spare letter, so adding it to a family leaves that family a fork.
    const [smallest] = families.toSorted((a, b) => a.length - b.length);
    const letter = spare.shift();
    if (!smallest || !letter) return undefined;
    smallest.push(letter);
  }
}

function combinations(families: Fork[]): string[][] {
  return families.reduce<string[][]>(
    (sets, family) => sets.flatMap((set) => family.map((letter) => [...set, letter])),
    [[]],
  );
}
