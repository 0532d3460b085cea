// The work of a thread. What it remembers saves time, and never changes an answer.
import { ProofCache } from '../../check/cache.js';
import { checkCompiled } from '../../check/check.js';
import { CompileCache, compile } from '../../compile/compile.js';
import { playBack, type Recording } from '../recording.js';
import { answer } from './answers.js';
import type { Checked, ProofJob, Reply, Request } from './jobs.js';

/** A proof holds its whole search, so only those of the projects in use are kept. */
const PROJECTS_REMEMBERED = 8;

export function jobServer(): (request: Request) => Promise<Reply> {
  const caches = new Map<string, { files: CompileCache; proofs: ProofCache }>();
  let lastContents: Recording['contents'] = new Map();

  function cachesFor(folder: string) {
    const own = caches.get(folder) ?? { files: new CompileCache(), proofs: new ProofCache() };
    caches.delete(folder);
    caches.set(folder, own);
    for (const oldest of [...caches.keys()].slice(0, -PROJECTS_REMEMBERED)) caches.delete(oldest);
    return own;
  }

  function prove({ kind, folder, recording, limit }: ProofJob, unchanged: string[]): Checked {
    const kept = [...lastContents].filter(([path]) => unchanged.includes(path));
    lastContents = new Map([...kept, ...recording.contents]);
    const { files, proofs } = cachesFor(folder);
    const compiled = compile(playBack({ ...recording, contents: lastContents }), files);
    const report = checkCompiled(compiled, { analyze: kind === 'analyze', limit, cache: proofs });
    const known = new Set(compiled.diagnostics);
    return { report, findings: report.diagnostics.filter((one) => !known.has(one)) };
  }

  return async ({ job, unchanged }) => {
    try {
      return { result: 'study' in job ? await answer(job.study, job) : prove(job, unchanged) };
    } catch (error) {
      return { failure: error instanceof Error ? error.message : String(error) };
    }
  };
}
