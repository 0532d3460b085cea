import { expect, test } from 'vitest';
import { generateClockCase, generateDeckCase, generateDesign } from '../../scripts/bench/generate.mjs';
import { SHORTCUTS } from '../../src/prove/shortcuts.js';
import { audit } from './audit.mjs';

// `npm run audit` does the same for many more seeds and plays.
test.each([
  { kind: 'purse', generate: (seed) => generateDesign('purse', seed), seed: 1 },
  { kind: 'deck', generate: generateDeckCase, seed: 2 },
  { kind: 'clock', generate: generateClockCase, seed: 3 },
])('the verdicts on full-size $kind case $seed pass the audit', ({ generate, seed }) => {
  // The three cases share the shortcuts between them.
  const shortcuts = SHORTCUTS.filter((_, index) => index % 3 === seed % 3);
  const { differences, locksMet, compared } = audit(generate(seed), {
    seed,
    plays: 12,
    shortcuts,
    limitOfOneEngine: 10_000,
  });
  expect(differences).toEqual([]);
  // An audit that met no lock and compared no verdict would pass for no good reason.
  expect(locksMet).toBeGreaterThan(0);
  expect(compared).toBeGreaterThan(100);
});
