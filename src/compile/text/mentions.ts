// `[[name]]` and `[[name|words]]`, as players read them.
import type { Inline, Mention } from '../../model/bundle.js';
import { say } from '../../model/words.js';
import { offsetsOf, typedText } from '../../parse/markdown/markdown.js';
import type { MentionNode } from '../../parse/markdown/remark.js';
import { composed, fold } from '../../parse/names.js';
import { oneLine } from '../../parse/source.js';
import { nameOf } from '../load/paths.js';
import type { Reference } from '../names/names.js';
import type { Mentioned, Passage } from './passage.js';

/** What stands before and after the bar. In a table, Obsidian puts a backslash before it. */
export function splitMention({ value }: MentionNode): { name: string; words: string } {
  const bar = value.indexOf('|');
  if (bar < 0) return { name: value, words: '' };
  return { name: value.slice(0, bar).replace(/\\$/, ''), words: oneLine(composed(value.slice(bar + 1))) };
}

export function readMention(node: MentionNode, passage: Passage): Inline[] {
  const { context } = passage;
  const reference = referenceOf(node, passage);
  const named = context.names.find(reference, 'mention', ['card', 'deck', 'location']);
  if (!named) return [];
  passage.mentions.push({ named, reference });
  const mention = mentionOf(named, passage);
  const { words } = splitMention(node);
  if (words === '') return [mention];
  const [, marks = '', inner = words] = /^(\*\*?|__?)(.+)\1$/.exec(words) ?? [];
  const isKnownByName = mention.of === 'person' || mention.of === 'location';
  const worded = { ...mention, text: isKnownByName ? inner : `${inner} (${mention.text})` };
  return [marks === '' ? worded : { type: marks.length === 1 ? 'emphasis' : 'strong', children: [worded] }];
}

function referenceOf(node: MentionNode, passage: Passage): Reference {
  const { prose } = passage;
  const { name } = splitMention(node);
  const { start, end } = offsetsOf(node);
  // Where the name runs over a line end, the next line's indentation or `>` lies in between.
  const extra = name.includes('\n')
    ? (typedText(node, prose).split('|')[0] ?? '').replace(/\]\]$/, '').length - 2 - name.length
    : 0;
  const hash = name.lastIndexOf('#');
  const locate = (from: number, to: number) =>
    prose.locate(start + 3 + hash + from, Math.min(end, start + 3 + hash + to + extra));
  const text = name.slice(hash + 1);
  const id = hash < 0 ? undefined : cardUnder(name.slice(0, name.indexOf('#')), text, passage);
  return id === undefined ? { text, locate } : { text: id, locate: () => locate(0, text.length) };
}

/** Obsidian links to a card by its file and its title, whatever its id. No file means this one. */
function cardUnder(file: string, title: string, { context, path }: Passage): string | undefined {
  const stem = (other: string) => fold(nameOf(other).replace(/\.md$/i, ''));
  const [wantedFile, wantedTitle] = [stem(file || path), fold(title)];
  return context.drafts.find((draft) => fold(draft.title) === wantedTitle && stem(draft.path) === wantedFile)
    ?.id;
}

function mentionOf(named: Mentioned, { context, titleOf }: Passage): Mention {
  if (named.type === 'location')
    return { type: 'mention', of: 'location', text: titleOf?.(named) ?? named.title };
  if (named.type === 'deck') {
    const number = String(named.number);
    return { type: 'mention', of: 'deck', text: say(context, 'deck', { number }), number };
  }
  const { kind, title, number, label } = named.card;
  if (kind === 'person') return { type: 'mention', of: 'person', text: titleOf?.(named) ?? title, number };
  const text = label ? say(context, 'labelled', { kind: say(context, kind), label }) : number;
  return { type: 'mention', of: 'card', text, number };
}
