// The cases that this browser keeps, in IndexedDB.
import { type DBSchema, type IDBPDatabase, openDB } from 'idb';
import type { Store } from '../../workspace/store.js';

export interface Work {
  id: string;
  title: string;
  /** In milliseconds since 1970. */
  changed: number;
  /** The version of each file. */
  tags: Map<string, string>;
  /** For a case whose files stay in a folder on the designer's disk. */
  folder?: FileSystemDirectoryHandle;
}

interface Schema extends DBSchema {
  works: { key: string; value: Work };
  files: { key: [work: string, path: string]; value: Uint8Array };
}

const GONE = 'This browser no longer has this case. It may have been deleted in another tab.';

/** Unlike `randomUUID`, this also works on a page that is served without HTTPS. */
export function randomName(): string {
  return crypto.getRandomValues(new BigUint64Array(1))[0]?.toString(36) ?? '';
}

export class Shelf {
  private constructor(private readonly database: IDBPDatabase<Schema>) {}

  /** Undefined where the browser refuses storage. */
  static async open(): Promise<Shelf | undefined> {
    const upgrade = (database: IDBPDatabase<Schema>) => {
      database.createObjectStore('works', { keyPath: 'id' });
      database.createObjectStore('files');
    };
    try {
      return new Shelf(await openDB<Schema>('casewright-studio', 1, { upgrade }));
    } catch {
      return undefined;
    }
  }

  /** The latest first. */
  async works(): Promise<Work[]> {
    return (await this.database.getAll('works')).sort((a, b) => b.changed - a.changed);
  }

  find(id: string): Promise<Work | undefined> {
    return this.database.get('works', id);
  }

  /** Does nothing if there is a work with this id already. */
  async add(work: Omit<Work, 'tags' | 'changed'>, files: Map<string, Uint8Array>): Promise<void> {
    const { works, contents, done } = this.change();
    if (await works.getKey(work.id)) return done;
    const tags = new Map([...files.keys()].map((path) => [path, randomName()]));
    const puts = [...files].map(([path, bytes]) => contents.put(bytes, [work.id, path]));
    await Promise.all([works.put({ ...work, tags, changed: Date.now() }), ...puts, done]);
  }

  async retitle(id: string, title: string): Promise<void> {
    const { works, done } = this.change();
    const work = await works.get(id);
    await Promise.all([work && work.title !== title && works.put({ ...work, title }), done]);
  }

  async remove(id: string): Promise<void> {
    const { works, contents, done } = this.change();
    await Promise.all([works.delete(id), contents.delete(IDBKeyRange.bound([id], [id, []])), done]);
  }

  storeOf(id: string): Store {
    const otherTabs = new BroadcastChannel(`casewright:${id}`);
    return {
      id,
      list: async () => existing(await this.find(id)).tags,
      read: async (path) => {
        const reading = this.database.transaction(['works', 'files']);
        const tag = existing(await reading.objectStore('works').get(id)).tags.get(path);
        const bytes = await reading.objectStore('files').get([id, path]);
        return bytes && tag ? { bytes, tag } : undefined;
      },
      write: async (path, bytes, base) => {
        const { works, contents, done } = this.change();
        const work = existing(await works.get(id));
        if (work.tags.get(path) !== base) return 'changed';
        if (bytes) work.tags.set(path, randomName());
        else work.tags.delete(path);
        const written = bytes ? contents.put(bytes, [id, path]) : contents.delete([id, path]);
        await Promise.all([written, works.put({ ...work, changed: Date.now() }), done]);
        otherTabs.postMessage(path);
        return { tag: work.tags.get(path) };
      },
      watch: (onChange) => otherTabs.addEventListener('message', onChange),
    };
  }

  /** Strict, so that what is called saved is on the disk, and outlasts a crash. */
  private change() {
    const all = this.database.transaction(['works', 'files'], 'readwrite', { durability: 'strict' });
    return { works: all.objectStore('works'), contents: all.objectStore('files'), done: all.done };
  }
}

function existing(work: Work | undefined): Work {
  if (!work) throw new Error(GONE);
  return work;
}
