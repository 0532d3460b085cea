import type { Entry } from './entry.js';

export const COMMAND_ENTRIES = {
  'cannot-run': {
    severity: 'error',
    explanation:
      'The command could not do its work: an option is wrong, a path cannot be read or written, or ' +
      'Casewright itself failed. It says nothing about the case, so the exit status is 2 and the file is ' +
      '`.`. The message names the cause, and `--help` shows how each command is used.',
    example: { files: {}, command: ['check', 'no-such-folder'] },
  },
} satisfies Record<string, Entry>;
