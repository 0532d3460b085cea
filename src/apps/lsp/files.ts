// From the editor's URIs to files on disk, and to the case or pack that each lies in.
import { readdirSync } from 'node:fs';
import { dirname, isAbsolute, join, relative, sep } from 'node:path';
import { URI } from 'vscode-uri';
import { isSettingsFile } from '../../compile/load/paths.js';
import { findProjects } from '../../host/node/find.js';
import type { Snapshot } from '../../workspace/snapshot.js';

/** What the editor holds of a file. */
export interface Unsaved {
  path: string;
  text: string;
  /** Typed into while there was no such file. Other open files leave their case when they are deleted. */
  isNew: boolean;
}

/** Undefined for what is no file, such as an untitled tab or an old version from git. */
export function pathOf(uri: string): string | undefined {
  try {
    const parsed = URI.parse(uri);
    return parsed.scheme === 'file' ? parsed.fsPath : undefined;
  } catch {
    return undefined;
  }
}

/** What all spellings of one path have in common: an editor and the disk need not agree on one. */
export function fileKey(path: string): string {
  const composed = path.normalize('NFC');
  return process.platform === 'win32' || process.platform === 'darwin' ? composed.toLowerCase() : composed;
}

/** The path from a folder with forward slashes, or undefined if it lies elsewhere. */
export function pathWithin(folder: string, path: string): string | undefined {
  const parts = relative(folder.normalize('NFC'), path.normalize('NFC')).split(sep);
  return parts[0] === '..' || isAbsolute(parts.join(sep)) ? undefined : parts.join('/');
}

export function isSettings(name: string): boolean {
  return isSettingsFile(name, 'case') || isSettingsFile(name, 'pack');
}

/** The case that a folder lies in, or that case's pack. The folder need not exist yet. */
export function projectAround(start: string, unsaved: Unsaved[]): string | undefined {
  for (let folder = start; ; folder = dirname(folder)) {
    if (namesIn(folder).some(isSettings)) return findProjects([folder])[0]?.folder ?? folder;
    if (unsaved.some(({ path, isNew }) => isNew && isSettings(pathWithin(folder, path) ?? ''))) return folder;
    if (dirname(folder) === folder) return undefined;
  }
}

function namesIn(folder: string): string[] {
  try {
    return readdirSync(folder);
  } catch {
    return [];
  }
}

const filesOf = new WeakMap<Snapshot, Map<string, string>>();

/** The name that spans use for a path, if that is one of the sources. */
export function fileAt(snapshot: Snapshot, path: string): string | undefined {
  const named = (file: string) => [fileKey(join(snapshot.place.folder, file)), file] as const;
  const files = filesOf.get(snapshot) ?? new Map([...snapshot.compiled.texts.keys()].map(named));
  filesOf.set(snapshot, files);
  return files.get(fileKey(path));
}
