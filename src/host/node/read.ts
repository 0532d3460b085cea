// Lists and reads the files of a case or pack. No link is followed out of its folder.
import { closeSync, fstatSync, openSync, readdirSync, readSync, realpathSync, statSync } from 'node:fs';
import { isAbsolute, join, relative, resolve, sep } from 'node:path';
import type { Sources } from '../../compile/compiled.js';
import { isHidden, isSettingsFile, join as joinPath } from '../../compile/load/paths.js';
import { UsageProblem } from '../../diagnostics/usage-problem.js';
import { LIMITS } from '../../parse/limits.js';
import { isJournal, settleEdit } from './edits.js';
import { reasonFor } from './failure.js';
import type { Project } from './find.js';

const PASSED_OVER = new Set(['.git', 'node_modules']);
const MOST_FILES = 100_000;

export function readSources({ folder, only }: Project): Sources {
  const listing = settledListing(folder);
  return {
    root: withSlashes(relative(process.cwd(), resolve(folder))),
    paths: listing.paths,
    outside: listing.outside,
    only,
    read(path) {
      try {
        return readBounded(join(folder, path));
      } catch (error) {
        throw new Error(reasonFor(error));
      }
    },
  };
}

/** No command sees an edit half done: it waits for one that is running, and settles one that was killed. */
function settledListing(folder: string): Listing {
  const listing = new Listing(folder);
  const journal = listing.paths.find(isJournal);
  if (journal === undefined) return listing;
  settleEdit(join(folder, journal));
  return settledListing(folder);
}

/** Reads one byte more than any limit at most, which is enough for the compiler to refuse the file. */
export function readBounded(path: string): Uint8Array {
  const descriptor = openSync(path, 'r');
  try {
    const bytes = Buffer.allocUnsafe(Math.min(fstatSync(descriptor).size, LIMITS.pictureBytes.most + 1));
    let filled = 0;
    while (filled < bytes.length) {
      const count = readSync(descriptor, bytes, filled, bytes.length - filled, null);
      if (count === 0) break;
      filled += count;
    }
    return bytes.subarray(0, filled);
  } finally {
    closeSync(descriptor);
  }
}

function withSlashes(path: string): string {
  return path.split(sep).join('/');
}

class Listing {
  readonly paths: string[] = [];
  readonly outside: string[] = [];
  private readonly linkedFolders: { link: string; target: string }[] = [];

  constructor(private readonly folder: string) {
    this.walk('');
    const real = [...this.paths];
    for (const { link, target } of this.linkedFolders) this.addLinkedFolder(link, target, real);
  }

  private walk(inner: string): void {
    for (const entry of this.entriesOf(inner)) {
      const path = joinPath(inner, entry.name);
      if (PASSED_OVER.has(entry.name)) continue;
      if (entry.isDirectory()) this.walk(path);
      else if (entry.isSymbolicLink()) this.addLink(path);
      else if (entry.isFile()) this.add(path);
    }
  }

  private entriesOf(inner: string) {
    try {
      return readdirSync(join(this.folder, inner), { withFileTypes: true });
    } catch (error) {
      if (isHidden(inner)) return [];
      throw new UsageProblem(`Cannot read the folder "${join(this.folder, inner)}": ${reasonFor(error)}.`);
    }
  }

  private add(path: string): void {
    if (this.paths.push(path) <= MOST_FILES) return;
    throw new UsageProblem(
      `"${this.folder}" is over the limit of 100,000 files in one case or pack.`,
      'Keep the case in a folder of its own.',
    );
  }

  private addLink(link: string): void {
    let real: string;
    try {
      real = realpathSync(join(this.folder, link));
    } catch {
      // It leads nowhere, or in a circle. If it is a source, reading it will say so.
      this.add(link);
      return;
    }
    const target = withSlashes(relative(realpathSync(this.folder), real));
    const stats = statSync(real);
    if (target === '..' || target.startsWith('../') || isAbsolute(target)) this.outside.push(link);
    else if (stats.isFile()) this.add(link);
    else if (stats.isDirectory() && target !== '' && !link.startsWith(`${target}/`))
      this.linkedFolders.push({ link, target });
  }

  /** Links inside a linked folder are not followed again, so no circle of links is endless. */
  private addLinkedFolder(link: string, target: string, real: string[]): void {
    const inner = real
      .filter((path) => path.startsWith(`${target}/`))
      .map((path) => path.slice(target.length + 1));
    const cases = this.caseFolders(real);
    const caseOf = (path: string) => cases.find((folder) => path.startsWith(folder));
    // Cards that the same case already reads under their own path would otherwise be there twice.
    const hasCardsTwice = !isHidden(target) && caseOf(link) !== undefined && caseOf(link) === caseOf(target);
    for (const path of inner) if (!hasCardsTwice || !/\.md$/i.test(path)) this.add(`${link}/${path}`);
  }

  /** Each ends in a slash, but for the folder itself. */
  private caseFolders(paths: string[]): string[] {
    return paths.flatMap((path) => {
      const nameAt = path.lastIndexOf('/') + 1;
      return isSettingsFile(path.slice(nameAt), 'case') ? [path.slice(0, nameAt)] : [];
    });
  }
}
