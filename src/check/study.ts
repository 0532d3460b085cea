import type { CompiledCase } from '../compile/compiled.js';
import type { Case, Condition } from '../model/bundle.js';
import { logicOf } from '../model/logic/index.js';
import { DEFAULT_LIMIT } from '../prove/prover.js';

/**
 * All that the verdicts on a case depend on, as plain JSON that can go to another thread. Each question
 * about it starts provers of its own, so no answer depends on what was asked before.
 */
export interface Study {
  kase: Case;
  /** In a pack that carries facts, the cases before it. */
  earlier: Case[];
  /** The most states to search for one goal. */
  limit: number;
  /** By id. No verdict depends on them, but `explain` takes their names. */
  deductions?: Record<string, Condition>;
}

export function studyOf({ model, earlier, deductions }: CompiledCase, limit = DEFAULT_LIMIT): Study {
  return { kase: model, earlier, limit, deductions };
}

/** For the cases of a bundle. */
export function studiesOf(cases: Case[], limit = DEFAULT_LIMIT): Study[] {
  return cases.map((kase, index) => {
    return { kase, earlier: logicOf(kase).carry.length > 0 ? cases.slice(0, index) : [], limit };
  });
}
