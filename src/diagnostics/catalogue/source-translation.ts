import { HALL, inSettings, type SourceEntries, type SourceExample } from './source-examples.js';

const TITLES =
  'msgctxt "title"\nmsgid "Example"\nmsgstr "Beispiel"\n\nmsgctxt "card/the-hall/title"\nmsgid "The hall"\nmsgstr "Die Halle"\n';

function translated(text: string, entry: string, name = 'de.po'): SourceExample {
  return {
    files: {
      'cards.md': `${HALL}\n${text}\n`,
      [`translations/${name}`]: `${TITLES}\nmsgctxt "card/the-hall/text"\n${entry}\n`,
    },
  };
}

export const TRANSLATION_ENTRIES = {
  'missing-translation': {
    severity: 'warning',
    explanation:
      'A text has no [translation](guide/translation.md), so players of that language get the original. `casewright translate` adds new texts to the PO file.',
    example: translated('It is dark.', 'msgid "It is dark."\nmsgstr ""'),
  },
  'stale-translation': {
    severity: 'warning',
    explanation:
      'A text has changed since it was translated, or its translation is marked fuzzy. An old translation may give a wrong clue, so players get the original until somebody has looked at it.',
    example: translated('It is light.', 'msgid "It is dark."\nmsgstr "Es ist dunkel."'),
  },
  'bad-translation': {
    severity: 'error',
    explanation:
      'A translation would change the game: it loses or adds a mention or a picture, or makes two options, codes, hours, districts or exits read the same.',
    example: translated(
      'Stay in [[The hall]].',
      'msgid "Stay in [[The hall]]."\nmsgstr "Bleibt in der Halle."',
    ),
  },
  'bad-translation-file': {
    severity: 'error',
    explanation:
      "A line of a PO file is not in gettext's format. Most often, a quote inside a text lacks its backslash. A program such as Poedit takes care of that.",
    example: translated('It is "dark".', 'msgid "It is \\"dark\\"."\nmsgstr "Es ist "dunkel"."'),
  },
  'unread-translation': {
    severity: 'warning',
    explanation:
      'A PO file is read only if it lies in `translations`, beside `pack.yaml` or beside the `case.yaml` of a case on its own, and is named by the code of a language other than the original.',
    example: translated('It is dark.', 'msgid "It is dark."\nmsgstr "Es ist dunkel."', 'German.po'),
  },
  'unknown-language': {
    severity: 'error',
    explanation: '`--language` names a language that has no PO file. `casewright translate` starts one.',
    example: { files: { 'cards.md': HALL }, command: ['check', '--language', 'de'] },
  },
  'untranslated-words': {
    severity: 'warning',
    explanation:
      'Casewright has its own phrases in English, French, German, Italian, Polish, Portuguese and Spanish. In any other language they stay English, until you give yours under [`words`](guide/words.md) or in the PO file.',
    example: inSettings('language: sv'),
  },
} satisfies SourceEntries;
