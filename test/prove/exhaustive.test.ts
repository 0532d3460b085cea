import { expect, test } from 'vitest';
import { compare, GENERATORS } from './differences.mjs';

// `npm run exhaustive` does the same for many more seeds.
test.each([
  { cases: 200, kind: 'uniform', mostCards: 11 },
  { cases: 20, kind: 'uniform', mostCards: 14 },
  { cases: 120, kind: 'tangled', mostCards: 9 },
])(
  'every verdict on $cases $kind cases of up to $mostCards cards is that of exhaustive search',
  ({ cases, kind, mostCards }) => {
    const results = Array.from({ length: cases }, (_, seed) => ({
      seed,
      ...compare(GENERATORS[kind](seed, mostCards)),
    }));
    expect(results.filter(({ differences }) => differences.length > 0)).toEqual([]);
    // Cases without soft-locks would agree for no good reason.
    expect(results.filter(({ softLocks }) => softLocks > 0).length).toBeGreaterThan(cases / 3);
  },
);
