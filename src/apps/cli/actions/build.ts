import { join, sep } from 'node:path';
import type { CaseSummary } from '../../../check/report.js';
import { UsageProblem } from '../../../diagnostics/usage-problem.js';
import { findProjects, type Project } from '../../../host/node/find.js';
import { pathOf } from '../../../host/node/find-one.js';
import { replaceOutput } from '../../../host/node/output.js';
import { readRuntimeFiles } from '../../../host/node/runtime-files.js';
import { type Contents, contentsOf } from '../../../output/bundle/contents.js';
import { packageFiles } from '../../../output/bundle/package.js';
import { reporterFor } from '../report/formats.js';
import type { BuiltBundle } from '../report/reporter.js';
import { type CheckFlags, checkProject } from './check.js';

export interface BuildFlags extends CheckFlags {
  out?: string;
  withRuntime?: boolean;
  obscure?: boolean;
}

interface Passed extends Contents {
  source: string;
  summaries: CaseSummary[];
}

export function build(path: string, flags: BuildFlags): Promise<void> {
  return buildProjects(findProjects([path]), flags);
}

/** Writes nothing unless all of them pass. */
export async function buildProjects(projects: Project[], flags: BuildFlags): Promise<void> {
  const reporter = reporterFor(flags);
  const passed: Passed[] = [];
  for (const project of projects) {
    const { compiled, report, ok } = await checkProject(project, flags);
    reporter.add(report, compiled);
    const contents = ok && contentsOf(compiled, project.only);
    if (contents) passed.push({ ...contents, source: pathOf(project), summaries: report.summaries });
  }
  const ok = passed.length === projects.length;
  if (!ok) process.exitCode = 1;
  reporter.end({ ok, bundles: ok ? await writeAll(passed, flags) : [] });
}

async function writeAll(all: Passed[], { out, withRuntime, obscure }: BuildFlags): Promise<BuiltBundle[]> {
  refuseSharedIds(all);
  const runtime = withRuntime ? readRuntimeFiles() : undefined;
  const built: BuiltBundle[] = [];
  for (const passed of all) {
    const { id, cases } = passed.bundle;
    const folder = out !== undefined && all.length === 1 ? out : join(out ?? 'dist', id);
    const files = await packageFiles(passed, passed.summaries, { runtime, obscure });
    replaceOutput(folder, files, 'build');
    built.push({
      id,
      folder: folder.replaceAll(sep, '/'),
      cases: cases.map((kase) => kase.id),
      files: [...files.keys()].sort(),
    });
  }
  return built;
}

function refuseSharedIds(all: Passed[]): void {
  const sources = new Map<string, string>();
  for (const { bundle, source } of all) {
    const other = sources.get(bundle.id);
    if (other !== undefined) {
      throw new UsageProblem(
        `"${other}" and "${source}" both have the id "${bundle.id}", so one bundle would replace the other.`,
        'Give each its own id, or build them one at a time with --out.',
      );
    }
    sources.set(bundle.id, source);
  }
}
