import { resolve } from 'node:path';
import { forOneLine } from '../../../diagnostics/render/escape.js';
import { builtFile } from '../../../host/node/built.js';
import { FolderStore } from '../../../host/node/folder-store.js';
import { nodeHost } from '../../../host/node/host.js';
import { Workspace } from '../../../workspace/workspace.js';
import type { Update } from '../../studio/protocol.js';
import { FileRoutes } from '../../studio/server/file-routes.js';
import { listen } from '../../studio/server/listen.js';
import { studioServer } from '../../studio/server/server.js';
import { Session } from '../../studio/session.js';
import { findOneProject } from '../load.js';
import { count } from '../terminal.js';

export interface DevOptions {
  port?: number;
  limit?: number;
  readOnly?: boolean;
}

/** Each save is one step, so the studio needs no more of an ending than the signal gives it. */
export async function dev(path: string | undefined, { port, limit, readOnly }: DevOptions): Promise<void> {
  const place = findOneProject(path);
  const host = nodeHost(builtFile('worker.js'));
  const project = new Workspace(host).open(place, { limit });
  const session = new Session(project, resolve);
  const isUsed = (file: string) => project.current()?.recording.contents.has(file) ?? false;
  const files = readOnly ? undefined : new FileRoutes(new FolderStore(host, place, isUsed), place, limit);
  const address = await listen(studioServer(session, files), port);
  project.current();
  host.watch(place.folder, () => {
    project.touch();
    files?.announceChange();
  });
  const saves = readOnly ? '' : ', and saves what you change in it';
  process.stdout.write(
    `The studio is at ${address}\nIt follows your files as you save them${saves}. Press Ctrl+C to stop it.\n`,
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
