import type { Entry } from './entry.js';

export const COMMAND_ENTRIES = {} satisfies Record<string, Entry>;
