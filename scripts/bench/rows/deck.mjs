import { generateDeckCase, variantOf } from '../generate.mjs';
import { race } from '../race.mjs';

export const target = 'at most 1.2 times inkjs';

/** Two of each variant, taken as they come. */
const SEEDS = [1, 2, 3, 4, 5, 6];

export function measure(settings) {
  return SEEDS.map((seed) =>
    race({ name: `deck ${seed}, ${variantOf(seed)}`, files: generateDeckCase(seed) }, settings),
  );
}
