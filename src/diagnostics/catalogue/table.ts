import type { Entry } from './entry.js';

export const TABLE_ENTRIES = {} satisfies Record<string, Entry>;
