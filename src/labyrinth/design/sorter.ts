import { type Fork, findForks, split } from './forks.js';
import { familiesOf } from './letters.js';

/** A person, and the exit at which they must come out. */
export interface Walker {
  id: string;
  letters: string[];
  exit: string;
}

/** Answers how soon a crowd can be sorted to its exits, and by which forks. */
export class Sorter {
  private readonly families: Fork[];
  private readonly known = new Map<string, boolean>();

  constructor(everybody: Walker[]) {
    this.families = familiesOf(everybody);
  }

  get familyCount(): number {
    return this.families.length;
  }

  /**
   * Persons bound for different exits whom no junction can part, or undefined if there are none.
   * Any fork that divides a crowd will do, since whatever sorts a crowd also sorts a part of it.
   */
  inseparable(crowd: Walker[]): Walker[] | undefined {
    if (this.families.length === 0) return crowd;
    if (sharesExit(crowd)) return undefined;
    const fork = this.forksFor(crowd).find((one) => divides(one, crowd));
    if (!fork) return crowd;
    return split(crowd, fork)
      .map((part) => this.inseparable(part))
      .find(Boolean);
  }

  canSort(crowd: Walker[], junctions: number): boolean {
    if (sharesExit(crowd)) return true;
    if (junctions === 0) return false;
    const key = `${junctions} ${crowd.map(({ id }) => id).sort()}`;
    const can =
      this.known.get(key) ??
      this.forksFor(crowd).some((fork) => divides(fork, crowd) && this.sorts(fork, crowd, junctions));
    this.known.set(key, can);
    return can;
  }

  /** The forks that can stand first when a crowd has this many junctions ahead of it. */
  firstForks(crowd: Walker[], junctions: number): Fork[] {
    return this.forksFor(crowd).filter((fork) => this.sorts(fork, crowd, junctions));
  }

  private sorts(fork: Fork, crowd: Walker[], junctions: number): boolean {
    return split(crowd, fork).every((part) => this.canSort(part, junctions - 1));
  }

  /** A fork that mixes families is a last resort, for letters that follow no scheme. */
  private forksFor(crowd: Walker[]): Fork[] {
    const suffices = sharesExit(crowd) || this.families.some((family) => divides(family, crowd));
    return suffices ? this.families : findForks(crowd);
  }
}

function sharesExit(crowd: Walker[]): boolean {
  return crowd.every(({ exit }) => exit === crowd[0]?.exit);
}

function divides(fork: Fork, crowd: Walker[]): boolean {
  return split(crowd, fork).every((part) => part.length < crowd.length);
}
