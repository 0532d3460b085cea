import { generateBox, generateClockCase, generateDeckCase } from '../generate.mjs';
import { race } from '../race.mjs';

export const target = 'nothing undecided, in 20 s';

export function measure({ scratch }) {
  const cases = {
    'ten boxes': generateBox(1, 10),
    'deck, ten times': generateDeckCase(3, 10),
    'clock, ten times': generateClockCase(3, 10),
  };
  return Object.entries(cases).map(([name, files]) => race({ name, files }, { scratch, runs: 1 }));
}
