import type { Entry } from './entry.js';

export const SOURCE_ENTRIES = {} satisfies Record<string, Entry>;
