import { inCards, type SourceEntries } from './source-examples.js';

export const MARKDOWN_ENTRIES = {
  'unclosed-front-matter': {
    severity: 'error',
    explanation:
      'The file starts with `---`, and no second `---` comes before the first card. Add it under the last default.',
    example: { files: { 'cards.md': '---\ndeck: 1\n\n## The hall\n' } },
  },
  'unclosed-fence': {
    severity: 'error',
    explanation:
      'A fenced block is never closed, and would swallow the cards after it. End it with a line of three backticks.',
    example: inCards('```yaml\nlearn: draught\n\nA door stands open.'),
  },
  'unclosed-comment': {
    severity: 'error',
    explanation:
      'A comment has no `-->`, so either your notes would reach players or the cards after it would vanish.',
    example: inCards('<!-- The butler did it.'),
  },
  'underlined-heading': {
    severity: 'error',
    explanation:
      'Markdown makes a heading of any text with `---` or `===` right under it. Leave a blank line above a dividing line, and start a card with `## `.',
    example: inCards('It is dark.\n---\nA clock strikes.'),
  },
  'misplaced-keys': {
    severity: 'error',
    explanation:
      "A `yaml` block holds a card's keys only when it is the first thing under a `## ` title. Anywhere else the keys would do nothing, and players would read them.",
    example: inCards('A door stands open.\n\n```yaml\nlearn: draught\n```'),
  },
  'keys-as-text': {
    severity: 'warning',
    explanation:
      "Some lines look like a card's keys but are not read as keys: they have no `yaml` fence of three backticks, an exporter has put backslashes before the fence, or they stand before the first card and are no front matter.",
    example: inCards('```\nlearn: draught\n```'),
  },
  'title-as-text': {
    severity: 'warning',
    explanation:
      'A line looks like a title, but it is text and not a new card: its `##` has no plain space after it, has an invisible character or a backslash before it, or is typed in wide characters.',
    example: inCards('##The desk'),
  },
  'note-as-text': {
    severity: 'warning',
    explanation:
      "Only `<!-- -->` hides a note from players. Obsidian's `%%` does not, and nor does a comment whose hyphens a word processor has turned into a dash.",
    example: inCards('A door stands open. %% The butler did it. %%'),
  },
  'unclosed-mention': {
    severity: 'warning',
    explanation:
      'A `[[` has no `]]`, so players would read the name as you typed it. For plain brackets, write `\\[[`.',
    example: inCards('Go back to [[The hall].'),
  },
  'empty-title': {
    severity: 'warning',
    explanation:
      'A `##` with nothing after it starts a card with no title. Word and Google Docs export a blank line in the style of a heading this way. Remove the line, or write the title.',
    example: inCards('##\n\nIt is dark.'),
  },
  'escaped-mention': {
    severity: 'warning',
    explanation:
      'An exporter has put backslashes round a mention, so players would read the name in brackets and not its number. Remove them.',
    example: inCards('Go back to \\[\\[The hall\\]\\].'),
  },
  'markup-as-text': {
    severity: 'warning',
    explanation:
      'Markup that Casewright does not know, such as a footnote, a highlight or most HTML, would reach players as it is typed. Say it in [the Markdown that cards take](guide/text.md). If players should see it, put a backslash before it.',
    example: inCards('It smells of size.[^1]'),
  },
  'typed-number': {
    severity: 'warning',
    explanation:
      "A card's number is typed into a text, and will be wrong once a card is added before that one. A mention shows the same number, and stays right.",
    example: inCards('Go back to card 1.1.'),
  },
  'missing-language': {
    severity: 'warning',
    explanation:
      'A text is in a script that runs from right to left, and the case names no `language`. Its lines would be laid out from the left, with punctuation and Latin words in the wrong places.',
    example: inCards('על הפתק כתוב משהו.'),
  },
  'dropped-link': {
    severity: 'warning',
    explanation:
      'Only links to `https://`, `http://` and `mailto:` addresses are kept; of any other, just the words remain. To point at a card, mention it with `[[ ]]`.',
    example: inCards('See [the desk](desk.md).'),
  },
} satisfies SourceEntries;
