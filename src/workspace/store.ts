// Where the files of a case are kept while the studio edits them: a browser's storage, or a folder.
import { isPicture } from '../compile/load/paths.js';

/** Names one version of a file. Undefined stands for no file. */
export type Tag = string | undefined;

export interface Stored {
  bytes: Uint8Array;
  tag: string;
}

export interface Store {
  /** The same for every page that shows these files. */
  id: string;
  /** Each call rejects with words for the designer if the store cannot be reached. */
  list(): Promise<Map<string, string>>;
  read(path: string): Promise<Stored | undefined>;
  /** Without bytes, deletes the file. Changes nothing if the file's version is no longer `base`. */
  write(path: string, bytes: Uint8Array | undefined, base: Tag): Promise<{ tag: Tag } | 'changed'>;
  /** Calls `onChange` when something else may have changed a file. */
  watch(onChange: () => void): void;
}

export function isText(path: string): boolean {
  return /\.(?:md|ya?ml|po|txt|moves|typ|json)$/i.test(path);
}

/** Whether a path names a file inside the folder, of a kind that a case can use. */
export function isCaseFile(path: string): boolean {
  const isPlain = path.split('/').every(isCaseFolder);
  return isPlain && (isText(path) || isPicture(path) || /\.[ot]tf$/i.test(path));
}

/** A name that starts with a full stop belongs to another program, or leads out of the folder. */
export function isCaseFolder(name: string): boolean {
  return /^[^.\\:\p{Cc}][^\\\p{Cc}]*$/u.test(name) && name !== 'node_modules';
}
