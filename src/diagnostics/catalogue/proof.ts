import type { Entry } from './entry.js';

export const PROOF_ENTRIES = {
  'unreachable-card': {
    severity: 'error',
    explanation: 'No play reads this card. The message gives the cause.',
    example: {
      files: { 'cards.md': '---\ndeck: 1\n---\n\n## The hall\n\n## The attic\n\n```yaml\ndeck: 2\n```\n' },
    },
  },
} satisfies Record<string, Entry>;
