import type { Span } from '../../diagnostics/diagnostic.js';
import { placeOf } from '../../parse/markdown/markdown.js';
import { fold } from '../../parse/names.js';
import { type Place, spanOf } from '../../parse/source.js';
import type { Mapping, Value } from '../../parse/yaml/value.js';
import type { KeyPath, Origins } from '../compiled.js';
import type { Draft } from './cards/drafts.js';
import type { Person } from './finale/accusation.js';

export function originsOf(settings: Mapping, drafts: Draft[], earlier: Person[]): Origins {
  const byId = new Map(drafts.map((draft) => [draft.id, draft]));
  const top = settings.entries.get('id')?.value ?? settings.source.lineAt(0);
  return {
    case: (...path) => spanOf(follow(settings, path) ?? top),
    card(id, ...path): Span {
      const draft = byId.get(id);
      if (!draft) return spanOf(earlier.find((person) => person.card.id === id)?.named.at ?? top);
      return spanOf((path[0] === 'text' ? textOf(draft) : follow(draft.keys, path)) ?? draft.written.title);
    },
  };
}

function follow(keys: Mapping, path: KeyPath): Place | undefined {
  let value: Value = keys;
  for (const step of path) {
    const next: Value | undefined = childOf(value, step);
    if (!next) break;
    value = next;
  }
  return value === keys ? undefined : value;
}

function childOf(value: Value, step: string | number): Value | undefined {
  if (value.type === 'list') return value.items[Number(step)];
  if (value.type !== 'mapping') return undefined;
  const named = value.entries.get(String(step));
  return (named ?? [...value.entries.values()].find(({ key }) => fold(key.text) === step))?.value;
}

function textOf({ written: { text } }: Draft): Place | undefined {
  const [first, last] = [text.nodes[0], text.nodes.at(-1)];
  return first && last && { ...placeOf(first, text), end: placeOf(last, text).end };
}
