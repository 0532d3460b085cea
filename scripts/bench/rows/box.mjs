import { generateBox } from '../generate.mjs';
import { race } from '../race.mjs';

export const target = 'at most 1.5 times inkjs';

export function measure(settings) {
  return [1, 2, 3].map((seed) => race({ name: `box ${seed}`, files: generateBox(seed) }, settings));
}
