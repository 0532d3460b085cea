// Writing files without ever losing one.
import * as fs from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { UsageProblem } from '../../diagnostics/usage-problem.js';
import { writing } from './failure.js';
import {
  hashOf,
  hashOfFile,
  type Manifest,
  manifestText,
  merged,
  readManifest,
  staysInside,
  wrote,
} from './manifest.js';
import { removeAbandonedStaging, Staging } from './staging.js';

/** Contents by path. Text is written as UTF-8. */
export type Files = ReadonlyMap<string, string | Uint8Array>;

/**
 * Makes `files` the output in `folder`. A failed or killed run leaves the last output whole. Files that
 * `command` wrote before and no longer needs are removed; no other file is overwritten or deleted.
 */
export function replaceOutput(folder: string, files: Files, command = 'output'): void {
  const manifestName = `.casewright-${command}.json`;
  const stagingPrefix = `.casewright-${command}-staging-`;
  writing(folder, () => {
    const before = readManifest(join(folder, manifestName));
    const after: Manifest = new Map([...files].map(([path, content]) => [path, hashOf(content)]));
    const { added, replaced } = plan(folder, before, after);

    fs.mkdirSync(folder, { recursive: true });
    const staging = new Staging(folder, stagingPrefix);
    const record = (manifest: Manifest) => {
      staging.add(manifestName, manifestText(manifest));
      staging.place(manifestName);
    };
    try {
      const changed = new Set([...added, ...replaced]);
      for (const [path, content] of files) if (changed.has(path)) staging.add(path, content);
      // New files are claimed before they appear, so that the run after a kill knows them as its own.
      record(merged(before, after));
      for (const path of added) staging.place(path);
      staging.placeTogether(replaced);
      removeStale(folder, before, after);
      record(after);
    } finally {
      staging.discard();
    }
    removeAbandonedStaging(folder, stagingPrefix);
  });
}

/** Sorts the files that need writing, and refuses before anything is written if one is not ours. */
function plan(folder: string, before: Manifest, after: Manifest): { added: string[]; replaced: string[] } {
  const added: string[] = [];
  const replaced: string[] = [];
  for (const [path, hash] of after) {
    if (!staysInside(path)) throw new Error(`The output file "${path}" would lie outside its folder.`);
    const target = join(folder, path);
    const entry = fs.lstatSync(target, { throwIfNoEntry: false });
    const present = hashOfFile(target);
    if (entry?.isFile() && present === hash) continue;
    if (entry && (entry.isDirectory() || !before.has(path))) {
      throw new UsageProblem(
        `"${target}" is in the way: this command did not write it, and will not overwrite it.`,
        'Move it, or choose another folder with --out.',
      );
    }
    (present ? replaced : added).push(path);
  }
  return { added, replaced };
}

/** A file that has been changed since it was written is somebody's work, so it stays. */
function removeStale(folder: string, before: Manifest, after: Manifest): void {
  for (const path of before.keys()) {
    if (after.has(path)) continue;
    const present = hashOfFile(join(folder, path));
    if (present && wrote(before, path, present)) fs.unlinkSync(join(folder, path));
    for (let parent = dirname(path); parent !== '.'; parent = dirname(parent)) {
      if (isEmptyFolder(join(folder, parent))) fs.rmdirSync(join(folder, parent));
    }
  }
}

function isEmptyFolder(path: string): boolean {
  const entry = fs.lstatSync(path, { throwIfNoEntry: false });
  return Boolean(entry?.isDirectory()) && fs.readdirSync(path).length === 0;
}

interface Change {
  path: string;
  target: string;
  draft: string;
  original: Uint8Array | undefined;
}

/** Writes every file or, if one cannot be written, none. Links and permissions are kept. */
export function writeFiles(changes: Files): void {
  const drafted: Change[] = [];
  const done: Change[] = [];
  try {
    for (const [path, content] of changes) {
      writing(path, () => {
        const change = changeOf(path);
        drafted.push(change);
        writeDraft(change, content);
      });
    }
    for (const change of drafted) {
      writing(change.path, () => fs.renameSync(change.draft, change.target));
      done.push(change);
    }
  } catch (error) {
    for (const { draft } of drafted) fs.rmSync(draft, { force: true });
    for (const change of done) undo(change);
    throw error;
  }
}

function changeOf(path: string): Change {
  const exists = fs.existsSync(path);
  if (exists) fs.accessSync(path, fs.constants.W_OK);
  else fs.mkdirSync(dirname(path), { recursive: true });
  const target = exists ? fs.realpathSync(path) : path;
  // The dot keeps a draft that a kill leaves behind from being read as cards.
  const draft = join(dirname(target), `.${basename(target)}.${process.pid}.tmp`);
  return { path, target, draft, original: exists ? fs.readFileSync(target) : undefined };
}

function writeDraft({ target, draft, original }: Change, content: string | Uint8Array): void {
  fs.writeFileSync(draft, content);
  if (original) fs.chmodSync(draft, fs.statSync(target).mode);
}

function undo({ target, original }: Change): void {
  if (original) fs.writeFileSync(target, original);
  else fs.rmSync(target);
}
