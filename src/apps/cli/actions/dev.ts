import { resolve } from 'node:path';
import { forOneLine } from '../../../diagnostics/render/escape.js';
import { builtFile } from '../../../host/node/built.js';
import { nodeHost } from '../../../host/node/host.js';
import { Workspace } from '../../../workspace/workspace.js';
import type { Update } from '../../studio/protocol.js';
import { listen } from '../../studio/server/listen.js';
import { studioServer } from '../../studio/server/server.js';
import { Session } from '../../studio/session.js';
import { findOneProject } from '../load.js';
import { count } from '../terminal.js';

export interface DevOptions {
  port?: number;
  limit?: number;
}

/** The studio writes no file, so it needs no more of an ending than the signal gives it. */
export async function dev(path: string | undefined, { port, limit }: DevOptions): Promise<void> {
  const place = findOneProject(path);
  const host = nodeHost(builtFile('worker.js'));
  const project = new Workspace(host).open(place, { analyze: true, limit });
  const session = new Session(project, resolve);
  const address = await listen(studioServer(session), port);
  project.current();
  host.watch(place.folder, () => project.touch());
  process.stdout.write(
    `The studio is at ${address}\nIt follows your files as you save them. Press Ctrl+C to stop it.\n`,
  );

  let last: string | undefined;
  session.subscribe((update) => {
    const line = newsOf(update);
    if (line && line !== last) process.stdout.write(`${forOneLine(line)}\n`);
    last = line ?? last;
  });
}

function newsOf(update: Update): string | undefined {
  if (update.failure) return update.failure;
  if (update.type === 'draft') return undefined;
  const amount = (severity: string) =>
    count(update.diagnostics.filter((one) => one.severity === severity).length, severity);
  return `${amount('error')}, ${amount('warning')}.`;
}
