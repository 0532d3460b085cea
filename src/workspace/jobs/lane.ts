// Runs jobs on one thread, one at a time and the newest first.
import type { Host, Thread } from '../host.js';
import type { Recording } from '../recording.js';
import type { Job, Reply, Request } from './jobs.js';

/**
 * A busy thread reads no messages, so unwanted work ends with its thread. A job that is nearly done may
 * finish first, which keeps all that the thread has cached.
 */
const GRACE_MS = 400;

interface Ticket {
  job: Job;
  resolve(result: unknown): void;
  reject(error: Error): void;
}

export class Lane {
  private thread: Thread | undefined;
  /** The files of the last job that the thread was sent. */
  private held: Recording['contents'] = new Map();
  private waiting: Ticket[] = [];
  private running: Ticket | undefined;
  private deadline: ReturnType<typeof setTimeout> | undefined;

  constructor(private readonly host: Pick<Host, 'startThread'>) {}

  /** Gives undefined as soon as `signal` aborts, and rejects if the job fails. */
  run(job: Job, signal: AbortSignal): Promise<unknown> {
    if (signal.aborted) return Promise.resolve(undefined);
    let cancel = () => {};
    return new Promise((resolve, reject) => {
      const ticket = { job, resolve, reject };
      cancel = () => this.cancel(ticket);
      signal.addEventListener('abort', cancel);
      this.waiting.push(ticket);
      this.startNext();
    }).finally(() => signal.removeEventListener('abort', cancel));
  }

  private cancel(ticket: Ticket): void {
    ticket.resolve(undefined);
    this.waiting = this.waiting.filter((one) => one !== ticket);
    if (ticket === this.running) this.deadline = setTimeout(() => this.dropThread(), GRACE_MS);
  }

  private startNext(): void {
    if (this.running) return;
    this.running = this.waiting.pop();
    if (!this.running) return;
    this.thread ??= this.startThread();
    this.thread.send(this.requestFor(this.running.job));
  }

  /** Copying a case's pictures at every key would take longer than proving it. */
  private requestFor(job: Job): Request {
    if (!('recording' in job)) return { job, unchanged: [] };
    const all = job.recording.contents;
    const contents = new Map([...all].filter(([path, content]) => content !== this.held.get(path)));
    this.held = new Map(all);
    return {
      job: { ...job, recording: { ...job.recording, contents } },
      unchanged: [...all.keys()].filter((path) => !contents.has(path)),
    };
  }

  private startThread(): Thread {
    this.held = new Map();
    const thread: Thread = this.host.startThread({
      onMessage: (reply) => {
        if (thread === this.thread) this.finish(reply as Reply);
      },
      onError: (error) => {
        if (thread === this.thread) this.dropThread(error.message);
      },
    });
    return thread;
  }

  private dropThread(failure = 'The work was stopped.'): void {
    this.thread?.stop();
    this.thread = undefined;
    this.finish({ failure });
  }

  private finish(reply: Reply): void {
    clearTimeout(this.deadline);
    if ('failure' in reply) this.running?.reject(new Error(reply.failure));
    else this.running?.resolve(reply.result);
    this.running = undefined;
    this.startNext();
  }
}
