// The script of a thread that helps `proveAll`.
import { parentPort, workerData } from 'node:worker_threads';
import { workOn } from './proofs.js';

for (const done of workOn(workerData)) parentPort?.postMessage(done);
