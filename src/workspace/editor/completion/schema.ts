// What the source schemas say about the keys at a place in the YAML.
import card from '../../../../schemas/card.schema.json' with { type: 'json' };
import kase from '../../../../schemas/case.schema.json' with { type: 'json' };
import look from '../../../../schemas/look.schema.json' with { type: 'json' };
import pack from '../../../../schemas/pack.schema.json' with { type: 'json' };
import values from '../../../../schemas/values.schema.json' with { type: 'json' };

/** `defaults` is the front matter of a card file. */
export type YamlKind = 'card' | 'defaults' | 'case' | 'pack';

interface Schema {
  $ref?: string;
  anyOf?: Schema[];
  items?: Schema;
  properties?: Record<string, Schema>;
  additionalProperties?: Schema | boolean;
  description?: string;
  enum?: string[];
}

/** A `$ref` without a file name points into the file that it stands in. */
interface Part {
  schema: Schema;
  file: string;
}

export interface Key {
  name: string;
  description: string;
}

const FILES = new Map<string, unknown>([
  ['card.schema.json', card],
  ['case.schema.json', kase],
  ['look.schema.json', look],
  ['pack.schema.json', pack],
  ['values.schema.json', values],
]);

/** The keys that may stand under `path`, which holds keys only: a list is the same as its items. */
export function keysAt(kind: YamlKind, path: string[]): Key[] {
  const keys = formsAt(kind, path).flatMap(({ schema }) => Object.entries(schema.properties ?? {}));
  return [...new Map(keys)].map(([name, { description = '' }]) => ({ name, description }));
}

/** The fixed words that the value at `path` may be. */
export function choicesAt(kind: YamlKind, path: string[]): string[] {
  return formsAt(kind, path).flatMap(({ schema }) => schema.enum ?? []);
}

/** `path` with its keys as the schema spells them, and `*` for the names that the designer chose. */
export function patternOf(kind: YamlKind, path: string[]): string[] {
  return path.map((typed, depth) => findKey(kind, path.slice(0, depth), typed)?.name ?? '*');
}

export function findKey(kind: YamlKind, path: string[], typed: string): Key | undefined {
  return keysAt(kind, path).find(({ name }) => isSameKey(name, typed));
}

function isSameKey(name: string, typed: string): boolean {
  return name.toLowerCase() === typed.toLowerCase();
}

function formsAt(kind: YamlKind, path: string[]): Part[] {
  const file = `${kind === 'defaults' ? 'card' : kind}.schema.json`;
  let forms = formsOf({ schema: FILES.get(file) as Schema, file });
  for (const key of path) forms = forms.flatMap((form) => childOf(form, key)).flatMap(formsOf);
  return forms;
}

function childOf({ schema, file }: Part, typed: string): Part[] {
  const named = Object.entries(schema.properties ?? {}).find(([name]) => isSameKey(name, typed));
  const child = named?.[1] ?? schema.additionalProperties;
  return typeof child === 'object' ? [{ schema: child, file }] : [];
}

/** Every form that a value may take, with references, alternatives and lists looked through. */
function formsOf({ schema, file }: Part): Part[] {
  if (schema.$ref) return formsOf(resolve(schema.$ref, file));
  const inner = schema.anyOf ?? (schema.items && [schema.items]);
  return inner ? inner.flatMap((one) => formsOf({ schema: one, file })) : [{ schema, file }];
}

function resolve(reference: string, from: string): Part {
  const [target, pointer = ''] = reference.split('#/');
  const file = target || from;
  let found = FILES.get(file);
  for (const step of pointer.split('/')) found = (found as Record<string, unknown>)[step];
  return { schema: found as Schema, file };
}
