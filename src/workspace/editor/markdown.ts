// A designer's words inside the Markdown that an editor renders.

/** Shows as typed: no emphasis, link, picture, HTML or icon comes of it. */
export function text(words: string): string {
  return words.replace(/\s+/g, ' ').replace(/[!-/:-@[-`{-~]/g, '\\$&');
}

/** For ids, conditions and moves, which are folded and so hold no backtick. */
export function code(words: string): string {
  return `\`${words}\``;
}

/** Markdown from `text`, `code` and asterisks, as it reads. */
export function plain(markdown: string): string {
  return markdown.replace(/\\(.)|[*`]/g, '$1');
}
