// Moves a set of new files into a folder so that a reader, or a kill, never finds old mixed with new.
//
// A rename replaces one file in one step, but nothing replaces several, and swapping the whole folder
// would leave it missing for a moment and disturb the user's own files in it. So each file is first
// replaced by a link through `current`, which points at copies of the old files. One rename points
// `current` at the new files, and then real files take the place of the links.
import * as fs from 'node:fs';
import { dirname, join, relative } from 'node:path';

export class Staging {
  private readonly root: string;
  /** While links lead into the staging folder, it holds the output and must stay. */
  private linked = false;

  constructor(
    private readonly folder: string,
    prefix: string,
  ) {
    this.root = fs.mkdtempSync(join(folder, `${prefix}${process.pid}-`));
  }

  add(path: string, content: string | Uint8Array): void {
    fs.writeFileSync(this.prepare('ready', path), content);
  }

  /** Puts one staged file in its place. */
  place(path: string): void {
    const target = join(this.folder, path);
    fs.mkdirSync(dirname(target), { recursive: true });
    fs.renameSync(join(this.root, 'ready', path), target);
  }

  /** Replaces existing files in what readers see as one step. */
  placeTogether(paths: string[]): void {
    if (paths.length > 1 && this.makeSwitch()) this.switchByLinks(paths);
    for (const path of paths) this.place(path);
    this.linked = false;
  }

  discard(): void {
    if (!this.linked) fs.rmSync(this.root, { recursive: true, force: true });
  }

  /** False where links cannot be made or swapped, as on Windows. Files are then replaced one by one. */
  private makeSwitch(): boolean {
    if (process.platform === 'win32') return false;
    try {
      fs.symlinkSync('old', join(this.root, 'current'));
      fs.symlinkSync('new', join(this.root, 'next'));
      return true;
    } catch {
      return false;
    }
  }

  private switchByLinks(paths: string[]): void {
    for (const path of paths) {
      fs.copyFileSync(join(this.folder, path), this.prepare('old', path));
      fs.copyFileSync(join(this.root, 'ready', path), this.prepare('new', path));
    }
    // Whoever follows a link, as Node does on import, must be let into the folder.
    fs.chmodSync(this.root, 0o755);
    this.linked = true;
    const link = join(this.root, 'link');
    for (const path of paths) {
      const target = join(this.folder, path);
      const through = join(fs.realpathSync(this.root), 'current', path);
      fs.symlinkSync(relative(fs.realpathSync(dirname(target)), through), link);
      fs.renameSync(link, target);
    }
    fs.renameSync(join(this.root, 'next'), join(this.root, 'current'));
  }

  private prepare(side: string, path: string): string {
    const file = join(this.root, side, path);
    fs.mkdirSync(dirname(file), { recursive: true });
    return file;
  }
}

/** Removes what killed runs left. Call it once no link leads there any more. */
export function removeAbandonedStaging(folder: string, prefix: string): void {
  for (const name of fs.readdirSync(folder)) {
    if (!name.startsWith(prefix)) continue;
    const pid = Number.parseInt(name.slice(prefix.length), 10);
    if (pid === process.pid || !isRunning(pid))
      fs.rmSync(join(folder, name), { recursive: true, force: true });
  }
}

function isRunning(pid: number): boolean {
  try {
    return process.kill(pid, 0);
  } catch (error) {
    return (error as NodeJS.ErrnoException).code !== 'ESRCH';
  }
}
