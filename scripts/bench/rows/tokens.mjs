// The purse and patience designs, written with tokens in place of cards that lock each other.
import { DESIGN_NAMES, generateDesign } from '../generate.mjs';
import { race } from '../race.mjs';

export const target = 'nothing undecided, in a second';

const SEEDS = [1, 2];

export function measure(settings) {
  return DESIGN_NAMES.filter((name) => name.endsWith('-tokens')).flatMap((name) =>
    SEEDS.map((seed) => race({ name: `${name} ${seed}`, files: generateDesign(name, seed) }, settings)),
  );
}
