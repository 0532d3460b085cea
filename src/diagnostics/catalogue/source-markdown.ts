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
      "Some lines look like a card's keys but are not read as keys: they have no `yaml` fence of three backticks, or they stand before the first card and are no front matter.",
    example: inCards('```\nlearn: draught\n```'),
  },
  'title-as-text': {
    severity: 'warning',
    explanation:
      'A line looks like a title, but it is text and not a new card: its `##` has no plain space after it, is escaped, or is typed in wide characters.',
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
  'dropped-link': {
    severity: 'warning',
    explanation:
      'Only links to `https://`, `http://` and `mailto:` addresses are kept; of any other, just the words remain. To point at a card, mention it with `[[ ]]`.',
    example: inCards('See [the desk](desk.md).'),
  },
} satisfies SourceEntries;
