// `casewright`: the compiler as a library. Whatever is exported here is permanent.
import {
  type Analyzed,
  analyzeInput,
  type Checked,
  checkInput,
  type Input,
  type Options,
} from './apps/library/checking.js';
import { findOneProject } from './host/node/find-one.js';
import { replaceOutput } from './host/node/output.js';
import { readSources } from './host/node/read.js';
import { packageFiles } from './output/bundle/package.js';

export {
  type Analyzed,
  type Checked,
  formatDiagnostics,
  type Input,
  type Options,
} from './apps/library/checking.js';
export type { CaseSummary } from './check/report.js';
export type { Diagnostic } from './diagnostics/diagnostic.js';
export { UsageProblem } from './diagnostics/usage-problem.js';
export type { Bundle } from './model/bundle.js';
export type { CaseAnalysis, Verdict } from './prove/verdict.js';

const readFolder = (path: string) => readSources(findOneProject(path));

/** Validates, and proves reachability, solvability and soft-locks. */
export function check(input: Input, options: Options = {}): Checked {
  return checkInput(input, options, readFolder);
}

/** All of `check`, plus every verdict for every card. */
export function analyze(input: Input, options: Options = {}): Analyzed {
  return analyzeInput(input, options, readFolder);
}

/** Checks and, if that passes, writes the bundle into the folder `out`. */
export async function build(input: Input, out: string, options: Options = {}): Promise<Checked> {
  const checked = check(input, options);
  const { ok, bundle, assets, summaries } = checked;
  if (ok && bundle) {
    const files = await packageFiles({ bundle, assets: new Map(Object.entries(assets)) }, summaries);
    replaceOutput(out, files, 'build');
  }
  return checked;
}
