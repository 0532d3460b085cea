import { uniformFloat64 } from 'pure-rand/distribution/uniformFloat64';
import { mersenne } from 'pure-rand/generator/mersenne';

export class Dice {
  constructor(seed) {
    this.generator = mersenne(seed);
  }

  chance(share) {
    return uniformFloat64(this.generator) < share;
  }

  /** Both ends are included. */
  between(least, most) {
    return least + Math.floor(uniformFloat64(this.generator) * (most - least + 1));
  }

  pick(items) {
    return items[this.between(0, items.length - 1)];
  }

  /** Up to `count` different items. */
  draw(items, count) {
    const rest = [...items];
    const drawOne = () => rest.splice(this.between(0, rest.length - 1), 1)[0];
    return Array.from({ length: Math.min(count, rest.length) }, drawOne);
  }
}

export function times(count, make) {
  return Array.from({ length: count }, (_, index) => make(index));
}
