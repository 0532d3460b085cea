import type { ProofCache } from '../../../check/cache.js';
import { proofJobs, reportOn } from '../../../check/check.js';
import type { Proof, ProofJob } from '../../../check/proof.js';
import type { Report } from '../../../check/report.js';
import type { Compiled } from '../../../compile/compiled.js';
import { fails } from '../../../diagnostics/outcome.js';
import { findProjects, type Project } from '../../../host/node/find.js';
import { proveAll } from '../../../host/node/proofs.js';
import { compileProject } from '../load.js';
import { withProgress } from '../progress.js';
import { type Format, reporterFor } from '../report/formats.js';

export interface CheckFlags {
  format: Format;
  strict?: boolean;
  limit?: number;
  analyze?: boolean;
  language?: string;
  /** For a process that checks again and again. */
  cache?: ProofCache;
}

export interface CheckedProject {
  compiled: Compiled;
  report: Report;
  ok: boolean;
}

/** Takes one project at a time and lets go of it, so that memory does not grow with their number. */
export async function check(paths: string[], flags: CheckFlags): Promise<void> {
  const reporter = reporterFor(flags);
  const shown = new Set<string>();
  let ok = true;
  for (const project of findProjects(paths)) {
    const checked = await checkProject(project, flags);
    // Cases of one pack that are named one by one all meet the errors of the pack and its earlier cases.
    const report = project.only === undefined ? checked.report : withoutRepeats(checked.report, shown);
    reporter.add(report, checked.compiled);
    ok &&= checked.ok;
  }
  if (!ok) process.exitCode = 1;
  reporter.end({ ok });
}

export async function checkProject(project: Project, flags: CheckFlags): Promise<CheckedProject> {
  const compiled = compileProject(project, flags);
  const proofs = await proofsOf(proofJobs(compiled, flags), flags.cache);
  const report = reportOn(compiled, proofs, flags);
  return { compiled, report, ok: !fails(report.diagnostics, flags.strict) };
}

async function proofsOf(jobs: ProofJob[], cache: ProofCache | undefined): Promise<Proof[]> {
  const known = jobs.map((job) => cache?.find(job));
  const open = jobs.filter((_, index) => !known[index]);
  const fresh = await withProgress((onProgress) => proveAll(open, onProgress));
  return jobs.map((job, index) => {
    const proof = known[index] ?? (fresh.shift() as Proof);
    return cache?.keep(job, proof) ?? proof;
  });
}

function withoutRepeats(report: Report, shown: Set<string>): Report {
  const diagnostics = report.diagnostics.filter((one) => !shown.has(JSON.stringify(one)));
  for (const one of diagnostics) shown.add(JSON.stringify(one));
  return { ...report, diagnostics };
}
