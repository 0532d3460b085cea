// Adds to YAML in the style in which it is written, without touching what is there.
import { SourceFile } from '../compile/load/files.js';
import type { WrittenCard } from '../parse/markdown/card-file.js';
import { type Place, spanOf, textAt } from '../parse/source.js';
import type { Mapping, Value } from '../parse/yaml/value.js';
import { isNull } from '../parse/yaml/value.js';
import { type Edit, pointAt } from './file-text.js';

/** A file of a compilation with the places of its keys, from its text in `Compiled.texts`. */
export function writtenFile(texts: ReadonlyMap<string, string>, file: string): SourceFile {
  return new SourceFile(file, file, texts.get(file) ?? '');
}

/** The card that holds a line. */
export function writtenCardAt(file: SourceFile, line: number): WrittenCard | undefined {
  return file.cards().cards.findLast((card) => spanOf(card.extent).line <= line);
}

/** Adds an entry such as `id: cellar` to a card, with a yaml block if it has none. */
export function addCardKey({ title, keys }: WrittenCard, entry: string, where: 'first' | 'last'): Edit {
  if (keys.start > title.start) return addKey(keys, entry, where);
  return insertAtLineEnd(title, `\n\n\`\`\`yaml\n${entry}\n\`\`\``);
}

export function addKey(keys: Mapping, entry: string, where: 'first' | 'last'): Edit {
  if (textAt(keys).startsWith('{')) {
    const separator = keys.entries.size > 0 ? ',' : ' ';
    const space = /^\{\s/.test(textAt(keys)) ? ' ' : '';
    return insertAt(keys, keys.start + 1, `${space}${entry}${separator}${space ? '' : ' '}`);
  }
  const indent = indentAt(keys);
  if (where === 'first' || keys.entries.size === 0) return insertAt(keys, keys.start, `${entry}\n${indent}`);
  return insertAtLineEnd(keys, `\n${indent}${entry}`);
}

/** Adds a word to a key that takes a list, where one value alone or `null` may stand so far. */
export function addItem(list: Value, word: string): Edit {
  const typed = textAt(list);
  const replaceWith = (text: string) => ({ span: spanOf(list), text });
  if (isNull(list) || /^\[\s*\]$/.test(typed)) return replaceWith(word);
  if (typed.startsWith('-')) return insertAtLineEnd(list, `\n${indentAt(list)}- ${word}`);
  const last = list.type === 'list' ? list.items.at(-1) : undefined;
  if (last && last.end < list.end) return insertAt(list, last.end, `, ${word}`);
  return replaceWith(`[${typed}, ${word}]`);
}

function indentAt(place: Place): string {
  return ' '.repeat(spanOf(place).column - 1);
}

function insertAt({ source }: Place, offset: number, text: string): Edit {
  return { span: spanOf(source.place(offset, offset)), text };
}

/** After any comment or trailing spaces on the place's last line. */
function insertAtLineEnd(place: Place, text: string): Edit {
  const { file, endLine } = spanOf(place);
  const line = place.source.typed.split('\n')[endLine - 1] ?? '';
  return { span: pointAt(file, endLine, line.length + 1), text };
}
