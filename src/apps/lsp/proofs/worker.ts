import type { MessagePort } from 'node:worker_threads';
import { ProofCache } from '../../../check/cache.js';
import { checkCompiled } from '../../../check/check.js';
import { CompileCache, compile } from '../../../compile/compile.js';
import type { Compiled } from '../../../compile/compiled.js';
import { sourcesFrom } from '../../../compile/load/in-memory.js';
import { keyOf } from '../../../prove/graph/graph.js';
import { Prover } from '../../../prove/prover.js';
import type { Job, Par, Reply, Subject } from './jobs.js';

/** A proof holds its whole search, so only those of the projects in use are kept. */
const PROJECTS_REMEMBERED = 8;

class Cancelled extends Error {}

interface Caches {
  files: CompileCache;
  proofs: ProofCache;
}

/** The server sets `cancelled[0]`. It is shared memory, because a busy thread reads no messages. */
export function serveProofs(port: MessagePort, cancelled: Int32Array): void {
  const remembered = new Map<string, Caches>();
  const stopIfCancelled = () => {
    if (Atomics.load(cancelled, 0) !== 0) throw new Cancelled();
  };
  port.on('message', (job: Job) => {
    let reply: Reply;
    try {
      reply = { result: work(job, cachesFor(job.folder, remembered), stopIfCancelled) };
    } catch (error) {
      reply = error instanceof Cancelled ? {} : { failure: String(error) };
    }
    port.postMessage(reply);
  });
}

function work(job: Job, caches: Caches, stopIfCancelled: () => void): Reply['result'] {
  const { paths, outside, contents } = job;
  const compiled = compile({ ...sourcesFrom(Object.fromEntries(contents)), paths, outside }, caches.files);
  stopIfCancelled();
  if (job.task === 'par') return parOf(job.subject, compiled);
  const { diagnostics } = checkCompiled(compiled, { cache: caches.proofs, onProgress: stopIfCancelled });
  const known = new Set(compiled.diagnostics);
  return diagnostics.filter((one) => !known.has(one));
}

function parOf({ case: caseId, kind, id }: Subject, compiled: Compiled): Par | undefined {
  const model = compiled.cases.find((one) => one.model.id === caseId)?.model;
  return model && new Prover(model).cheapest([kind === 'card' ? keyOf.read(id) : keyOf.fact(id)]);
}

function cachesFor(folder: string, remembered: Map<string, Caches>): Caches {
  const caches = remembered.get(folder) ?? { files: new CompileCache(), proofs: new ProofCache() };
  remembered.delete(folder);
  remembered.set(folder, caches);
  for (const oldest of [...remembered.keys()].slice(0, -PROJECTS_REMEMBERED)) remembered.delete(oldest);
  return caches;
}
