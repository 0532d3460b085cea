import type { Entry } from './entry.js';

export const PRINT_ENTRIES = {} satisfies Record<string, Entry>;
