// A short cut for the Markdown that most cards are written in, which spares starting remark.
// It gives up at anything else. A property test holds it to remark's trees, offsets included.
import type { Heading, ListItem, Paragraph, PhrasingContent, RootContent } from 'mdast';
import type { Flavour } from './remark.js';

const GIVE_UP = Symbol('not plain');
const UNUSUAL = /[^\n -\uffff]| $|\ufeff|~~|^(?=.*[|:])[>|: -]+$/m;

/** A line that can only be text, since no block starts as it does. */
const WORDS = /(?:[^\s\d#>+=~`*_[<-]|\d+(?![\d.)])|\d+[.)]\S|\[\[|\*\*?[^\s*]|__?[^\s_])[^\n]*/.source;
const BLOCK_END = /(?=\n\n|\n?$)/.source;
const PARAGRAPH = new RegExp(`${WORDS}(?:\\n${WORDS})*${BLOCK_END}`, 'y');
const QUOTE = new RegExp(`> ${WORDS}(?:\\n> ${WORDS})*${BLOCK_END}`, 'y');
const ITEM = new RegExp(`- ${WORDS}(?:\\n  ${WORDS})*`, 'y');
const HEADING = /(#{1,6}) [^\s#](?:[^\n]*[^\n#])?(?=\n|$)/y;
const FENCE = /```(\w*)\n((?:[^\n`]*\n)+)```(?=\n|$)/y;
const RULE = /---(?=\n|$)/y;
const MARKUP = /\[\[[^[\]]*\]\](?![(:])|\*+|_+|\\\n(?:> | {2})?|[[\]\\`<]|&[#\w]+;|!\[/g;

export function parsePlainMarkdown(text: string, flavour: Flavour): RootContent[] | undefined {
  if (UNUSUAL.test(text)) return undefined;
  try {
    const nodes = readBlocks(text);
    return flavour === 'blocks' || nodes.every((node) => node.type === 'paragraph') ? nodes : undefined;
  } catch (thrown) {
    if (thrown === GIVE_UP) return undefined;
    throw thrown;
  }
}

/** Only offsets are ever read from a position. */
function between(start: number, end: number) {
  return { start: { line: 0, column: 0, offset: start }, end: { line: 0, column: 0, offset: end } };
}

function matchAt(pattern: RegExp, text: string, at: number): RegExpExecArray | null {
  pattern.lastIndex = at;
  return pattern.exec(text);
}

function readBlocks(text: string): RootContent[] {
  const nodes: RootContent[] = [];
  for (let at = 0; at < text.length; at++) {
    if (text[at] === '\n') continue;
    const node = readBlock(text, at);
    // A list goes on after a blank line.
    if (node.type === 'list' && nodes.at(-1)?.type === 'list') throw GIVE_UP;
    nodes.push(node);
    at = node.position?.end.offset ?? text.length;
  }
  return nodes;
}

function readBlock(text: string, at: number): RootContent {
  if (matchAt(PARAGRAPH, text, at)) return readParagraph(text, at, PARAGRAPH.lastIndex);
  const heading = matchAt(HEADING, text, at)?.[1];
  if (heading) {
    const [depth, end] = [heading.length as Heading['depth'], HEADING.lastIndex];
    return {
      type: 'heading',
      depth,
      children: readInlines(text, at + depth + 1, end),
      position: between(at, end),
    };
  }
  const [, lang, code] = matchAt(FENCE, text, at) ?? [];
  if (code)
    return {
      type: 'code',
      lang: lang || null,
      value: code.slice(0, -1),
      position: between(at, FENCE.lastIndex),
    };
  if (matchAt(RULE, text, at)) return { type: 'thematicBreak', position: between(at, at + 3) };
  if (matchAt(QUOTE, text, at)) {
    const end = QUOTE.lastIndex;
    return { type: 'blockquote', children: [readParagraph(text, at + 2, end)], position: between(at, end) };
  }
  return readList(text, at);
}

function readList(text: string, start: number): RootContent {
  const children: ListItem[] = [];
  let at = start;
  while (matchAt(ITEM, text, at)) {
    const end = ITEM.lastIndex;
    children.push({
      type: 'listItem',
      children: [readParagraph(text, at + 2, end)],
      position: between(at, end),
    });
    at = end + 1;
  }
  if (at < text.length && text[at] !== '\n') throw GIVE_UP;
  return { type: 'list', ordered: false, children, position: between(start, at - 1) };
}

function readParagraph(text: string, start: number, end: number): Paragraph {
  return { type: 'paragraph', children: readInlines(text, start, end), position: between(start, end) };
}

interface Opening {
  marks: string;
  start: number;
  outer: PhrasingContent[];
}

function readInlines(whole: string, base: number, end: number): PhrasingContent[] {
  const text = whole.slice(base, end);
  const open: Opening[] = [];
  let nodes: PhrasingContent[] = [];
  let done = 0;
  const addText = (to: number) => {
    // A line that goes on in a quote or list starts with a prefix, which is no part of the words.
    const typed = text.slice(done, to);
    const value = typed.includes('\n') ? typed.replace(/\n(?:> | {2})/g, '\n') : typed;
    const prefix = value.endsWith('\n') && !typed.endsWith('\n') ? 2 : 0;
    if (value !== '') nodes.push({ type: 'text', value, position: between(base + done, base + to - prefix) });
  };
  for (let found = matchAt(MARKUP, text, 0); found; found = matchAt(MARKUP, text, done)) {
    const { 0: marks, index } = found;
    addText(index);
    done = index + marks.length;
    if (marks.startsWith('[[') && !/\n[> ]/.test(marks)) {
      nodes.push({
        type: 'mention',
        value: marks.slice(2, -2),
        position: between(base + index, base + done),
      });
    } else if (marks.startsWith('\\\n'))
      nodes.push({ type: 'break', position: between(base + index, base + index + 2) });
    else if (!/^(?:\*\*?|__?)$/.test(marks)) throw GIVE_UP;
    else if (opensEmphasis(text.charAt(index - 1), text.charAt(done))) {
      open.push({ marks, start: index, outer: nodes });
      nodes = [];
    } else {
      const opening = open.pop();
      if (opening?.marks !== marks) throw GIVE_UP;
      const position = between(base + opening.start, base + done);
      opening.outer.push({ type: marks.length === 1 ? 'emphasis' : 'strong', children: nodes, position });
      nodes = opening.outer;
    }
  }
  if (open.length > 0) throw GIVE_UP;
  addText(text.length);
  return nodes;
}

/**
 * Markers lean towards the more word-like side. Between two signs, as in `*No.*,` they close what is open.
 * Where the sides are otherwise alike, CommonMark's rules are remark's job.
 */
function opensEmphasis(before: string, after: string): boolean {
  const [left, right] = [wordiness(before), wordiness(after)];
  if (left === right && left !== 1) throw GIVE_UP;
  return left < right;
}

function wordiness(character: string): number {
  if (character === '' || character === ' ' || character === '\n') return 0;
  if (/[!-)+-/:-@[-^{-}«»–—‘’“”„…]/.test(character)) return 1;
  if (/[\da-zA-ZÀ-ÖØ-öø-ɏΑ-Ωά-ωЀ-џ]/.test(character)) return 2;
  throw GIVE_UP;
}
