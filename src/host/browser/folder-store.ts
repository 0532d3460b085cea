// A folder on the designer's disk, in the browsers that let a page write to one.
import { digest } from '../../workspace/recording.js';
import { isCaseFile, isCaseFolder, isText, type Store } from '../../workspace/store.js';

/** A page is not told of changes to a folder, so it looks. */
const LOOK_EVERY_MS = 1500;
const MOST_FILES = 5000;

/** The parts of the File System Access API that TypeScript's own types lack. */
interface Folder extends FileSystemDirectoryHandle {
  queryPermission(wanted: typeof WRITING): Promise<PermissionState>;
  requestPermission(wanted: typeof WRITING): Promise<PermissionState>;
}
const WRITING = { mode: 'readwrite' };
const browser = globalThis as { showDirectoryPicker?(wanted: typeof WRITING): Promise<Folder> };

export function canOpenFolders(): boolean {
  return browser.showDirectoryPicker !== undefined;
}

/** Undefined if the designer picks none. */
export async function pickFolder(): Promise<FileSystemDirectoryHandle | undefined> {
  return browser.showDirectoryPicker?.(WRITING).catch(() => undefined);
}

/** The browser lets a page ask only in answer to a click. */
export async function mayWrite(folder: FileSystemDirectoryHandle, ask: boolean): Promise<boolean> {
  return (await (folder as Folder)[ask ? 'requestPermission' : 'queryPermission'](WRITING)) === 'granted';
}

export function folderStore(id: string, root: FileSystemDirectoryHandle): Store {
  const read: Store['read'] = async (path) => {
    const file = await fileAt(root, path).catch(unlessMissing);
    return file && { bytes: new Uint8Array(await file.arrayBuffer()), tag: await tagOf(path, file) };
  };
  return {
    id,
    list: () => list(root, '', new Map()),
    read,
    async write(path, bytes, base) {
      if ((await read(path))?.tag !== base) return 'changed';
      const { folder, name } = await placeOf(root, path, true);
      if (bytes) {
        // The browser writes to a copy, which takes the file's place when it is closed.
        const stream = await (await folder.getFileHandle(name, { create: true })).createWritable();
        await stream.write(bytes as Uint8Array<ArrayBuffer>);
        await stream.close();
      } else await folder.removeEntry(name);
      return { tag: bytes && (isText(path) ? digest(bytes) : (await read(path))?.tag) };
    },
    watch: (onChange) => setInterval(() => document.hidden || onChange(), LOOK_EVERY_MS),
  };
}

async function list(
  folder: FileSystemDirectoryHandle,
  prefix: string,
  tags: Map<string, string>,
): Promise<typeof tags> {
  for await (const entry of folder.values()) {
    const path = prefix + entry.name;
    if (entry.kind === 'directory' && isCaseFolder(entry.name)) await list(entry, `${path}/`, tags);
    if (entry.kind === 'file' && isCaseFile(path)) tags.set(path, await tagOf(path, await entry.getFile()));
    if (tags.size > MOST_FILES)
      throw new Error('This folder has over 5,000 files. Keep the case in a folder of its own.');
  }
  return tags;
}

/** Two quick saves of a text can have the same size and time. */
async function tagOf(path: string, file: File): Promise<string> {
  return isText(path)
    ? digest(new Uint8Array(await file.arrayBuffer()))
    : `${file.size} ${file.lastModified}`;
}

async function placeOf(root: FileSystemDirectoryHandle, path: string, create: boolean) {
  const parts = path.split('/');
  let folder = root;
  for (const part of parts.slice(0, -1)) folder = await folder.getDirectoryHandle(part, { create });
  return { folder, name: parts.at(-1) ?? '' };
}

async function fileAt(root: FileSystemDirectoryHandle, path: string): Promise<File> {
  const { folder, name } = await placeOf(root, path, false);
  return (await folder.getFileHandle(name)).getFile();
}

function unlessMissing(error: Error): undefined {
  if (error.name !== 'NotFoundError') throw error;
}
