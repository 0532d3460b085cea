// The kinds of case that are small enough for exhaustive search. Each takes a seed and the most cards.
import { DESIGN_NAMES, generateDesign } from '../../scripts/bench/generate.mjs';
import { compileCase } from '../support/sources.js';
import { withMechanics } from './mechanics.mjs';
import { purseCase } from './purse-case.mjs';
import { randomCase } from './random-case.mjs';
import { tangledCase } from './tangled-case.mjs';

export const GENERATORS = {
  uniform: randomCase,
  tangled: tangledCase,
  'uniform with mechanics': (seed, mostCards) => withMechanics(randomCase(seed, mostCards), seed),
  'tangled with mechanics': (seed, mostCards) => withMechanics(tangledCase(seed, mostCards), seed),
  purses: purseCase,
  designs: smallDesign,
  'designs with mechanics': (seed) => withMechanics(smallDesign(seed), seed),
};

/** Seeds take the designs in turn. Random cases seldom have a lock such as `not 2 of (a, b, c)`. */
function smallDesign(seed) {
  const kase = compileCase(generateDesign(DESIGN_NAMES[seed % DESIGN_NAMES.length], seed, 'small'));
  // A copy, because what is known of a case is kept by its identity.
  return structuredClone(kase);
}
