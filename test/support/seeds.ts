import fc from 'fast-check';

export const oneOf = (...choices) => fc.constantFrom(...choices);

/** Seeded and short in the test suite. scripts/fuzz.mjs sets both variables for a longer run. */
export function runs(usual: number) {
  return {
    endOnFailure: true,
    seed: Number(process.env.FUZZ_SEED ?? 1),
    numRuns: Math.ceil(usual * Number(process.env.FUZZ_SCALE ?? 1)),
  };
}
