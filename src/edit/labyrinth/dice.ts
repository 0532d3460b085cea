import { uniformInt } from 'pure-rand/distribution/uniformInt';
import { mersenne } from 'pure-rand/generator/mersenne';

/** Seeded chance: the same seed gives the same throws on every machine. */
export class Dice {
  private readonly generator;

  constructor(seed: number) {
    this.generator = mersenne(seed);
  }

  shuffled<T>(items: readonly T[]): T[] {
    const left = [...items];
    return items.flatMap(() => left.splice(uniformInt(this.generator, 0, left.length - 1), 1));
  }
}
