import { parentPort } from 'node:worker_threads';
import { jobServer } from '../../workspace/jobs/serve.js';

/** What the script of a `nodeHost` calls. */
export function serveJobs(): void {
  const serve = jobServer();
  parentPort?.on('message', async (request) => parentPort?.postMessage(await serve(request)));
}
