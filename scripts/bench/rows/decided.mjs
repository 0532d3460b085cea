import { check } from '../../../dist/index.js';
import { generateClockCase, generateDeckCase } from '../generate.mjs';

export const target = 'nothing undecided';

const SEEDS = Array.from({ length: 50 }, (_, index) => index + 1);

export function measure() {
  return Object.entries({ deck: generateDeckCase, clock: generateClockCase }).map(([kind, generate]) => {
    const isUndecided = (seed) => check(generate(seed)).summaries.some(({ undecided }) => undecided > 0);
    return { Kind: kind, Cases: SEEDS.length, 'With a verdict undecided': SEEDS.filter(isUndecided).length };
  });
}
