// The edits that give a thing a new name, and keep whatever was derived from the old one as it is.

import type { Definition } from '../../compile/names/symbols.js';
import { entriesIn } from '../../compile/schema/fields.js';
import { idFor } from '../../parse/names.js';
import { spanOf } from '../../parse/source.js';
import { inQuotes } from '../../parse/yaml/slips.js';
import { addCardKey, addKey, writtenCardAt, writtenFile } from '../add-key.js';
import type { Edit } from '../file-text.js';
import { referencesTo, type Thing } from './things.js';

type Texts = ReadonlyMap<string, string>;

export function editsFor(thing: Thing, newId: string, texts: Texts): Edit[] {
  const { definition } = thing;
  const spans = referencesTo(thing).flatMap((one) => (one.byNumber ? [] : one.span));
  // A fact is defined by its first `learn`, which is among its references.
  if (definition.explicit && definition.kind !== 'fact') spans.unshift(definition.span);
  return [
    ...spans.map((span) => ({ span, text: newId })),
    ...(definition.explicit ? [] : giveId(definition, newId, texts)),
    ...namesakesOf(thing).flatMap((card) => giveId(card, card.id, texts)),
    ...(definition.kind === 'location' ? keepTitle(definition, texts) : []),
  ];
}

function giveId({ span }: Definition, id: string, texts: Texts): Edit[] {
  const card = writtenCardAt(writtenFile(texts, span.file), span.line);
  return card ? [addCardKey(card, `id: ${id}`, 'first')] : [];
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

/** Players know a location without a `title` by its name. */
function keepTitle({ span, title = '' }: Definition, texts: Texts): Edit[] {
  const locations = entriesIn(writtenFile(texts, span.file).settings('case') ?? undefined, 'locations');
  const entry = locations.findLast(({ key }) => {
    const { line, column } = spanOf(key);
    return line < span.line || (line === span.line && column <= span.column);
  });
  if (entry?.value.type !== 'mapping' || entry.value.entries.has('title')) return [];
  const isPlain = /^\p{L}[\p{L}\p{M}\d '’.-]*$/u.test(title);
  return [addKey(entry.value, `title: ${isPlain ? title : inQuotes(title)}`, 'first')];
}
