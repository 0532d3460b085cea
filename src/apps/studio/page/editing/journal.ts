// Texts that are not in their store yet. Local storage is written at once, where a store takes a moment,
// so these outlast a reload, a crash, and a server that has stopped.
import type { Tag } from '../../../../workspace/store.js';

/** By path. `base` is the version of the file that was edited. */
type Entries = Map<string, { base: Tag; text: string }>;

export interface Journal {
  read(): Entries;
  keep(entries: Entries): void;
}

export function journalOf(storeId: string): Journal {
  const prefix = `casewright:unsaved/${storeId}/`;
  /** Those of another tab are not this one's to remove. */
  let own: string[] = [];
  return {
    read() {
      try {
        own = Object.keys(localStorage).flatMap((key) =>
          key.startsWith(prefix) ? key.slice(prefix.length) : [],
        );
        return new Map(own.map((path) => [path, JSON.parse(localStorage.getItem(prefix + path) ?? '')]));
      } catch {
        return new Map();
      }
    },
    keep(entries) {
      try {
        for (const path of own) if (!entries.has(path)) localStorage.removeItem(prefix + path);
        own = [...entries.keys()];
        for (const [path, entry] of entries) localStorage.setItem(prefix + path, JSON.stringify(entry));
      } catch {
        // Storage is full or refused. The page still warns before it is closed with unsaved changes.
      }
    },
  };
}
