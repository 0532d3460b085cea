import { checkCompiled } from '../../../check/check.js';
import type { Report } from '../../../check/report.js';
import type { Compiled } from '../../../compile/compiled.js';
import { fails } from '../../../diagnostics/outcome.js';
import { findProjects, type Project } from '../../../host/node/find.js';
import { compileProject } from '../load.js';
import { withProgress } from '../progress.js';
import { type Format, reporterFor } from '../report/formats.js';

export interface CheckFlags {
  format: Format;
  strict?: boolean;
  limit?: number;
  analyze?: boolean;
}

export interface CheckedProject {
  compiled: Compiled;
  report: Report;
  ok: boolean;
}

/** Takes one project at a time and lets go of it, so that memory does not grow with their number. */
export function check(paths: string[], flags: CheckFlags): void {
  const reporter = reporterFor(flags);
  const shown = new Set<string>();
  let ok = true;
  for (const project of findProjects(paths)) {
    const checked = checkProject(project, flags);
    // Cases of one pack that are named one by one all meet the errors of the pack and its earlier cases.
    const report = project.only === undefined ? checked.report : withoutRepeats(checked.report, shown);
    reporter.add(report, checked.compiled);
    ok &&= checked.ok;
  }
  if (!ok) process.exitCode = 1;
  reporter.end({ ok });
}

export function checkProject(project: Project, { analyze, limit, strict }: CheckFlags): CheckedProject {
  const compiled = compileProject(project);
  const report = withProgress((onProgress) => checkCompiled(compiled, { analyze, limit, onProgress }));
  return { compiled, report, ok: !fails(report.diagnostics, strict) };
}

function withoutRepeats(report: Report, shown: Set<string>): Report {
  const diagnostics = report.diagnostics.filter((one) => !shown.has(JSON.stringify(one)));
  for (const one of diagnostics) shown.add(JSON.stringify(one));
  return { ...report, diagnostics };
}
