// A case's folder as the studio's page may change it: its own kinds of file, and nothing outside it.
import * as fs from 'node:fs';
import { basename, dirname, join, sep } from 'node:path';
import type { Sources } from '../../compile/compiled.js';
import { UsageProblem } from '../../diagnostics/usage-problem.js';
import type { Host, Place } from '../../workspace/host.js';
import { type Content, digest } from '../../workspace/recording.js';
import { isCaseFile, type Tag } from '../../workspace/store.js';
import { writing } from './failure.js';

/** Of the files that the case does not use yet, the page gets no more than this. */
const SPARE_BYTES = 50_000_000;
/** Where the other commands write by default. */
const OUTPUT = /(?:^|\/)dist\//;

export class FolderStore {
  constructor(
    private readonly host: Host,
    private readonly place: Place,
    private readonly isUsed: (path: string) => boolean,
  ) {}

  /** The version of each file. The page proves what it is given, so it must have all that the case uses. */
  list(): [path: string, tag: string][] {
    const sources = this.sources();
    const tags: [string, string][] = [];
    let spare = SPARE_BYTES;
    for (const path of sources.paths.filter(isCaseFile)) {
      const isUsed = this.isUsed(path);
      try {
        const size = isUsed ? 0 : fs.statSync(join(this.place.folder, path)).size;
        if (size > spare || (!isUsed && OUTPUT.test(path))) continue;
        spare -= size;
        tags.push([path, digest(sources.read(path))]);
      } catch (error) {
        if (isUsed) throw new UsageProblem(`"${path}" cannot be read: ${(error as Error).message}.`);
      }
    }
    return tags;
  }

  outside(): string[] {
    return this.host.read(this.place)?.outside ?? [];
  }

  read(path: string): Content | undefined {
    const sources = this.sources();
    return isCaseFile(path) && sources.paths.includes(path) ? sources.read(path) : undefined;
  }

  /** Without bytes, deletes the file. Changes nothing if the file's version is no longer `base`. */
  write(path: string, bytes: Uint8Array | undefined, base: Tag): { tag: Tag } | 'changed' {
    this.sources();
    return writing(path, () => {
      const target = this.targetOf(path);
      const old = fs.statSync(target, { throwIfNoEntry: false });
      if ((old && digest(fs.readFileSync(target))) !== base) return 'changed';
      if (bytes) replace(target, bytes, old?.mode);
      else fs.rmSync(join(this.place.folder, path), { force: true });
      return { tag: bytes && digest(bytes) };
    });
  }

  private sources(): Sources {
    const sources = this.host.read(this.place);
    if (sources) return sources;
    throw new UsageProblem(`The folder "${this.place.folder}" is gone. The studio goes on when it is back.`);
  }

  /** Where the path really leads, through any links. */
  private targetOf(path: string): string {
    const { folder, only = '' } = this.place;
    const target = isCaseFile(path) ? followed(join(folder, path)) : undefined;
    if (target?.startsWith(fs.realpathSync(join(folder, only)) + sep)) return target;
    const hint = only ? 'To edit the whole pack, run "casewright dev" on its folder.' : undefined;
    throw new UsageProblem(`The studio saves only the case's own files, and "${path}" is not one.`, hint);
  }
}

/** For a path whose end may not exist yet. */
function followed(path: string): string {
  return fs.lstatSync(path, { throwIfNoEntry: false })
    ? fs.realpathSync(path)
    : join(followed(dirname(path)), basename(path));
}

/** In one step, so that a kill leaves the old file or the new one. */
function replace(target: string, bytes: Uint8Array, mode: number | undefined): void {
  if (mode !== undefined) fs.accessSync(target, fs.constants.W_OK);
  fs.mkdirSync(dirname(target), { recursive: true });
  const copy = join(dirname(target), `.casewright-${process.pid}.tmp`);
  try {
    fs.writeFileSync(copy, bytes, { mode, flag: 'wx', flush: true });
    fs.renameSync(copy, target);
  } finally {
    fs.rmSync(copy, { force: true });
  }
}
