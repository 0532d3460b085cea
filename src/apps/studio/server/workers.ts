// Runs slow work on other threads. A search cannot be interrupted, so unwanted work ends with its thread.
import { Worker } from 'node:worker_threads';
import { builtFile } from '../../../host/node/built.js';
import type { Job, Reply } from './jobs.js';

const MOST_IDLE = 2;

/** A job that is nearly done may finish, which keeps its thread and all that the thread has cached. */
const GRACE_MS = 400;

export class Workers {
  private readonly idle: Worker[] = [];

  /** Rejects if the job fails. If `signal` aborts, it may reject or still give the result. */
  run<Result>(job: Job, signal: AbortSignal): Promise<Result> {
    const worker = this.idle.pop() ?? new Worker(builtFile('worker.js'));
    return new Promise((resolve, reject) => {
      let timer: NodeJS.Timeout | undefined;
      const abandon = () => {
        timer = setTimeout(() => {
          // A reply that is already on its way must not put a dying thread among the idle ones.
          worker.off('message', onReply);
          void worker.terminate();
        }, GRACE_MS);
      };
      const release = () => {
        clearTimeout(timer);
        signal.removeEventListener('abort', abandon);
        worker.off('message', onReply).off('error', onFailure).off('exit', onFailure);
      };
      const onReply = (reply: Reply) => {
        release();
        this.keep(worker);
        if ('failure' in reply) reject(new Error(reply.failure));
        else resolve(reply.result as Result);
      };
      const onFailure = (cause: unknown) => {
        release();
        reject(cause instanceof Error ? cause : new Error('The work was stopped.'));
      };
      signal.addEventListener('abort', abandon);
      worker.on('message', onReply).on('error', onFailure).on('exit', onFailure);
      worker.postMessage(job);
    });
  }

  private keep(worker: Worker): void {
    if (this.idle.length < MOST_IDLE) this.idle.push(worker);
    else void worker.terminate();
  }
}
