// Runs proofs on a worker thread, one at a time and the newest first.
import { Worker } from 'node:worker_threads';
import type { Job, Reply, Results } from './jobs.js';

/** A worker that stops when asked keeps its caches. One that is deep in a search is ended after this. */
const GRACE_MS = 750;

interface Ticket {
  job: Job;
  settle(result: Reply['result']): void;
}

export class ProofQueue {
  private worker: Worker | undefined;
  private waiting: Ticket[] = [];
  private running: Ticket | undefined;
  private deadline: NodeJS.Timeout | undefined;
  private readonly cancelled = new Int32Array(new SharedArrayBuffer(4));

  constructor(
    private readonly script: URL,
    private readonly onFailure: (error: unknown) => void,
  ) {}

  /** Gives undefined if the job is cancelled or fails. */
  run<J extends Job>(job: J): Promise<Results[J['task']] | undefined> {
    return new Promise((settle) => {
      this.waiting.push({ job, settle: settle as Ticket['settle'] });
      this.startNext();
    });
  }

  cancel(folder: string): void {
    for (const { job, settle } of this.waiting) if (job.folder === folder) settle(undefined);
    this.waiting = this.waiting.filter(({ job }) => job.folder !== folder);
    if (this.running?.job.folder !== folder) return;
    this.running.settle(undefined);
    Atomics.store(this.cancelled, 0, 1);
    this.deadline ??= setTimeout(() => this.dropWorker(), GRACE_MS);
  }

  private startNext(): void {
    if (this.running) return;
    this.running = this.waiting.pop();
    if (!this.running) return;
    Atomics.store(this.cancelled, 0, 0);
    this.worker ??= this.startWorker();
    this.worker.postMessage(this.running.job);
  }

  private startWorker(): Worker {
    const worker = new Worker(this.script, { workerData: this.cancelled });
    worker.on('message', ({ result, failure }: Reply) => {
      if (worker !== this.worker) return;
      if (failure) this.onFailure(failure);
      this.finish(result);
    });
    worker.on('error', (error) => {
      this.onFailure(error);
      if (worker === this.worker) this.dropWorker();
    });
    return worker;
  }

  private dropWorker(): void {
    void this.worker?.terminate();
    this.worker = undefined;
    this.finish(undefined);
  }

  private finish(result: Reply['result']): void {
    clearTimeout(this.deadline);
    this.running?.settle(result);
    [this.deadline, this.running] = [undefined, undefined];
    this.startNext();
  }
}
