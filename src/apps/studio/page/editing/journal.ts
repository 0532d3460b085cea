// Texts that are not in their store yet. Local storage is written at once, where a store takes a moment,
// so these outlast a reload, a crash, and a server that has stopped.
import type { Tag } from '../../../../workspace/store.js';

/** By path. `base` is the version of the file that was edited, and `sent` the digest of a text that was on its way. */
type Entries = Map<string, { base: Tag; sent?: string; text: string }>;

export interface Journal {
  read(): Entries;
  keep(entries: Entries): void;
}

export function journalOf(storeId: string): Journal {
  const prefix = `casewright:unsaved/${storeId}/`;
  /** Those of another tab are not this one's to remove. */
  let own: Entries = new Map();

  function read(): Entries {
    try {
      const keys = Object.keys(localStorage).filter((key) => key.startsWith(prefix));
      own = new Map(
        keys.map((key) => [key.slice(prefix.length), JSON.parse(localStorage.getItem(key) ?? '')]),
      );
    } catch {
      own = new Map();
    }
    return own;
  }

  function keep(entries: Entries): void {
    try {
      for (const path of own.keys()) if (!entries.has(path)) localStorage.removeItem(prefix + path);
      own = entries;
      for (const [path, entry] of entries) localStorage.setItem(prefix + path, JSON.stringify(entry));
    } catch {
      // Storage is full or refused. The page still warns before it is closed while it cannot save.
    }
  }

  // Another tab that saves the same file clears its entry, which this one may still need.
  addEventListener(
    'storage',
    ({ key, newValue }) => newValue === null && key?.startsWith(prefix) && keep(own),
  );
  return { read, keep };
}
