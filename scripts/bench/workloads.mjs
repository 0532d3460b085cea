// What the benchmark checks. Each is a name and the folder of a case or pack.
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { generateBox, generateClockCase, generateDeckCase, variantOf, writeFolder } from './generate.mjs';

/** Two of each variant, taken as they come. */
const SEEDS = [1, 2, 3, 4, 5, 6];

export const shipped = (name) => fileURLToPath(new URL(`../../cases/${name}`, import.meta.url));

export function publishedSizes(scratch) {
  const ofEachSeed = (kind, generate) =>
    SEEDS.map((seed) => written(scratch, `${kind} ${seed}, ${variantOf(seed)}`, generate(seed)));
  return [
    { name: 'lily-house', folder: shipped('lily-house') },
    { name: 'low-water', folder: shipped('low-water') },
    ...ofEachSeed('deck', generateDeckCase),
    ...ofEachSeed('clock', generateClockCase),
    ...SEEDS.slice(0, 3).map((seed) => written(scratch, `box ${seed}`, generateBox(seed))),
  ];
}

export function tenfoldSizes(scratch) {
  return [
    written(scratch, 'ten boxes', generateBox(1, 10)),
    written(scratch, 'deck, ten times', generateDeckCase(3, 10)),
    written(scratch, 'clock, ten times', generateClockCase(3, 10)),
  ];
}

/** Half of them are deck cases. */
export function manyCases(count) {
  return Array.from({ length: count }, (_, index) =>
    (index % 2 === 0 ? generateDeckCase : generateClockCase)(1 + (index >> 1)),
  );
}

function written(scratch, name, files) {
  return { name, folder: writeFolder(join(scratch, name.replace(/\W+/g, '-')), files) };
}
