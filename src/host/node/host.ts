// The workspace's host on Node: folders on disk, and worker threads.
import { existsSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { Worker } from 'node:worker_threads';
import type { Sources } from '../../compile/compiled.js';
import type { Host } from '../../workspace/host.js';
import { readSources } from './read.js';
import { watchFolder } from './watch.js';

/** Smaller files are read afresh, since two quick saves can have the same size and time. */
const LARGE_BYTES = 200_000;

type Kept = Map<string, { stamp: string; content: string | Uint8Array }>;

/** `script` is the file that a thread runs. */
export function nodeHost(script: URL): Host {
  const kept: Kept = new Map();
  return {
    read: (place) =>
      existsSync(place.folder) ? keepingLarge(readSources(place), place.folder, kept) : undefined,
    watch(folder, onChange) {
      const watch = watchFolder(folder, onChange);
      return () => void watch.close();
    },
    startThread({ onMessage, onError }) {
      const worker = new Worker(script).on('message', onMessage).on('error', onError);
      return { send: (message) => worker.postMessage(message), stop: () => void worker.terminate() };
    },
  };
}

/** Reading a case's art at every key would take seconds. */
function keepingLarge(sources: Sources, folder: string, kept: Kept): Sources {
  const read = (file: string) => {
    const path = join(folder, file);
    const stamp = stampIfLarge(path);
    if (!stamp) return sources.read(file);
    const known = kept.get(path);
    const content = known?.stamp === stamp ? known.content : sources.read(file);
    kept.set(path, { stamp, content });
    return content;
  };
  return { ...sources, read };
}

/** Undefined too for a file that cannot be read, of which reading it says why. */
function stampIfLarge(path: string): string | undefined {
  try {
    const { size, ino, ctimeMs } = statSync(path);
    return size >= LARGE_BYTES ? `${size} ${ino} ${ctimeMs}` : undefined;
  } catch {
    return undefined;
  }
}
