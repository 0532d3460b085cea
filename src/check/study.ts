import type { CompiledCase } from '../compile/compiled.js';
import type { Case } from '../model/bundle.js';
import { DEFAULT_LIMIT } from '../prove/prover.js';

/**
 * All that the verdicts on a case depend on, as plain JSON that can go to another thread. Each question
 * about it starts a prover of its own, so no answer depends on what was asked before.
 */
export interface Study {
  kase: Case;
  /** The most states to search for one goal. */
  limit: number;
}

export function studyOf({ model }: CompiledCase, limit = DEFAULT_LIMIT): Study {
  return { kase: model, limit };
}
