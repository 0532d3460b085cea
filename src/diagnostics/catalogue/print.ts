import type { Entry } from './entry.js';

const PRINT = ['print', '--draft'];

function topCard(keys: string, text: string): string {
  return `## The hall\n\n\`\`\`yaml\ndeck: 1\n${keys}\`\`\`\n\n${text}\n`;
}

/** A row of junctions, far more than a sheet has room for. */
function endlessLabyrinth(): string {
  const junctions = Array.from({ length: 240 }, (_, at) => `j${at}: {A: j${at + 1}}`);
  return `{start: j0, junctions: {${junctions.join(', ')}, j240: {A: north}}}`;
}

export const PRINT_ENTRIES = {
  'text-too-long': {
    severity: 'error',
    explanation:
      'Text does not fit on its card or sheet, even at the smallest readable size, and `print` never cuts ' +
      'any off. The message says roughly how many words are too many. Shorten the text, move some of it to ' +
      'another card, or print with `--large-cards`.',
    example: { files: { 'cards.md': topCard('', 'Tick.\n\n'.repeat(24).trim()) }, command: PRINT },
  },
  'missing-glyph': {
    severity: 'error',
    explanation:
      'None of the fonts can draw a character, so it would be printed as a box. Type something else, or pass ' +
      '`--fonts` with a folder that holds a font for its script.',
    example: { files: { 'cards.md': topCard('', 'The seal reads 秘.') }, command: PRINT },
  },
  'unreadable-picture': {
    severity: 'error',
    explanation:
      'A picture is damaged, or in a format that cannot be printed. Save it again as PNG, JPEG, GIF, WebP ' +
      'or SVG. It is a warning where an SVG can be printed but holds HTML, which is left out.',
    example: {
      files: {
        'cards.md': topCard('image: torn.svg\n', 'Half of a photograph.'),
        'torn.svg': '<svg xmlns="http://www.w3.org/2000/svg" width="9" height="9"><g></svg>',
      },
      command: PRINT,
    },
  },
  'missing-url': {
    severity: 'error',
    explanation:
      'A `questions` or `answers` card carries a QR code, and the case does not say where it leads. Add `url` ' +
      'to `case.yaml`: the address of the folder in which you serve the pages that `casewright site` writes.',
    example: {
      files: {
        'cards.md': `${topCard('', 'Dust.')}\n## Last words\n\n\`\`\`yaml\ndeck: 1\nkind: questions\n\`\`\`\n`,
      },
      command: PRINT,
    },
  },
  'labyrinth-too-large': {
    severity: 'error',
    explanation:
      'The labyrinth has so many junctions or crossings that its letters would be too small to read on one ' +
      'sheet. Take out junctions or branches that nobody walks.',
    example: {
      files: {
        'case.yaml':
          'format: 1\nid: maze\ntitle: Maze\nstart: {open: 1}\n' +
          `accusation:\n  culprit: ines\n  evidence: the-hall\n  labyrinth: ${endlessLabyrinth()}\n`,
        'cards.md':
          `${topCard('', 'Dust.')}\n## Ines\n\n\`\`\`yaml\nkind: person\nletters: A\n\`\`\`\n\n` +
          '## Caught\n\n```yaml\nkind: finale\nexit: north\n```\n',
      },
      command: PRINT,
    },
  },
} satisfies Record<string, Entry>;
