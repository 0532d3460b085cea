import type { Report } from '../../../check/report.js';
import type { Compiled } from '../../../compile/compiled.js';

/** What `build` wrote for one case or pack. */
export interface BuiltBundle {
  id: string;
  folder: string;
  cases: string[];
  files: string[];
}

export interface Outcome {
  ok: boolean;
  bundles?: BuiltBundle[];
}

/** Writes the findings on one project after another to standard output, in one format. */
export interface Reporter {
  add(report: Report, compiled: Compiled): void;
  end(outcome: Outcome): void;
}
