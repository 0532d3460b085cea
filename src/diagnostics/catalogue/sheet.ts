import type { Entry, Example } from './entry.js';

const CARDS = '## The quay\n\n```yaml\ndeck: 1\n```\n\nGulls.\n';

function importing(sheet: string): Example {
  return {
    files: { 'cards.md': CARDS, '_cards.csv': sheet },
    command: ['sheet', 'import', '.', '_cards.csv'],
  };
}

export const SHEET_ENTRIES = {
  'bad-sheet': {
    severity: 'error',
    explanation:
      'A spreadsheet cannot be read as cards: it has no column headed `title`, a cell is not what its column ' +
      'takes, or the file is not `.xlsx` or `.csv`. The line is the row, and nothing is imported.',
    example: importing('heading,deck\nThe crane,1\n'),
  },
  'damaged-cell': {
    severity: 'error',
    explanation:
      'The spreadsheet has turned text into a number, a date or a formula, as when `2.10` becomes 2.1 or ' +
      '`8-10` the tenth of August. Format the column as text, and type the value again. An exported ' +
      '`.xlsx` is formatted so already.',
    example: importing('title,time\nThe crane,10-Aug\n'),
  },
  'stale-row': {
    severity: 'error',
    explanation:
      'A row was changed, and its card has changed too since the export, so importing it would undo ' +
      "somebody's work. Export again and repeat the change there, or let the sheet win with `--overwrite`.",
    example: importing('title,text\nThe quay,Terns.\n'),
  },
  'ignored-cell': {
    severity: 'warning',
    explanation:
      'Part of a spreadsheet is not imported: a column that is no key of a card, a read-only cell, or a ' +
      'second tab. Mend the heading if it is misspelt. A column of your own notes does no harm.',
    example: importing('title,deck,cots\nThe crane,1,2\n'),
  },
} satisfies Record<string, Entry>;
