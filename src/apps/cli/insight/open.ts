// What `explain`, `graph` and `simulate` start from.

import { type Study, studyOf } from '../../../check/study.js';
import { UsageProblem } from '../../../diagnostics/usage-problem.js';
import { findSubject } from '../../../insight/find-subject.js';
import type { Subject } from '../../../insight/results.js';
import { type LoadOptions, loadCase } from '../load.js';

export interface InsightFlags extends LoadOptions {
  limit?: number;
}

/** Undefined if the case does not compile, which has then been reported. Errors of logic are no obstacle. */
export function openStudy(path: string | undefined, flags: InsightFlags): Study | undefined {
  const loaded = loadCase(path, flags);
  return loaded && studyOf(loaded, flags.limit);
}

export function subjectNamed({ kase, deductions }: Study, name: string): Subject {
  const found = findSubject(kase, name, deductions);
  if ('problem' in found) throw new UsageProblem(found.problem, found.hint);
  return found.subject;
}
