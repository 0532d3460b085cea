// Proves the cases of a pack on several threads. Each proof depends on its job alone, so the verdicts are
// the same whichever thread takes it.
import { once } from 'node:events';
import { availableParallelism } from 'node:os';
import { Worker } from 'node:worker_threads';
import { type Proof, type ProofJob, proveCase } from '../../check/proof.js';
import type { Progress } from '../../check/report.js';

/** A new thread starts cold, so it pays only once the work has turned out to be long. */
const ALONE_MS = 300;
/** Each holds its own copy of the code and the cases. */
const MOST_THREADS = 4;

/** What every thread is given. `taken` is shared, and counts the jobs that some thread has begun. */
export interface Queue {
  jobs: ProofJob[];
  taken: Int32Array;
  /** The thread sends each `Progress` too. */
  tellsProgress?: boolean;
}

export type Done = [index: number, proof: Proof];

export function* workOn({ jobs, taken }: Queue, onProgress?: (progress: Progress) => void): Generator<Done> {
  for (let index = Atomics.add(taken, 0, 1); index < jobs.length; index = Atomics.add(taken, 0, 1)) {
    const job = jobs[index] as ProofJob;
    yield [
      index,
      proveCase(job, (phase, done, total) => onProgress?.({ case: job.kase.id, phase, done, total })),
    ];
  }
}

/** In the order of `jobs`. */
export async function proveAll(
  jobs: ProofJob[],
  onProgress?: (progress: Progress) => void,
): Promise<Proof[]> {
  const queue = queueOf(jobs);
  const callHelpAt = Date.now() + ALONE_MS;
  let helpers: Worker[] | undefined;
  const onStep = (progress: Progress) => {
    if (Date.now() > callHelpAt) helpers ??= startHelpers(queue);
    onProgress?.(progress);
  };
  try {
    const proofs = new Map(workOn(queue, onStep));
    if (proofs.size < jobs.length) await gather(helpers ?? [], proofs, jobs.length);
    return jobs.map((_, index) => proofs.get(index) as Proof);
  } finally {
    for (const helper of helpers ?? []) void helper.terminate();
  }
}

/** The same on one other thread, whose end frees all that the proofs took, for a caller that needs the room. */
export async function proveApart(
  jobs: ProofJob[],
  onProgress?: (progress: Progress) => void,
): Promise<Proof[]> {
  const proofs: Proof[] = [];
  const thread = startThread({ ...queueOf(jobs), tellsProgress: onProgress !== undefined });
  thread.on('message', (message: Done | Progress) => {
    if (Array.isArray(message)) proofs.push(message[1]);
    else onProgress?.(message);
  });
  await once(thread, 'exit');
  return proofs;
}

function queueOf(jobs: ProofJob[]): Queue {
  return { jobs, taken: new Int32Array(new SharedArrayBuffer(4)) };
}

function startThread(queue: Queue): Worker {
  return new Worker(new URL('proof-thread.cjs', import.meta.url), { workerData: queue });
}

function startHelpers(queue: Queue): Worker[] {
  const waiting = queue.jobs.length - Atomics.load(queue.taken, 0);
  const length = Math.min(waiting, availableParallelism() - 1, MOST_THREADS - 1);
  return Array.from({ length }, () => startThread(queue));
}

function gather(helpers: Worker[], proofs: Map<number, Proof>, total: number): Promise<void> {
  return new Promise((resolve, reject) => {
    for (const helper of helpers) {
      helper.on('error', reject).on('message', ([index, proof]: Done) => {
        if (proofs.set(index, proof).size === total) resolve();
      });
    }
  });
}
