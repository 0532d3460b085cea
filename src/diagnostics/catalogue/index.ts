// Every diagnostic is defined once, here. Codes are permanent: programs rely on them.
import { COMMAND_ENTRIES } from './command.js';
import type { Entry } from './entry.js';
import { TABLE_ENTRIES } from './lints.js';
import { PRINT_ENTRIES } from './print.js';
import { PROOF_ENTRIES } from './proof.js';
import { SHEET_ENTRIES } from './sheet.js';
import { SOURCE_ENTRIES } from './source.js';

const ENTRIES = {
  ...SOURCE_ENTRIES,
  ...PROOF_ENTRIES,
  ...TABLE_ENTRIES,
  ...PRINT_ENTRIES,
  ...SHEET_ENTRIES,
  ...COMMAND_ENTRIES,
};

export type Code = keyof typeof ENTRIES;

export const CATALOGUE: Record<Code, Entry> = ENTRIES;
