import { ProofCache } from '../../../check/cache.js';
import { CompileCache, compile } from '../../../compile/compile.js';
import { UsageProblem } from '../../../diagnostics/usage-problem.js';
import { findProjects, type Project } from '../../../host/node/find.js';
import { readSources } from '../../../host/node/read.js';
import { watchFolder } from '../../../host/node/watch.js';
import { reportFailure } from '../failure.js';
import { type BuildFlags, buildProjects } from './build.js';

/** Builds now, and again after each change, until it is stopped. A build that fails leaves the last bundle. */
export function watchAndBuild(path: string, flags: BuildFlags): void {
  const projects = findProjects([path]);
  const cache = new ProofCache();
  const parsed = projects.map(() => new CompileCache());
  let [last, running] = ['', Promise.resolve()];

  async function buildIfChanged(): Promise<void> {
    // The output may lie in the watched folder, so only a change in what the compiler reads counts.
    const seen = JSON.stringify(projects.map((project, index) => whatIsRead(project, parsed[index])));
    if (seen === last) return;
    last = seen;
    try {
      await buildProjects(projects, { ...flags, cache });
    } catch (error) {
      reportFailure(error, ['--format', flags.format], 'build');
    }
    process.stderr.write('Watching for changes. Press Ctrl+C to stop.\n');
  }

  const onChange = () => {
    running = running.then(buildIfChanged);
  };
  for (const { folder } of projects) watchFolder(folder, onChange);
}

function whatIsRead(project: Project, cache: CompileCache | undefined): unknown {
  try {
    const { texts, assets, diagnostics } = compile(readSources(project), cache);
    return [[...texts], [...assets.keys()], diagnostics];
  } catch (error) {
    if (error instanceof UsageProblem) return error.message;
    throw error;
  }
}
