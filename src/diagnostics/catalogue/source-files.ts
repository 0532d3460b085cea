import { HALL, inCards, SETTINGS, type SourceEntries, withKeys } from './source-examples.js';

function withPicture(name: string, content: string) {
  return { files: { ...withKeys(`image: ${name}`).files, [name]: `${content}\n` } };
}

export const FILE_ENTRIES = {
  'missing-case': {
    severity: 'error',
    explanation:
      "A pack lists a folder that has no `case.yaml`. Check the spelling and the letter case of the folder's name.",
    example: { files: { 'pack.yaml': `${SETTINGS}cases: [harbour]\n` } },
  },
  'unlisted-case': {
    severity: 'warning',
    explanation:
      "A folder in a pack holds a case that `cases` does not list, so nothing checks it. List it, or start the folder's name with `_` while it is a draft.",
    example: {
      files: {
        'pack.yaml': 'format: 1\nid: box\ntitle: Box\ncases: [one]\n',
        'one/case.yaml': SETTINGS,
        'two/case.yaml': SETTINGS,
      },
    },
  },
  'case-in-case': {
    severity: 'warning',
    explanation:
      'A folder inside a case has a `case.yaml` of its own, as a copy or a sequel may. That file is not read, and the cards beside it count as cards of the outer case.',
    example: { files: { 'cards.md': HALL, 'sequel/case.yaml': SETTINGS } },
  },
  'duplicate-file': {
    severity: 'error',
    explanation:
      'A folder has its settings twice, such as `case.yaml` and `case.yml`. Edits to one of them would change nothing, so delete it.',
    example: { files: { 'case.yaml': SETTINGS, 'case.yml': SETTINGS } },
  },
  'newer-format': {
    severity: 'error',
    explanation:
      'The sources are written for a later version of the format. Nothing else in them is judged, because their keys may mean something new. Install a newer Casewright.',
    example: { files: { 'case.yaml': 'format: 2\nid: example\ntitle: Example\n' } },
  },
  'unreadable-file': {
    severity: 'error',
    explanation: 'A source file cannot be opened: it is a link that leads nowhere, or you may not read it.',
    example: { files: { 'cards.md': HALL }, links: { 'more.md': 'gone.md' } },
  },
  'legacy-encoding': {
    severity: 'warning',
    explanation:
      'The file is not UTF-8 or UTF-16, and was read as Windows-1252, which older Windows editors use for Western European languages. Check the accented letters, and save it as UTF-8.',
    example: { ...inCards('## The café'), encoding: 'Windows-1252' },
  },
  'bad-encoding': {
    severity: 'error',
    explanation:
      'The file is not plain text, or is marked as Unicode and holds something else. Save it as plain text in UTF-8.',
    example: { files: { 'cards.md': '{\\rtf1\\ansi ## The hall}\n' } },
  },
  'merge-conflict': {
    severity: 'error',
    explanation:
      'Git left both versions of some lines in the file. Keep one, and delete the three marker lines.',
    example: inCards('<<<<<<< HEAD\nIt is dark.\n=======\nIt is cold.\n>>>>>>> draft'),
  },
  'over-limit': {
    severity: 'error',
    explanation:
      'Something is far larger, or more deeply nested, than any real case needs. The message names the limit; [the format](format.md#limits) lists them all.',
    example: inCards(`${'> '.repeat(21)}An echo.`),
  },
  'outside-path': {
    severity: 'error',
    explanation:
      "A picture, a card file or a pack's case lies outside the folder of the case or pack, directly or through a link. A case must be whole wherever it is copied, so move the file in.",
    example: withKeys('image: ../desk.png'),
  },
  'skipped-link': {
    severity: 'warning',
    explanation:
      "A link in the case leads to a folder outside it, and no cards are read from there. Copy the cards in, or start the link's name with `_`.",
    example: { files: { 'cards.md': HALL }, links: { shared: '..' } },
  },
  'missing-picture': {
    severity: 'error',
    explanation:
      'No file has this path, which goes from the file that names it. Letter case counts, even on a computer that ignores it, so that the case builds everywhere.',
    example: {
      files: {
        ...withKeys('image: Desk.svg').files,
        'desk.svg': '<svg xmlns="http://www.w3.org/2000/svg"/>\n',
      },
    },
  },
  'bad-picture': {
    severity: 'error',
    explanation:
      'The file is empty or unreadable, or its bytes are not those of a PNG, JPEG, GIF, WebP or SVG, whatever its name says. Export it again in one of these formats. A font must be a `.ttf` or `.otf` file.',
    example: withPicture('desk.png', 'version https://git-lfs.github.com/spec/v1'),
  },
  'svg-not-shown': {
    severity: 'warning',
    explanation:
      'A browser shows an SVG file only if it is sound XML with an `xmlns`, and fetches nothing that it links to. Export it again as plain SVG with its pictures embedded, or as PNG.',
    example: withPicture('desk.svg', '<svg viewBox="0 0 9 9"><circle r="4"/></svg>'),
  },
  'svg-colours': {
    severity: 'warning',
    explanation:
      'The typesetter knows neither `light-dark()` nor `var()`, and prints such a colour as black. Export the picture with fixed colours, or as PNG.',
    example: withPicture(
      'desk.svg',
      '<svg xmlns="http://www.w3.org/2000/svg"><circle r="4" fill="var(--ink)"/></svg>',
    ),
  },
  'unread-sheet': {
    severity: 'note',
    explanation:
      'Cards are read from Markdown files only. `casewright sheet import` writes the rows of a spreadsheet into them.',
    example: { files: { 'cards.md': HALL, 'cards.csv': 'title,text\nThe desk,It is locked.\n' } },
  },
  'conflicted-copy': {
    severity: 'warning',
    explanation:
      'A program that syncs folders has kept two versions of a file. One whose name says so is not read; any other copy is, and doubles its cards. Merge the two, and delete the copy.',
    example: { files: { 'cards.md': HALL, 'cards (conflicted copy 2024-03-02).md': HALL } },
  },
} satisfies SourceEntries;
