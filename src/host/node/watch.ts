// Follows a folder through whatever editors and version control do to it, its own deletion included.
import { realpathSync, statSync } from 'node:fs';
import { relative, sep } from 'node:path';
import { type FSWatcher, watch } from 'chokidar';

/** One save is often several events, with the file empty or missing in between. */
const QUIET_MS = 60;
/** A file that is written without pause must not hold the others up. */
const LONGEST_WAIT_MS = 1000;
const POLL_MS = 500;

export interface Watch {
  close(): Promise<void>;
}

/** Calls `onChange` when anything below `folder` may have changed, and once when the watch has begun. */
export function watchFolder(folder: string, onChange: () => void): Watch {
  let watcher: FSWatcher | undefined;
  let watched: string | undefined;
  let blind = false;
  let timer: NodeJS.Timeout | undefined;
  let waitingSince: number | undefined;

  function changed(): void {
    waitingSince ??= performance.now();
    if (performance.now() - waitingSince > LONGEST_WAIT_MS) return;
    clearTimeout(timer);
    timer = setTimeout(() => {
      waitingSince = undefined;
      onChange();
    }, QUIET_MS);
  }

  // A watch dies with its folder, so a folder that has come back or been replaced needs a new one.
  function follow(): void {
    const found = identify(folder);
    // When the system has no watches left, looking again and again is all that remains.
    if (blind) changed();
    if (found?.identity === watched) return;
    watched = found?.identity;
    void watcher?.close();
    watcher = undefined;
    if (!found) {
      changed();
      return;
    }
    const ignored = (path: string) => isIgnored(relative(found.path, path));
    watcher = watch(found.path, {
      ignored,
      ignoreInitial: true,
      ignorePermissionErrors: true,
      atomic: false,
      followSymlinks: false,
    });
    watcher.on('all', changed).on('ready', changed);
    watcher.on('error', () => {
      blind = true;
    });
  }

  follow();
  const poll = setInterval(follow, POLL_MS);
  return {
    async close() {
      clearInterval(poll);
      await watcher?.close();
      clearTimeout(timer);
    },
  };
}

function identify(folder: string): { path: string; identity: string } | undefined {
  try {
    const path = realpathSync(folder);
    const { ino, birthtimeMs } = statSync(path);
    return { path, identity: `${path} ${ino} ${birthtimeMs}` };
  } catch {
    return undefined;
  }
}

function isIgnored(path: string): boolean {
  return path.split(sep).some((part) => part === '.git' || part === 'node_modules');
}
