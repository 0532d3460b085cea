// The script of a thread that helps `proveAll`, or works for `proveApart`.
import { parentPort, workerData } from 'node:worker_threads';
import { workOn } from './proofs.js';

const send = (message: unknown) => parentPort?.postMessage(message);
for (const done of workOn(workerData, workerData.tellsProgress ? send : undefined)) send(done);
