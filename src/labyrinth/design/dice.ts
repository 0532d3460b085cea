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

  /** One of the items, in proportion to their weights, which are whole numbers. */
  pick<T>(items: readonly T[], weightOf: (item: T) => number = () => 1): T | undefined {
    if (items.length < 2) return items[0];
    const weights = items.map(weightOf);
    const total = weights.reduce((sum, weight) => sum + weight);
    let lot = uniformInt(this.generator, 1, total);
    return items.find((_, index) => {
      lot -= weights[index] ?? 0;
      return lot <= 0;
    });
  }
}
