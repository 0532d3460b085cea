// Sources as plain data, so that a worker compiles exactly the files that the server did.
import { createHash } from 'node:crypto';
import type { Sources } from '../../../compile/compiled.js';

type Content = string | Uint8Array;

export interface FrozenSources extends Omit<Sources, 'read'> {
  /** Each file that was read, or why it could not be. */
  files: Map<string, { content: Content } | { failure: string }>;
}

/** `frozen` fills as `recording` is read. */
export function record(sources: Sources): { recording: Sources; frozen: FrozenSources } {
  const { read, ...rest } = sources;
  const frozen: FrozenSources = { ...rest, files: new Map() };
  const recording: Sources = {
    ...rest,
    read(path) {
      try {
        const content = sources.read(path);
        frozen.files.set(path, { content });
        return content;
      } catch (error) {
        if (error instanceof Error) frozen.files.set(path, { failure: error.message });
        throw error;
      }
    },
  };
  return { recording, frozen };
}

export function thaw({ files, ...rest }: FrozenSources): Sources {
  return {
    ...rest,
    read(path) {
      const file = files.get(path);
      if (file && 'content' in file) return file.content;
      throw new Error(file?.failure);
    },
  };
}

/** Changes whenever a file that was read does. */
export function fingerprint({ files }: FrozenSources): string {
  const hash = createHash('sha256');
  for (const [path, file] of files) {
    hash.update(`\0${path}\0`).update('content' in file ? file.content : file.failure);
  }
  return hash.digest('hex');
}
