// What `explain`, `graph` and `simulate` start from.

import { UsageProblem } from '../../../host/node/problem.js';
import type { Subject } from '../../../insight/results.js';
import { findSubject } from '../../../insight/subjects.js';
import { Prover } from '../../../prove/prover.js';
import { type LoadOptions, loadCase } from '../load.js';

export interface InsightFlags extends LoadOptions {
  limit?: number;
}

/** Undefined if the case does not compile, which has then been reported. Errors of logic are no obstacle. */
export function openProver(path: string | undefined, flags: InsightFlags): Prover | undefined {
  const loaded = loadCase(path, flags);
  return loaded && new Prover(loaded.model, flags.limit);
}

export function subjectNamed({ kase }: Prover, name: string): Subject {
  const found = findSubject(kase, name);
  if ('problem' in found) throw new UsageProblem(found.problem, found.hint);
  return found.subject;
}
