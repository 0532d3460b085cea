// The workspace's host in a browser: files in memory, and web workers.
import { sourcesFrom } from '../../compile/load/in-memory.js';
import type { Host } from '../../workspace/host.js';
import { jobServer } from '../../workspace/jobs/serve.js';
import type { Content } from '../../workspace/recording.js';

const THREAD_NAME = 'jobs';

export class BrowserHost implements Host {
  readonly files = new Map<string, Content>();
  /** The links that lead out of the folder, where the files come from one. */
  outside: string[] = [];
  private readonly watchers = new Set<() => void>();

  /** Undefined deletes a file. */
  change(changes: Map<string, Content | undefined>): void {
    for (const [path, content] of changes) {
      if (content === undefined) this.files.delete(path);
      else this.files.set(path, content);
    }
    for (const onChange of this.watchers) onChange();
  }

  read: Host['read'] = ({ only }) => ({
    ...sourcesFrom(Object.fromEntries(this.files)),
    outside: this.outside,
    only,
  });

  watch(_: string, onChange: () => void): () => void {
    this.watchers.add(onChange);
    return () => this.watchers.delete(onChange);
  }

  /** A thread runs the script of the worker that starts it, which the browser has fetched already. */
  startThread: Host['startThread'] = ({ onMessage, onError }) => {
    const worker = new Worker(location.href, { type: 'module', name: THREAD_NAME });
    worker.onmessage = ({ data }) => onMessage(data);
    worker.onerror = ({ message }) => onError(new Error(message || 'A worker could not be started.'));
    return { send: (message) => worker.postMessage(message), stop: () => worker.terminate() };
  };
}

/** False unless this worker is a thread of a `BrowserHost`. */
export function serveJobsIfThread(): boolean {
  if (self.name !== THREAD_NAME) return false;
  const serve = jobServer();
  self.onmessage = async ({ data }) => self.postMessage(await serve(data));
  return true;
}
