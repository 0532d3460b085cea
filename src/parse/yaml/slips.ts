// Finds the slips in YAML that does not parse. A parser's error often points far from the cause, so each
// value is tried on its own. A bad one is reported and masked, keeping every offset, so the rest can be read.
import { type Findings, quote, shorten } from '../findings.js';
import { type Place, textAt } from '../source.js';
import { hasTabs, isFenced } from './layout.js';
import { type Leaf, leavesOf } from './leaves.js';

/** The masks are Unicode's noncharacters, which no text holds. */
export const BROKEN_MARK = '\ufdd0';
const MASKS = ['\ufdd1', '\ufdd2', '\ufdd3'];
const MASKED = ['[', '"', "'"];

const STARTS_WITH_MENTION = /^\[\[[^[\]]+\]\]/;
const CONDITION_KEY = /^(?:requires|if|evidence|endsWhen|never|sometimes)$/i;
const MOST_SLIPS = 50;

export function unmask(text: string): string {
  return text.replace(/[\ufdd1-\ufdd3]/g, (mask) => MASKED[MASKS.indexOf(mask)] ?? mask);
}

export function inQuotes(text: string): string {
  return JSON.stringify(text.replace(/\s+/g, (gap) => (gap.includes('\n') ? ' ' : gap)));
}

export function mendSlips(
  at: Place,
  text: string,
  findings: Findings,
  isSound: (yaml: string) => boolean,
): { text: string; incomplete: boolean } | undefined {
  if (hasTabs(at, text, findings) || isFenced(at, text, findings)) return undefined;
  let [mended, done, slips, incomplete] = ['', 0, 0, false];
  for (const leaf of leavesOf(text)) {
    const typed = text.slice(leaf.start, leaf.end);
    if (!leaf.stray && (/^\w[^:]*$/.test(typed) || isSound(alone(typed, leaf)))) continue;
    let mask = maskOpening(typed, leaf);
    if (leaf.stray || mask === typed || !isSound(alone(mask, leaf))) {
      if (++slips > MOST_SLIPS) return undefined;
      const place = at.source.place(at.start + leaf.start, at.start + leaf.end);
      if (leaf.stray) reportStray(place, findings);
      else if (endsOnFirstLine(typed, leaf, isSound)) {
        // Either line may be the one out of place, so what belongs to what is no longer known.
        reportIndented(place, findings);
        return undefined;
      } else reportValue(place, leaf, findings);
      findings.skip(place);
      incomplete ||= leaf.stray || typed.includes('\n');
      mask = (leaf.stray ? ' ' : BROKEN_MARK) + typed.slice(1).replace(/[^\n]/g, ' ');
    }
    mended += text.slice(done, leaf.start) + mask;
    done = leaf.end;
  }
  return { text: mended + text.slice(done), incomplete };
}

function alone(value: string, leaf: Leaf): string {
  return `${' '.repeat(leaf.indent)}key: ${value}\n`;
}

/** `[[Ada]] lied` and `"a" or "b"` are not YAML, but can only mean the text as typed. */
function maskOpening(typed: string, leaf: Leaf): string {
  const isCondition =
    CONDITION_KEY.test(leaf.key ?? '') && /^(?:"[^"\n]+"|'[^'\n]+') +(?:and|or) /.test(typed);
  if (!isCondition && !STARTS_WITH_MENTION.test(typed)) return typed;
  return MASKS[MASKED.indexOf(typed.charAt(0))] + typed.slice(1);
}

function reportStray(at: Place, findings: Findings): void {
  const line = at.source.place(at.start, at.source.lineAt(at.start).end);
  const [, key, value] = /^([\w-]+) *[:=：] *(.+)$/.exec(textAt(line)) ?? [];
  const [, item] = /^[-–•*] *(.+)$/.exec(textAt(line)) ?? [];
  const text = key ? `${key}: ${value}` : item && `- ${item}`;
  const rule = key
    ? 'A key needs a colon and then a space'
    : 'An item of a list needs a plain dash and then a space';
  findings.report(
    'bad-yaml',
    line,
    `${quote(textAt(line))} is neither "key: value" nor an item of a list.`,
    text
      ? { hint: `${rule}: ${shorten(text)}`, fix: { text } }
      : { hint: 'Put a colon after the key. If the line continues a text, indent it further than its key.' },
  );
}

function endsOnFirstLine(typed: string, leaf: Leaf, isSound: (yaml: string) => boolean): boolean {
  const first = typed.slice(0, typed.indexOf('\n'));
  return typed.includes('\n') && !/^[|>]/.test(first) && isSound(alone(first, leaf));
}

function reportIndented(at: Place, findings: Findings): void {
  const typed = textAt(at);
  const later = typed.split('\n').slice(1);
  const culprit = later.find((one) => /:(?: |$)/.test(one)) ?? later.find((one) => one !== '') ?? '';
  const start = at.start + typed.indexOf(`\n${culprit}`) + 1;
  const place = at.source.place(start + culprit.search(/\S|$/), start + culprit.length);
  findings.report('bad-yaml', place, 'This line is indented as if it continued the value above it.', {
    hint: 'If it is a key, line it up with the keys beside it, the one above too. If it is text, put the whole text in quotes.',
  });
}

