import { median } from '../figures.mjs';
import { DESIGN_NAMES, generateDesign } from '../generate.mjs';
import { race } from '../race.mjs';

export const target = 'nothing undecided; a median of at most 5 times inkjs, and none over 15';

const SEEDS = [1, 2];

export function measure(settings) {
  const rows = DESIGN_NAMES.filter((name) => !name.endsWith('-tokens')).flatMap((name) =>
    SEEDS.map((seed) => race({ name: `${name} ${seed}`, files: generateDesign(name, seed) }, settings)),
  );
  const medians = Object.keys(rows[0]).map((key) => [key, median(rows.map((row) => Number(row[key])))]);
  return [...rows, { ...Object.fromEntries(medians), Case: 'median', Undecided: '' }];
}
