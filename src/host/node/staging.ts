// Moves a set of new files into a folder so that a reader, or a kill, never finds old mixed with new.
//
// A rename replaces one file in one step, but nothing replaces several, and swapping the whole folder
// would leave it missing for a moment and disturb the user's own files in it. So each file is first
// replaced by a link through `current`, which points at copies of the old files. One rename points
// `current` at the new files, and then real files take the place of the links.
import * as fs from 'node:fs';
import { dirname, join, relative } from 'node:path';
import { writing } from './failure.js';
import { isInUse, THIS_RUN, whenFree } from './owner.js';

export class Staging {
  private readonly root: string;
  /** While links lead into the staging folder, it holds the output and must stay. */
  private linked = false;

  private constructor(
    readonly folder: string,
    private readonly prefix: string,
  ) {
    this.root = fs.mkdtempSync(join(folder, `${prefix}${THIS_RUN}-`));
  }

  /** Each run shows itself before it looks for others, so of two at once, at least one steps back. */
  static claim(folder: string, prefix: string): Staging {
    return whenFree(folder, () => {
      const staging = new Staging(folder, prefix);
      if (!staging.others().some(({ inUse }) => inUse)) return staging;
      staging.discard();
      return undefined;
    });
  }

  add(path: string, content: string | Uint8Array): void {
    fs.writeFileSync(this.prepare('ready', path), content);
  }

  /** Puts one staged file in its place. */
  place(path: string): void {
    const target = join(this.folder, path);
    writing(target, () => {
      fs.mkdirSync(dirname(target), { recursive: true });
      fs.renameSync(join(this.root, 'ready', path), target);
    });
  }

  /** Adds new files, and replaces existing ones in what readers see as one step, or not at all. */
  placeTogether(added: string[], replaced: string[]): void {
    const placed: string[] = [];
    const place = (path: string) => {
      this.place(path);
      placed.push(path);
    };
    let switched = false;
    try {
      for (const path of replaced) fs.copyFileSync(join(this.folder, path), this.prepare('old', path));
      added.forEach(place);
      if (replaced.length > 1 && this.makeSwitch()) {
        this.switchByLinks(replaced);
        switched = true;
      }
      replaced.forEach(place);
      this.linked = false;
    } catch (error) {
      // A file that another program holds open, such as a PDF on Windows, must not stay old among new ones.
      if (!switched) for (const path of placed) this.takeBack(path);
      throw error;
    }
  }

  /** Removes what killed runs left. Call it once no link leads there any more. */
  removeAbandoned(): void {
    for (const { path, inUse } of this.others())
      if (!inUse) fs.rmSync(path, { recursive: true, force: true });
  }

  private others(): { path: string; inUse: boolean }[] {
    const names = fs.readdirSync(this.folder).filter((name) => name.startsWith(this.prefix));
    return names.flatMap((name) => {
      const path = join(this.folder, name);
      return path === this.root ? [] : { path, inUse: isInUse(path, name.slice(this.prefix.length)) };
    });
  }

  private takeBack(path: string): void {
    const [old, target] = [join(this.root, 'old', path), join(this.folder, path)];
    if (fs.existsSync(old)) fs.renameSync(old, target);
    else fs.rmSync(target);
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
    for (const path of paths) fs.copyFileSync(join(this.root, 'ready', path), this.prepare('new', path));
    // Whoever follows a link, as Node does on import, must be let into the folder.
    fs.chmodSync(this.root, 0o755);
    this.linked = true;
    const link = join(this.root, 'link');
    for (const path of paths) {
      const target = join(this.folder, path);
      const through = join(fs.realpathSync(this.root), 'current', path);
      fs.symlinkSync(relative(fs.realpathSync(dirname(target)), through), link);
      writing(target, () => fs.renameSync(link, target));
    }
    fs.renameSync(join(this.root, 'next'), join(this.root, 'current'));
  }

  private prepare(side: string, path: string): string {
    const file = join(this.root, side, path);
    fs.mkdirSync(dirname(file), { recursive: true });
    return file;
  }
}
