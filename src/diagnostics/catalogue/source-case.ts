import { HALL, inCards, inSettings, SETTINGS, type SourceEntries, withKeys } from './source-examples.js';

export const CASE_ENTRIES = {
  'unknown-name': {
    severity: 'error',
    explanation:
      'Nothing has this name. The hint gives the nearest one. A fact exists once a card learns it, and a number such as `8.3` names a card only if that card pins it.',
    example: withKeys('requires: the-hal'),
  },
  'duplicate-name': {
    severity: 'error',
    explanation:
      'Two things have one name. Cards, facts, locations, named decks, tokens, deductions and the persons of earlier cases share their names, and letter case and punctuation do not tell names apart.',
    example: withKeys('id: the-hall'),
  },
  'bad-name': {
    severity: 'error',
    explanation:
      'A name cannot look like a number or be `and`, `or`, `not`, `of` or `null`, and a reference cannot hold any of `/ @ # = < >`.',
    example: withKeys('id: 1888'),
  },
  'doubtful-name': {
    severity: 'warning',
    explanation:
      'Several words under `learn` make one fact, and under `code` one code, even with a comma between them. For several, write a list.',
    example: withKeys('learn: ink, blotter'),
  },
  'reserved-id': {
    severity: 'warning',
    explanation:
      'The id of a case or pack names the folders of its outputs, and Windows keeps `con`, `prn`, `aux`, `nul`, `com1` and `lpt1` and the like for devices. Choose another before players save games under it.',
    example: {
      files: { 'case.yaml': 'format: 1\nid: con\ntitle: The Con\nstart:\n  open: 1\n', 'cards.md': HALL },
    },
  },
  'duplicate-look-up': {
    severity: 'error',
    explanation:
      'Two cards have the same code or the same pair, so players could not tell which they have found. Letter case, spaces and punctuation do not tell codes apart, and a pair has no order.',
    example: inCards(
      ['The safe', 'The door']
        .map((title) => `## ${title}\n\n\`\`\`yaml\ncode: 471\nevidence: the-hall\n\`\`\`\n`)
        .join('\n'),
    ),
  },
  'missing-moves': {
    severity: 'error',
    explanation:
      '`solvedBy` names a file that does not exist. Its path goes from `case.yaml`, and letter case counts.',
    example: inSettings('expect:\n  - solvedBy: plays/best.txt'),
  },
  'wrong-target': {
    severity: 'error',
    explanation:
      'The name exists, but is not something that this key can take: a deck under `take`, a fact in a mention, or a card that takes no part in the investigation in an effect or a condition.',
    example: withKeys('take: 1'),
  },
  'bad-condition': {
    severity: 'error',
    explanation:
      'A condition is made of names, `and`, `or`, `not`, round brackets, `2 of (a, b, c)` and comparisons such as `coin >= 2`. The keywords are lower case, the names in it have no spaces, evidence has no `not` and no comparison, and deductions cannot rest on each other in a ring.',
    example: withKeys('requires: the-hall && the-desk'),
  },
  'misused-key': {
    severity: 'error',
    explanation:
      "The card cannot have this key: a cost or lock on a deck's top card, a cost on news or in a case without `actions`, an effect on a person, or a key of another kind of card.",
    example: inCards('```yaml\nrequires: the-hall\n```'),
  },
  'ignored-key': {
    severity: 'warning',
    explanation:
      'What is written here is legal but changes nothing, such as a branch without effects or a rating that no score can earn. The message says why.',
    example: withKeys('branches:\n  - if: the-hall'),
  },
  'bad-number': {
    severity: 'error',
    explanation:
      'A pinned number is malformed, belongs to another deck or stack, is used twice, or leaves a gap. Players reset the box by these numbers, so each pile must count from 1 without a break.',
    example: withKeys('number: 1.5'),
  },
  'edition-changed': {
    severity: 'warning',
    explanation:
      'A card or fact in `frozen.yaml` is gone, or a card has left its pile. Its number or mark is retired: nothing moves up, and nothing new gets it. `casewright freeze` accepts the change.',
    example: {
      files: {
        'cards.md': HALL,
        'frozen.yaml': 'format: 1\ncards:\n  the-hall: { number: 1.1 }\n  the-desk: { number: 1.2 }\n',
      },
    },
  },
  'bad-edition': {
    severity: 'error',
    explanation:
      'The case cannot be held to its `frozen.yaml`: the file is damaged, the case has another place in its pack, a deck has lost its top card, or cards of one title have changed too much to be told apart.',
    example: {
      files: { 'cards.md': HALL, 'frozen.yaml': 'format: 1\ncards:\n  the-hall: { number: one }\n' },
    },
  },
  'bad-time': {
    severity: 'error',
    explanation:
      "An hour is not on the case's clock, a span runs backwards, or `hours` itself cannot be read. Hours are whole, from 0 to 24, or the labels that `hours` lists.",
    example: inSettings(
      'hours: 8 to 10',
      '## Dusk\n\n```yaml\nkind: news\ntime: 19\n```\n\n## The hall\n\n```yaml\ndeck: 1\n```\n',
    ),
  },
  'bad-options': {
    severity: 'error',
    explanation: "A question's answer is not one of its options, or an option is there twice.",
    example: inSettings(
      'questions:\n  - ask: Who rang?\n    options: [The cook, The vicar]\n    answer: The maid\n    evidence: the-hall',
    ),
  },
  'bad-ratings': {
    severity: 'error',
    explanation:
      "Every score from 0 to the total of the questions' points must be in exactly one rating. The message names the score that has none, or two.",
    example: inSettings(
      'questions:\n  - ask: Who rang?\n    answer: The maid\n    evidence: the-hall\nratings:\n  - points: 1\n    text: Well done.',
    ),
  },
  'bad-labyrinth': {
    severity: 'error',
    explanation:
      "Each person, those of earlier cases too, needs exactly one of the letters at every junction on their way, and must come to an exit. Only the culprit may reach the culprit's, and each exit belongs to one finale card. `casewright labyrinth --write` makes a labyrinth that fits.",
    example: {
      files: {
        'case.yaml': `${SETTINGS}accusation:\n  culprit: the-maid\n  evidence: the-maid\n  labyrinth:\n    start: gate\n    junctions:\n      gate: { A: green }\n`,
        'cards.md':
          '## The maid\n\n```yaml\nkind: person\nletters: B\n```\n\n## Caught\n\n```yaml\nkind: finale\nexit: green\n```\n',
      },
    },
  },
  'bad-words': {
    severity: 'error',
    explanation:
      'An override under `words` must keep the slots of the original, such as `{number}`, and add none.',
    example: inSettings('words:\n  deck: Stapel {nummer}'),
  },
} satisfies SourceEntries;
