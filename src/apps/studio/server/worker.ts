// The entry point of a worker thread, which does one job at a time.
import { parentPort } from 'node:worker_threads';
import { doJob, type Job, type Reply } from './jobs.js';

parentPort?.on('message', async (job: Job) => {
  let reply: Reply;
  try {
    reply = { result: await doJob(job) };
  } catch (error) {
    reply = { failure: error instanceof Error ? error.message : String(error) };
  }
  parentPort?.postMessage(reply);
});
