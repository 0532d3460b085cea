// The record, kept in an output folder, of the files that a command wrote there.
import { createHash } from 'node:crypto';
import { readFileSync, statSync } from 'node:fs';

/**
 * The hash of each file, by its path in the folder.
 * While one is being replaced it has two, with a space between.
 */
export type Manifest = Map<string, string>;

export function hashOf(content: string | Uint8Array): string {
  return createHash('sha256').update(content).digest('hex');
}

/** Undefined where there is no file to read. */
export function hashOfFile(path: string): string | undefined {
  return statSync(path, { throwIfNoEntry: false })?.isFile() ? hashOf(readFileSync(path)) : undefined;
}

export function wrote(manifest: Manifest, path: string, hash: string): boolean {
  return String(manifest.get(path)).split(' ').includes(hash);
}

/** Claims the files of both, so that it is true wherever a change from one to the other stops. */
export function merged(before: Manifest, after: Manifest): Manifest {
  const both = new Map(before);
  for (const [path, hash] of after) {
    if (!wrote(before, path, hash)) both.set(path, before.has(path) ? `${before.get(path)} ${hash}` : hash);
  }
  return both;
}

export function staysInside(path: string): boolean {
  return !/^[a-z]:/i.test(path) && path.split(/[\\/]/).every((part) => !['', '.', '..'].includes(part));
}

/** A missing or damaged manifest claims no files, which is the safe mistake. */
export function readManifest(path: string): Manifest {
  try {
    const entries = Object.entries<string>(JSON.parse(readFileSync(path, 'utf8')).files);
    return new Map(entries.filter(([file]) => staysInside(file)));
  } catch {
    return new Map();
  }
}

export function manifestText(manifest: Manifest): string {
  const files = Object.fromEntries([...manifest].sort(([a], [b]) => (a < b ? -1 : 1)));
  const about = 'Casewright wrote these files, and may replace or remove them. It touches no others.';
  return `${JSON.stringify({ about, files }, null, 2)}\n`;
}
