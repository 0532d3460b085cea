// What a text would show to players although its writer cannot have meant them to see it so.
import type { Html, Nodes, Text, ThematicBreak } from 'mdast';
import type { Code } from '../../diagnostics/catalogue/index.js';
import { type Advice, quote } from '../../parse/findings.js';
import { offsetsOf, placeOf, typedText } from '../../parse/markdown/markdown.js';
import { fold } from '../../parse/names.js';
import type { Passage } from './passage.js';

const FOOTNOTE = {
  what: 'a footnote',
  hint: 'Cards have no footnotes. Put its words into the text, or between <!-- and --> if they are a note to yourself.',
};

/** Each is sought in the text as typed, where a backslash says that the sign is meant. */
const MARKUP = [
  { pattern: /(?<!\\)(?:\[\^[^\s[\]]+\]|\^\[[^[\]]+\])/, ...FOOTNOTE },
  {
    pattern: /(?<![\\=\w])==[^\s=](?:[^=\n]*[^\s=])?==(?!=)/,
    what: 'a highlight',
    hint: 'Use **bold** or *italics*.',
  },
  {
    pattern: /(?<=\s|^)\^[a-z\d]{6}$/,
    what: "Obsidian's anchor for a paragraph",
    hint: 'Remove it, and link to the card.',
  },
  {
    pattern: /^:::+.*/m,
    what: "pandoc's fence for a block",
    hint: 'Remove it. To set a text off, quote it with ">".',
  },
  { pattern: /^\[toc\]$/i, what: "Typora's mark for a table of contents", hint: 'Remove it.' },
  {
    pattern: /\|[ :]*-{3,}[ :]*\||^\+[-=:]{3,}\+/m,
    what: 'part of a table that could not be read',
    hint: 'A table has a row of headings, and under it a line such as | --- | --- | with just as many cells.',
  },
  {
    pattern: /(?<!\\)!\[[^[\]]*\](?:\(|\[[^[\]]*\])/,
    what: 'a picture that could not be read',
    hint: 'Write ![a description](path), or define its label.',
  },
  {
    pattern: /(?<![\\~])~~[^\s~][^~]*~~/,
    what: 'struck-out text that could not be read',
    hint: 'Leave no space or punctuation just inside the two "~~".',
  },
  {
    pattern: /(?<![\\*])\*\*(?:[^\s*][^*]*[^*\\]|[^*]+[^\s*\\])\*\*(?!\*)/,
    what: 'bold text that could not be read',
    hint: 'Put any space or punctuation at its ends outside the "**".',
  },
];

/** Most texts hold none of the signs that any of these faults needs. */
const SUSPECT = /[[^=|+~*\d\u0590-\u08ff\ufb1d-\ufefc]|:::/;

export function warnOfLeftovers(node: Text, passage: Passage): void {
  if (!SUSPECT.test(node.value)) return;
  const typed = typedText(node, passage.prose);
  const report: Report = (code, found, message, advice) => {
    const start = offsetsOf(node).start + found.index;
    passage.context.findings.report(
      code,
      passage.prose.locate(start, start + found[0].length),
      message,
      advice,
    );
  };
  for (const { pattern, what, hint } of MARKUP) {
    // A callout's mark and pandoc's attributes are in what was typed, but no longer in the value.
    const found = pattern.test(node.value) && pattern.exec(typed);
    if (found)
      report('markup-as-text', found, `${quote(found[0])} is ${what}, and players will read it as typed.`, {
        hint,
      });
  }
  if (node.value.includes('[[')) warnOfBrackets(typed, passage, report);
  warnOfNumbers(typed, passage, report);
  warnOfDirection(typed, passage, report);
}

type Report = (code: Code, found: RegExpExecArray, message: string, advice: Advice) => void;

function warnOfBrackets(typed: string, { context }: Passage, report: Report): void {
  for (const found of typed.matchAll(/\\\[\\\[([^[\]\n]{1,200}?)\\?\]\\?\]/g)) {
    const inner = (found[1] ?? '').replace(/\\(?=\W|_)/g, '');
    const [name = ''] = inner.split('|');
    const isName = context.names.byId.has(fold(name)) || context.names.decks.has(Number(name));
    if (!isName && !context.names.titles.has(fold(name))) continue;
    report('escaped-mention', found, `Backslashes keep this from being a mention of ${quote(name)}.`, {
      hint: 'An exporter has put them there. Remove them. For plain brackets, one before the first is enough.',
      fix: { title: 'Remove the backslashes', text: `[[${inner}]]` },
    });
  }
  const open = /(?<!\\)\[\[[^[\]\n]{0,40}\]?/.exec(typed);
  if (!open) return;
  report(
    'unclosed-mention',
    open,
    'This "[[" is not closed with "]]", so players will read it as it stands.',
    {
      hint: 'Close the mention. For plain brackets, write \\[[.',
    },
  );
}

/** `3.2` alone may be a time, a price or a length, so a word before it, or brackets, must point at a card. */
const CARD_NUMBER =
  /(?<=(?:\b(?:cards?|clues?|read|see|turn (?:to|over)|go (?:back )?to|[kc]art[eaęy][ns]?|hinweis|indi[cz][ei]o?|pista) |\((?=[\d.]+\))))\d+\.\d+(?![.,]?\d|%)|\b\d+-[AB]\d+\b/gi;

function warnOfNumbers(typed: string, { context }: Passage, report: Report): void {
  if (!/\d[.-][\dAB]/.test(typed) || context.names.numbersUnsure) return;
  for (const found of typed.matchAll(CARD_NUMBER)) {
    const card = context.drafts.find((draft) => draft.number === found[0]);
    if (!card || card.pin) continue;
    const mention = `[[${fold(card.title) === card.id && !/[[\]|/@#=<>]/.test(card.title) ? card.title : card.id}]]`;
    report(
      'typed-number',
      found,
      `The number ${card.number} is typed in, and will be wrong when the cards move.`,
      {
        hint: `It is now ${quote(card.title)}. Write the mention ${mention}, which stays right.`,
        fix: { text: mention },
      },
    );
  }
}

function warnOfDirection(typed: string, { context }: Passage, report: Report): void {
  const found = context.language === undefined && /[\u05d0-\u05ea\u0620-\u06d3\u0710-\u07b1]{2,}/.exec(typed);
  if (!found || context.findings.diagnostics.some(({ code }) => code === 'missing-language')) return;
  const code = /[\u05d0-\u05ea]/.test(found[0]) ? 'he' : 'ar';
  report('missing-language', found, 'This text runs from right to left, but the case names no language.', {
    hint: `Add a line such as "language: ${code}" to case.yaml, so that it is laid out from the right. If it is only a quotation, name the language of the rest.`,
  });
}

export function warnOfFootnote(node: Nodes, { prose, context }: Passage): void {
  const message = `${quote(typedText(node, prose))} is ${FOOTNOTE.what}, whose text players will not see.`;
  context.findings.report('markup-as-text', placeOf(node, prose), message, { hint: FOOTNOTE.hint });
}

/** Pandoc's own tables have no bars: a line with a run of dashes for each column is all that marks them. */
export function warnOfColumns(node: ThematicBreak, { prose, context }: Passage): void {
  if (!/^-{3,}(?: +-{3,})+/.test(typedText(node, prose).trim())) return;
  const message = 'This looks like part of a table, but players will get a dividing line and no columns.';
  context.findings.report('markup-as-text', placeOf(node, prose), message, {
    hint: 'Put "|" between the cells, as "pandoc --to gfm" does. For a dividing line, write just "---".',
  });
}

const TAGS =
  'a abbr aside b big blockquote center cite code del details div em figcaption figure font h1 h2 h3 h4 h5 h6 hr i iframe ins kbd li mark ol p pre q ruby s script small span strike strong style sub summary sup svg table td th tr u ul video';

/** Other words in angle brackets, such as `<illegible>`, are the story's own. */
export function warnOfHtml(node: Html, { prose, context }: Passage): void {
  const name = /^<(\w+)/.exec(node.value)?.[1]?.toLowerCase() ?? '';
  if (!TAGS.split(' ').includes(name)) return;
  const message = `${quote(node.value)} is HTML, and players will read it as typed.`;
  context.findings.report('markup-as-text', placeOf(node, prose), message, {
    hint: 'Remove it, and any tag that closes it. If players should see it, put a backslash before the "<".',
  });
}
