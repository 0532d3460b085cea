import { generateClockCase, variantOf } from '../generate.mjs';
import { race } from '../race.mjs';

export const target = 'at most 1.5 times inkjs, and 4 if tangled';

/** Two of each variant, taken as they come. */
const SEEDS = [1, 2, 3, 4, 5, 6];

export function measure(settings) {
  return SEEDS.map((seed) =>
    race({ name: `clock ${seed}, ${variantOf(seed)}`, files: generateClockCase(seed) }, settings),
  );
}
