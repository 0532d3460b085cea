import { expect, test } from 'vitest';
import { DESIGN_NAMES } from '../../scripts/bench/generate.mjs';
import { compare, GENERATORS } from './differences.mjs';

// `npm run exhaustive` does the same for many more seeds.
test.each([
  { cases: 40, kind: 'uniform', mostCards: 11 },
  { cases: 5, kind: 'uniform', mostCards: 14 },
  { cases: 20, kind: 'tangled', mostCards: 9 },
  { cases: 40, kind: 'uniform with mechanics', mostCards: 11 },
  { cases: 12, kind: 'tangled with mechanics', mostCards: 9 },
  { cases: 20, kind: 'purses', mostCards: 9 },
  { cases: DESIGN_NAMES.length, kind: 'designs' },
])(
  'each engine alone gives the verdicts of exhaustive search on $cases cases: $kind',
  ({ cases, kind, mostCards }) => {
    const results = Array.from({ length: cases }, (_, seed) => ({
      seed,
      ...compare(GENERATORS[kind](seed, mostCards)),
    }));
    expect(results.filter(({ differences, isLeftOpen }) => differences.length > 0 || isLeftOpen)).toEqual([]);
    // Cases without soft-locks would agree for no good reason.
    expect(results.filter(({ softLocks }) => softLocks > 0).length).toBeGreaterThan(cases / 4);
  },
);