function reportValue(at: Place, leaf: Leaf, findings: Findings): void {
  const typed = textAt(at);
  const [first = '', ...later] = typed.split('\n');
  const line = at.source.place(at.start, at.start + first.length);
  if (/^\* /.test(first) && later.length > 0) {
    findings.report('bad-yaml', line, 'The items of a list start with a dash, not with "*".', {
      hint: 'Write "- " before each of them.',
      fix: { title: 'Use dashes', at, text: typed.replace(/^( *)\* /gm, '$1- ') },
    });
  } else if (/^[!&]|^\*[^\s*]+$/.test(first)) reportFeature(line, leaf.key, findings);
  else if (/^[[{]/.test(first) && !STARTS_WITH_MENTION.test(first)) reportBrackets(line, leaf, findings);
  else if (/^["']/.test(first) && !first.includes(first.charAt(0), 1)) {
    findings.report('bad-yaml', line, 'This quote is never closed.', {
      hint: `End the text with a straight ${first.charAt(0)}, and indent any further lines of it.`,
    });
  } else if (/^[|>][-+\d]*$/.test(first)) {
    findings.report('bad-yaml', line, `The lines under "${first}" are not all indented alike.`, {
      hint: 'Indent each of them by the same amount, and further than their key.',
    });
  } else reportUnquoted(at, leaf, findings);
}

function reportBrackets(at: Place, leaf: Leaf, findings: Findings): void {
  const typed = textAt(at);
  if (/[[{,] *[!&*]/.test(typed)) {
    reportFeature(at.source.place(at.start + typed.search(/[!&*]/), at.end), leaf.key, findings);
    return;
  }
  const closer = typed.startsWith('[') ? ']' : '}';
  const isClosed = typed.includes(closer);
  const message = isClosed
    ? `YAML cannot read what starts with this "${typed.charAt(0)}".`
    : `This "${typed.charAt(0)}" is never closed with "${closer}".`;
  findings.report('bad-yaml', at, message, {
    hint: `Put commas between the items and end with "${closer}". If this is text, put all of it in quotes.`,
  });
}

function reportUnquoted(at: Place, leaf: Leaf, findings: Findings): void {
  const typed = textAt(at);
  if (/^(?:gain|discs|start|else)$/i.test(leaf.key ?? '') && /^\w+: /.test(typed)) {
    findings.report('bad-yaml', at, 'Two keys cannot stand on one line.', {
      hint: `Put ${quote(typed)} on a line of its own, indented, or inside { }.`,
      fix: { text: `{ ${typed} }` },
    });
    return;
  }
  const hasBackslash = /^".*\\.*"$/s.test(typed);
  const text = inQuotes(hasBackslash || /^(?:“.*”|'.*')$/s.test(typed) ? typed.slice(1, -1) : typed);
  let cause = 'YAML takes the colon in this text for the start of another value.';
  if (hasBackslash) cause = 'Between double quotes, YAML gives a backslash a meaning of its own.';
  else if (/^["']/.test(typed)) cause = 'YAML ends this text at its second quote, but more follows.';
  else if (/^[-*|>%@`?,\]}]/.test(typed))
    cause = `YAML gives "${typed.charAt(0)}" a meaning at the start of a value.`;
  findings.report('needs-quotes', at, cause, {
    hint: `Put the whole text in straight quotes: ${shorten(text)}`,
    fix: { title: 'Put the text in quotes', text },
  });
}

/** By the keys that a value stands under: on its own line, and on each less indented line above it. */
function isInCondition({ source, start }: Place, key: string | undefined): boolean {
  const line = source.lineAt(start);
  const before = source.text.slice(line.start, start);
  const keys = Array.from(before.matchAll(/([\w-]+):/g), ([, name = '']) => name);
  let indent = before.search(/[^ -]|$/);
  for (let above = line; indent > 0 && above.start > 0; ) {
    above = source.lineAt(above.start - 1);
    const [, lead, name = ''] = /^([ -]*)([\w-]+):/.exec(textAt(above)) ?? [];
    if (lead === undefined || lead.length >= indent) continue;
    keys.unshift(name);
    indent = lead.length;
  }
  const isUnder = (name: string) => keys[0]?.toLowerCase() === name;
  return !isUnder('data') && (isUnder('deductions') || CONDITION_KEY.test(key ?? keys.at(-1) ?? ''));
}

/** A tag, anchor or alias, which a designer seldom means. */
export function reportFeature(at: Place, key: string | undefined, findings: Findings): void {
  const typed = textAt(at);
  if (/^![^!]/.test(typed) && isInCondition(at, key)) {
    const sign = at.source.place(at.start, at.start + (typed.startsWith('! ') ? 2 : 1));
    findings.report('bad-condition', sign, 'A condition has no "!", and YAML takes it for a tag.', {
      hint: 'Write "not" instead.',
      fix: { text: 'not ' },
    });
    return;
  }
  const feature = typed.startsWith('!') ? 'a tag' : typed.startsWith('&') ? 'an anchor' : 'an alias';
  const message = `YAML takes "${typed.charAt(0)}" for ${feature}, and a case has no tags, anchors or aliases.`;
  findings.report('unsupported-yaml', at, message, {
    hint: 'Write the value out in full. If this is text, put it in quotes.',
  });
}
