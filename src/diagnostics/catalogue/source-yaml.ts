import { inSettings, type SourceEntries, withKeys } from './source-examples.js';

export const YAML_ENTRIES = {
  'bad-yaml': {
    severity: 'error',
    explanation:
      'The lines cannot be read as keys and values. The usual causes are uneven indentation, no space after a colon, and a quote or bracket that is never closed.',
    example: withKeys('learn:inkwell'),
  },
  'needs-quotes': {
    severity: 'error',
    explanation:
      'YAML gives a character in this text a meaning of its own: a colon before a space, or `#`, `*`, `[` or a quote at the start. Put the whole text in straight double quotes.',
    example: withKeys('front: Exhibit 2: the desk'),
  },
  'cut-comment': {
    severity: 'warning',
    explanation:
      'YAML cuts a text at a `#` that follows a space. Put the text in quotes to keep all of it. For a real comment, put a space after the `#`.',
    example: withKeys('front: Room #3'),
  },
  'split-text': {
    severity: 'error',
    explanation:
      'Inside `{ }` a comma ends a value, so the rest of the text would be lost. Put the text in quotes.',
    example: inSettings('ratings:\n  - { points: 0, text: Bad luck, detective }'),
  },
  'tab-indent': {
    severity: 'error',
    explanation: 'YAML is indented with spaces only. Replace each tab with two.',
    example: withKeys('gain:\n\tdiscs: 1'),
  },
  'empty-value': {
    severity: 'error',
    explanation:
      'A key or an item of a list has no value. Write one, or remove the line. To drop a default from front matter, write `null`.',
    example: withKeys('requires:'),
  },
  'repeated-key': {
    severity: 'error',
    explanation:
      'A key is written twice, and one value would be lost. Give several values as a list under one key.',
    example: withKeys('learn: ink\nlearn: blotter'),
  },
  'unsupported-yaml': {
    severity: 'error',
    explanation:
      'A value starts with `!`, `&` or `*`, which YAML reads as a tag, an anchor or an alias. Write the value out, or put it in quotes if it is text.',
    example: withKeys('learn: *clues'),
  },
  'unknown-key': {
    severity: 'error',
    explanation:
      'No such key exists in this place. The hint gives the nearest one. Keys for your own app go under `data`.',
    example: withKeys('lern: ink'),
  },
  'missing-key': {
    severity: 'error',
    explanation:
      "A key that must be there is not: a case's `title`, a question's `evidence`, a news card's `time`, and so on.",
    example: withKeys('kind: news'),
  },
  'bad-value': {
    severity: 'error',
    explanation: 'The value is not of the sort that its key takes. The message says which sort that is.',
    example: withKeys('essential: yes'),
  },
} satisfies SourceEntries;
