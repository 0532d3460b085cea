// Replaces what a command wrote into a folder, without ever losing a file.
import * as fs from 'node:fs';
import { dirname, join } from 'node:path';
import { UsageProblem } from '../../diagnostics/usage-problem.js';
import type { Files } from './edits.js';
import { reasonFor, writing } from './failure.js';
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
import { Staging } from './staging.js';

/**
 * Makes `files` the output in `folder`. A failed or killed run leaves the last output whole, and a
 * second run waits its turn. Files that `command` wrote before and no longer needs are removed; no
 * other file is overwritten or deleted.
 */
export function replaceOutput(folder: string, files: Files, command = 'output'): void {
  writing(folder, () => {
    fs.mkdirSync(folder, { recursive: true });
    const staging = Staging.claim(folder, `.casewright-${command}-staging-`);
    try {
      replaceThrough(staging, files, `.casewright-${command}.json`);
      staging.removeAbandoned();
    } finally {
      staging.discard();
    }
  });
}

function replaceThrough(staging: Staging, files: Files, manifestName: string): void {
  const { folder } = staging;
  const before = readManifest(join(folder, manifestName));
  const after: Manifest = new Map([...files].map(([path, content]) => [path, hashOf(content)]));
  const { added, replaced } = plan(folder, before, after);
  const record = (manifest: Manifest) => {
    staging.add(manifestName, manifestText(manifest));
    staging.place(manifestName);
  };
  const changed = new Set([...added, ...replaced]);
  for (const [path, content] of files) if (changed.has(path)) staging.add(path, content);
  // New files are claimed before they appear, so that the run after a kill knows them as its own.
  record(merged(before, after));
  staging.placeTogether(added, replaced);
  removeStale(folder, before, after);
  record(after);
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
    if (present && wrote(before, path, present)) removeOld(join(folder, path));
    for (let parent = dirname(path); parent !== '.'; parent = dirname(parent)) {
      if (isEmptyFolder(join(folder, parent))) fs.rmdirSync(join(folder, parent));
    }
  }
}

function removeOld(path: string): void {
  try {
    fs.unlinkSync(path);
  } catch (error) {
    throw new UsageProblem(
      `The new files are written, but the old "${path}" cannot be removed: ${reasonFor(error)}.`,
      'Close it, and run the command again.',
    );
  }
}

function isEmptyFolder(path: string): boolean {
  const entry = fs.lstatSync(path, { throwIfNoEntry: false });
  return Boolean(entry?.isDirectory()) && fs.readdirSync(path).length === 0;
}
