import { expect, test } from 'vitest';
import { compare, randomCase } from './differences.mjs';

// `npm run exhaustive` does the same for many more seeds.
test.each([
  { cases: 300, mostCards: 11 },
  { cases: 30, mostCards: 14 },
])(
  'every verdict on $cases cases of up to $mostCards cards is that of exhaustive search',
  ({ cases, mostCards }) => {
    const results = Array.from({ length: cases }, (_, seed) => ({
      seed,
      ...compare(randomCase(seed, mostCards)),
    }));
    expect(results.filter(({ differences }) => differences.length > 0)).toEqual([]);
    // Cases without soft-locks would agree for no good reason.
    expect(results.filter(({ softLocks }) => softLocks > 0).length).toBeGreaterThan(cases / 3);
  },
);
