// The kinds of case that are small enough for exhaustive search. Each takes a seed and the most cards.
import { withMechanics } from './mechanics.mjs';
import { randomCase } from './random-case.mjs';
import { tangledCase } from './tangled-case.mjs';

export const GENERATORS = {
  uniform: randomCase,
  tangled: tangledCase,
  'uniform with mechanics': (seed, mostCards) => withMechanics(randomCase(seed, mostCards), seed),
  'tangled with mechanics': (seed, mostCards) => withMechanics(tangledCase(seed, mostCards), seed),
};
