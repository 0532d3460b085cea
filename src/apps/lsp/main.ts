// The server answers the editor on the main thread, and starts this same file again to prove in the background.
import { parentPort, workerData } from 'node:worker_threads';
import { createConnection } from 'vscode-languageserver/node';
import { serveProofs } from './proofs/worker.js';
import { startServer } from './server.js';

if (parentPort) serveProofs(parentPort, workerData);
else startServer(createConnection(process.stdin, process.stdout), new URL(import.meta.url));
