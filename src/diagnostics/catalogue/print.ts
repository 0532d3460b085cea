import type { Entry } from './entry.js';

const PRINT = ['print', '--draft'];

const ONE_PIXEL = 'R0lGODlhAQABAIAAAAAAAP///ywAAAAAAQABAAACAkQBADs=';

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
  'low-resolution': {
    severity: 'warning',
    explanation:
      'At the size at which it is printed, a picture has fewer than 200 pixels an inch, and will look blurred. ' +
      'The message says how many pixels would give the 300 that printers ask for. An SVG is sharp at any size.',
    example: {
      files: { 'cards.md': topCard('', `![A dot](data:image/gif;base64,${ONE_PIXEL})`) },
      command: PRINT,
    },
  },
  'limited-font': {
    severity: 'warning',
    explanation:
      'A font will not print as you expect. A variable font prints in one weight only, so use the files for ' +
      'its single weights. Text that is bold or italic needs a file for that face, listed under `look.fonts.text`. ' +
      'Letters that the font of a look lacks are set in another.',
    example: {
      files: {
        'case.yaml': 'format: 1\nid: sea\ntitle: Sea\nstart: {open: 1}\nlook: {theme: dossier}\n',
        'cards.md': topCard('', 'The boat is called Чайка.'),
      },
      command: PRINT,
    },
  },
  'bad-template': {
    severity: 'error',
    explanation:
      'The Typst template of a `look` fails, or reaches for a package or a file outside the case and its pack. ' +
      'It is a warning where the template leaves out the text, instructions, lock or price of a card.',
    example: {
      files: {
        'case.yaml': 'format: 1\nid: own\ntitle: Own\nstart: {open: 1}\nlook: {template: cards.typ}\n',
        'cards.md': topCard('', 'Dust.'),
        'cards.typ': '#let hidden(card) = card.txet\n',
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
