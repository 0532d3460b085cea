// Text that is legal Markdown, but was surely meant as keys, a title or a note. Left alone, it would
// change the game or give it away without a word.
import type { Nodes } from 'mdast';
import type { Findings } from '../findings.js';
import { firstLineOf, type Place } from '../source.js';
import { offsetsOf, type Prose, placeOf, typedText } from './markdown.js';

const LOGIC = 'deck|cost|requires|essential|learn|gain|discard|take|choose|branches';
/** A story may well hold "Time: noon" or "Location: unknown", so these count in lower case only. */
const EVERYDAY = 'id|number|kind|location|time|open|front|frontImage|image|emotion';
const KEY = new RegExp(`^(?:[-*] +)?(?:${LOGIC}|${EVERYDAY}):`);
const KEY_IN_CODE = new RegExp(`^ *(?:${EVERYDAY}):`, 'm');
const LOGIC_IN_CODE = new RegExp(`^[ {]*"?(?:${LOGIC})"?:`, 'im');
/** Too few backticks, or the quotes and accents that lie next to them on a keyboard. */
const FALSE_FENCE = /^[`'´‘’"“”~]+ *ya?ml\b/i;
const ESCAPED_FENCE = /^(?:\\[`~]){3,} *ya?ml\b|^\\[`~]{3,} *ya?ml\b/i;
const ESCAPED_FRONT_MATTER = /^(?=.*\\)(?:\\?-){3}\\?\n+[\w-]+:/;
const FALSE_TITLE =
  /^(?:##(?=[^ \t#\n])|[＃#]＃|＃#|\\#\\?#(?= )|(?:\p{Cf}|[^\S\n ])+ *##(?!#))(?:\p{Cf}|[^\S\n])*/gmu;
export const INVISIBLE = /\p{Cf}/gu;
/** Word turns the hyphens of a comment into a dash, and Obsidian has comments of its own. */
const FALSE_COMMENT = /<!-?[–—]|(?<!\S)%%(?=[^%]+%%|$)/;

/** Where a block stands: in the notes above the cards, right under a title, or later in a card. */
export type Position = 'notes' | 'first' | 'later';

export function looksLikeKeys(text: string): boolean {
  return KEY.test(text);
}

export function warnOfLookalikes(node: Nodes, position: Position, prose: Prose, findings: Findings): void {
  const typed = typedText(node, prose);
  if (node.type === 'paragraph' && ESCAPED_FENCE.test(typed))
    warnOfBackslashes('fence', placeOf(node, prose), findings);
  else if (position === 'notes' && ESCAPED_FRONT_MATTER.test(prose.text.slice(offsetsOf(node).start)))
    warnOfBackslashes('front matter', placeOf(node, prose), findings);
  else if (position !== 'notes' && isKeys(node, typed, position)) {
    const message = 'This looks like the keys of the card, but players will read it as text.';
    findings.report('keys-as-text', firstLineOf(placeOf(node, prose)), message, {
      hint: 'Put the keys right under the title, with a line of ```yaml above them and a line of ``` below. Those are three backticks.',
    });
  }
  if (node.type === 'code') return;
  if (node.type === 'paragraph') warnOfFalseTitles(node, typed, prose, findings);
  const comment = position !== 'notes' && FALSE_COMMENT.exec(typed);
  if (comment) {
    const start = offsetsOf(node).start + comment.index;
    const at = prose.locate(start, start + comment[0].length);
    findings.report('note-as-text', at, 'This looks like a note to yourself, but players will read it.', {
      hint: 'Write a note between <!-- and -->, each with two plain hyphens.',
    });
  }
}

function warnOfBackslashes(before: string, at: Place, findings: Findings): void {
  const message = `There are backslashes before this ${before}, so its keys are not read as keys.`;
  findings.report('keys-as-text', firstLineOf(at), message, {
    hint: 'An exporter has put them there. Remove them here, on the closing line, and from the keys in between.',
  });
}

function warnOfFalseTitles(node: Nodes, typed: string, prose: Prose, findings: Findings): void {
  if (!/[#＃]/.test(typed)) return;
  for (const { 0: marks, index } of typed.matchAll(FALSE_TITLE)) {
    const start = offsetsOf(node).start + index;
    const at = prose.locate(start, start + marks.length);
    const cause = causeOfFalseTitle(marks) || ', because it does not begin with "## "';
    findings.report('title-as-text', at.source.lineAt(at.start), `This line starts no card${cause}.`, {
      hint: 'Write two plain # and one plain space before the title.',
      fix: { title: 'Make the line a title', at, text: '## ' },
    });
  }
}

/** Names what cannot be seen, or is easily overlooked. */
export function causeOfFalseTitle(marks: string): string {
  const [hidden] = marks.match(INVISIBLE) ?? [];
  const code = hidden?.codePointAt(0)?.toString(16).toUpperCase().padStart(4, '0');
  if (code) return `, because of an invisible character (U+${code}) beside its "##"`;
  return marks.includes('\\') ? ', because of the backslash before its "##"' : '';
}

function isKeys(node: Nodes, typed: string, position: Position): boolean {
  if (node.type === 'heading') return false;
  if (node.type !== 'code') return KEY.test(typed) || FALSE_FENCE.test(typed);
  // A fence such as ```text says that it is meant as it stands.
  if (position === 'later' && node.lang) return false;
  return KEY_IN_CODE.test(node.value) || LOGIC_IN_CODE.test(node.value);
}

/** For the first block of a file without front matter, headings and dividing lines aside. */
export function warnOfFalseDefaults(node: Nodes, prose: Prose, findings: Findings): void {
  const text = node.type === 'code' ? node.value : typedText(node, prose).replace(/^[–—+]+\n/, '');
  if (!KEY.test(text.replace(' = ', ': '))) return;
  if (findings.diagnostics.some((one) => one.code === 'keys-as-text' || one.severity === 'error')) return;
  const message = 'This looks like defaults for the cards below, but it is read as a note and does nothing.';
  findings.report('keys-as-text', firstLineOf(placeOf(node, prose)), message, {
    hint: 'Defaults stand at the very top of the file, between two lines of three hyphens (---).',
  });
}
