import type { Entry } from './entry.js';

const HALL = '---\ndeck: 1\n---\n\n## The hall\n';

function card(title: string, ...keys: string[]): string {
  return `\n## ${title}\n\n\`\`\`yaml\n${keys.join('\n')}\n\`\`\`\n`;
}

function caseFile(evidence: string): string {
  const question = `questions:\n  - ask: Who took the clock?\n    answer: The lodger\n    evidence: ${evidence}\n`;
  return `format: 1\nid: example\ntitle: Example\nactions: 1\nstart:\n  open: 1\n${question}`;
}

const TWO_PAID_CARDS = {
  'case.yaml': caseFile('the-attic and the-cellar'),
  'cards.md': HALL + card('The attic', 'cost: 1') + card('The cellar', 'cost: 1'),
};

export const PROOF_ENTRIES = {
  'unreachable-card': {
    severity: 'error',
    explanation:
      'No play reads this card. The message gives the cause: nothing puts it in play, its lock can never open, it costs too much, its hour has passed before it can be opened, or it needs both sides of a choice. Cards that are lost only through it are listed with it.',
    example: { files: { 'cards.md': HALL + card('The attic', 'deck: 2') } },
  },
  unsolvable: {
    severity: 'error',
    explanation:
      'No single play gets all the evidence. The message names the evidence that is out of reach, or the smallest set that cannot be had together. In a pack that carries facts, a case must be solvable however the earlier ones went.',
    example: { files: TWO_PAID_CARDS },
  },
  'soft-lock': {
    severity: 'warning',
    explanation:
      'Reading or choosing this card shuts a door for good, however many actions and visits are left. It is an error if an `essential` card is lost, a warning if a `read` loses the solution, and a note if a `choose` loses the solution or a `read` loses other cards. The play shows it. Cards that do so through the same token share one finding.',
    example: {
      files: {
        'case.yaml': caseFile('the-letter'),
        'cards.md': HALL + card('Light the fire', 'discard: The letter') + card('The letter', 'cost: 1'),
      },
    },
  },
  undecided: {
    severity: 'warning',
    explanation:
      'The search reached its limit, and does not guess. It is an error if reachability, solvability or an `essential` card is left open. Raise the limit with `--limit`.',
    example: { files: TWO_PAID_CARDS, command: ['check', '--limit', '1'] },
  },
  'constant-branch': {
    severity: 'warning',
    explanation:
      'A branch goes the same way in every play, so players test it for nothing, and one of its sides is dead.',
    example: {
      files: { 'cards.md': HALL + card('The attic', 'branches:', '  - if: the-hall', '    learn: dust') },
    },
  },
  'unmet-expectation': {
    severity: 'error',
    explanation:
      'An item of `expect` does not hold, or the search could not decide it. For `never`, the play is a cheapest one that gets there. Mend the case or, if the change is meant, the expectation.',
    example: {
      files: {
        'case.yaml': `${caseFile('the-attic')}expect:\n  - par: 2\n`,
        'cards.md': HALL + card('The attic', 'cost: 1'),
      },
    },
  },
  'unused-allow': {
    severity: 'warning',
    explanation: 'An `allow` silences nothing, and could hide a later slip. Remove it.',
    example: { files: { 'cards.md': HALL + card('The attic', 'allow: soft-lock') } },
  },
} satisfies Record<string, Entry>;
