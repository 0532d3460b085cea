// Designers' text and file names may hold characters that a terminal would obey instead of showing.

const UNSAFE = /[\p{Cc}\p{Bidi_Control}\p{Zl}\p{Zp}]/gu;

/** Ordinary in right-to-left text, where spelling them out would only be noise. */
const DIRECTION_MARKS = '\u200e\u200f\u061c';

function hex(character: string): string {
  return character.charCodeAt(0).toString(16).padStart(4, '0');
}

/** Spells out control characters, as `<U+001B>`. Line breaks stay, and a tab becomes a space. */
export function forTerminal(text: string): string {
  return text.replace(UNSAFE, (character) => {
    if (character === '\n') return character;
    if (character === '\t') return ' ';
    return DIRECTION_MARKS.includes(character) ? '' : `<U+${hex(character).toUpperCase()}>`;
  });
}

/** As `forTerminal`, for text that must not start a line of its own. */
export function forOneLine(text: string): string {
  return forTerminal(text).replaceAll('\n', ' ');
}

/** One line that stays text in GitHub's Markdown, in a table too. */
export function forMarkdown(text: string): string {
  return forOneLine(text).replace(/[\\`*_[\]<>|~&$#!@]|:(?=\/\/)|(?<=www)\./gi, '\\$&');
}

/** JSON that is also safe to show in a terminal and to use as JavaScript source. */
export function safeJson(value: unknown, indent = 0): string {
  return JSON.stringify(value, null, indent).replace(UNSAFE, (character) =>
    character === '\n' ? character : `\\u${hex(character)}`,
  );
}
