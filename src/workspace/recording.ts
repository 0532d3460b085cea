// What one compilation read, as plain data, so that a worker compiles exactly the same files.
import { sha256 } from '@noble/hashes/sha2.js';
import { bytesToHex, utf8ToBytes } from '@noble/hashes/utils.js';
import type { Sources } from '../compile/compiled.js';

export type Content = string | Uint8Array;

export interface Recording extends Omit<Sources, 'read'> {
  /** Each file that was read, or why it could not be. */
  contents: Map<string, Content | Error>;
}

/** The recording fills as `sources` is read, and a file that is read twice gives the same both times. */
export function record(live: Sources): { sources: Sources; recording: Recording } {
  const { read: _, ...listing } = live;
  const recording: Recording = { ...listing, contents: new Map() };
  const read = (path: string) => {
    if (!recording.contents.has(path)) recording.contents.set(path, attempt(live, path));
    return contentOf(recording, path);
  };
  return { sources: { ...listing, read }, recording };
}

export function playBack(recording: Recording): Sources {
  return { ...recording, read: (path) => contentOf(recording, path) };
}

/** Changes whenever a file that was read does. Text counts as its UTF-8, so opening a file is no change. */
export function fingerprint({ contents }: Recording): string {
  const files = [...contents].map(([path, one]) => [path, one instanceof Error ? one.message : digest(one)]);
  return digest(JSON.stringify(files));
}

const digests = new WeakMap<Uint8Array, string>();

export function digest(content: Content): string {
  if (typeof content === 'string') return digest(utf8ToBytes(content));
  const known = digests.get(content) ?? bytesToHex(sha256(content)).slice(0, 16);
  digests.set(content, known);
  return known;
}

function attempt(live: Sources, path: string): Content | Error {
  try {
    return live.read(path);
  } catch (error) {
    return error instanceof Error ? error : new Error(String(error));
  }
}

function contentOf({ contents }: Recording, path: string): Content {
  const content = contents.get(path) ?? new Error('it was not read');
  if (content instanceof Error) throw content;
  return content;
}
