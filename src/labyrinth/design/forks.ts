// A fork is a set of letters that can stand at a junction: everybody who comes there has exactly
// one of them. Any fork for some persons is also one for fewer of them.

export type Fork = string[];

export interface Lettered {
  letters: string[];
}

/** Finding every fork is an exact-cover problem, so the search is cut off. Real letters need few steps. */
const MOST_STEPS = 20_000;

export function isFork(fork: Fork, persons: Lettered[]): boolean {
  return persons.every(({ letters }) => fork.filter((letter) => letters.includes(letter)).length === 1);
}

/** The forks whose every letter somebody has, the narrowest first. */
export function findForks(persons: Lettered[]): Fork[] {
  const forks: Fork[] = [];
  let steps = 0;
  const extend = (fork: Fork, left: Lettered[], barred: Set<string>): void => {
    const [person] = left;
    if (!person) {
      forks.push(fork.toSorted());
      return;
    }
    for (const letter of new Set(person.letters)) {
      if (barred.has(letter) || ++steps > MOST_STEPS) continue;
      const served = left.filter(({ letters }) => letters.includes(letter));
      const others = left.filter(({ letters }) => !letters.includes(letter));
      extend([...fork, letter], others, new Set([...barred, ...served.flatMap(({ letters }) => letters)]));
    }
  };
  extend([], persons, new Set());
  return forks.sort((a, b) => a.length - b.length);
}

/** Who takes each letter of a fork. Some letters may have nobody. */
export function split<P extends Lettered>(persons: P[], fork: Fork): P[][] {
  return fork.map((letter) => persons.filter(({ letters }) => letters.includes(letter)));
}
