import { race, shipped } from '../race.mjs';

export function measure(settings) {
  return ['lily-house', 'low-water'].map((name) => race({ name, folder: shipped(name) }, settings));
}
