// The edits that give a thing a new name, and keep whatever was derived from the old one as it is.

import type { Definition } from '../../compile/names/symbols.js';
import { entriesIn, scalarsIn, valueIn } from '../../compile/schema/fields.js';
import type { WrittenCard } from '../../parse/markdown/card-file.js';
import { idFor } from '../../parse/names.js';
import { spanOf, textAt } from '../../parse/source.js';
import { inQuotes } from '../../parse/yaml/slips.js';
import { addCardKey, addItem, addKey, writtenCardAt, writtenFile } from '../add-key.js';
import type { Edit } from '../file-text.js';
import { referencesTo, type Thing } from './things.js';

type Texts = ReadonlyMap<string, string>;

export function editsFor(thing: Thing, newId: string, texts: Texts): Edit[] {
  const { definition } = thing;
  const spans = referencesTo(thing).flatMap((one) => (one.byNumber ? [] : one.span));
  if (definition.explicit) spans.unshift(definition.span);
  // A fact's definition is among its references, and a carried one's is so in every case.
  const distinct = new Map(spans.map((span) => [`${span.file}:${span.line}:${span.column}`, span]));
  return [
    ...[...distinct.values()].map((span) => ({ span, text: newId })),
    ...(definition.kind === 'card' ? noteOldName(definition, newId, texts) : []),
    ...namesakesOf(thing).flatMap((card) => addKeys(cardAt(card, texts), [`id: ${card.id}`], 'first')),
    ...(definition.kind === 'location' ? keepTitle(definition, 'locations', texts) : []),
    ...(definition.kind === 'token' ? keepTitle(definition, 'tokens', texts) : []),
  ];
}

function cardAt({ span }: Definition, texts: Texts): WrittenCard | undefined {
  return writtenCardAt(writtenFile(texts, span.file), span.line);
}

/** As one edit, so that a card without a yaml block gets only one. */
function addKeys(card: WrittenCard | undefined, entries: string[], where: 'first' | 'last'): Edit[] {
  if (!card || entries.length === 0) return [];
  const indent = card.keys.start > card.title.start ? ' '.repeat(spanOf(card.keys).column - 1) : '';
  return [addCardKey(card, entries.join(textAt(card.keys).startsWith('{') ? ', ' : `\n${indent}`), where)];
}

/** Saved games and recorded plays go on naming the card by its old id, which `was` keeps for them. */
function noteOldName(definition: Definition, newId: string, texts: Texts): Edit[] {
  const card = cardAt(definition, texts);
  const was = valueIn(card?.keys, 'was');
  const entries = [
    ...(definition.explicit ? [] : [`id: ${newId}`]),
    ...(was ? [] : [`was: ${definition.id}`]),
  ];
  const added = addKeys(card, entries, definition.explicit ? 'last' : 'first');
  if (!was) return added;
  const regained = scalarsIn(card?.keys, 'was').find(({ text }) => idFor(text) === newId);
  return [...added, regained ? { span: spanOf(regained), text: definition.id } : addItem(was, definition.id)];
}

/** The cards that are `title-1`, `title-2`, ... because of this thing. Without it they would be counted anew. */
function namesakesOf({ definition, home }: Thing): Definition[] {
  if (definition.explicit && definition.kind === 'card') return [];
  const stem = definition.explicit ? definition.id : stemOf(definition);
  return home.definitions.filter(
    (one) =>
      one.kind === 'card' &&
      !one.explicit &&
      !one.earlier &&
      one.id !== definition.id &&
      stemOf(one) === stem,
  );
}

function stemOf(card: Definition): string {
  return idFor(card.title ?? '') ?? 'card';
}

/** Players know a location or token without a `title` by its name. */
function keepTitle({ span, title = '' }: Definition, key: string, texts: Texts): Edit[] {
  const entries = entriesIn(writtenFile(texts, span.file).settings('case') ?? undefined, key);
  const entry = entries.findLast((one) => {
    const { line, column } = spanOf(one.key);
    return line < span.line || (line === span.line && column <= span.column);
  });
  if (entry?.value.type !== 'mapping' || entry.value.entries.has('title')) return [];
  const isPlain = /^\p{L}[\p{L}\p{M}\d '’.-]*$/u.test(title);
  return [addKey(entry.value, `title: ${isPlain ? title : inQuotes(title)}`, 'first')];
}
