// The server answers the editor on the main thread, and starts this same file again to prove in the background.
import { isMainThread } from 'node:worker_threads';
import { createConnection } from 'vscode-languageserver/node';
import { nodeHost } from '../../host/node/host.js';
import { serveJobs } from '../../host/node/thread.js';
import { Workspace } from '../../workspace/workspace.js';
import { startServer } from './server.js';

if (isMainThread) {
  const workspace = new Workspace(nodeHost(new URL(import.meta.url)));
  startServer(createConnection(process.stdin, process.stdout), workspace);
} else serveJobs();
