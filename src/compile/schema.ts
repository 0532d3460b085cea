// Holds YAML to its schema. Keys are matched and values tidied by the schema's outline; ajv then judges the
// result, and its verdicts are put into a designer's words.
import type { ErrorObject } from 'ajv';
import { type Findings, quote, shorten } from '../parse/findings.js';
import { compatible, unwrap } from '../parse/names.js';
import { nearest } from '../parse/nearest.js';
import { textAt } from '../parse/source.js';
import { brokenAt, type Mapping, mappingAt, type Scalar, scalarAt, type Value } from '../parse/value.js';
import { addEntry } from '../parse/yaml-full.js';
import { inQuotes } from '../parse/yaml-slips.js';
import { cardValidator, caseValidator, packValidator, SHAPES, type Shape } from './generated/validators.js';
import { meantKey, reportMissingKey, reportUnknownKey, reportWrongValue } from './schema-messages.js';

const VALIDATORS = { card: cardValidator, case: caseValidator, pack: packValidator };
const LINK = /^\[\[[^[\]]+\]\]$/;

/**
 * In the result, keys are spelt as in the schema, one value is a list where a list is taken, and every
 * value is either what the schema expects or broken.
 */
export function conform(written: Mapping, document: keyof typeof SHAPES, findings: Findings): Mapping {
  const shape = SHAPES[document];
  const keys = tidy(written, shape, findings) as Mapping;
  const validate = VALIDATORS[document];
  if (!validate(toJson(keys, shape))) {
    for (const error of validate.errors ?? []) explain(error, { value: keys, shape }, findings);
  }
  return keys;
}

export function isNull(value: Value): boolean {
  return value.type === 'scalar' && value.plain && value.text === 'null';
}

function tidy(value: Value, shape: Shape, findings: Findings): Value {
  if (value.type === 'broken' || shape.type === 'any' || (shape.nullable && isNull(value))) return value;
  if (value.type === 'list' && LINK.test(textAt(value)))
    return tidy(scalarAt(value, textAt(value)), shape, findings);
  if (shape.type === 'list') {
    const items = (value.type === 'list' ? value.items : [value]).map((item) =>
      tidy(item, shape.items, findings),
    );
    return { type: 'list', source: value.source, start: value.start, end: value.end, items };
  }
  if (value.type === 'scalar') return tidyScalar(value, shape, findings);
  if (value.type !== 'mapping') return value;
  if (shape.type === 'keys') return tidyKeys(value, shape.keys, findings);
  if (shape.type !== 'named') return value;
  const named = mappingAt(value, value.incomplete);
  for (const [name, entry] of value.entries) {
    named.entries.set(name, { key: entry.key, value: tidy(entry.value, shape.values, findings) });
  }
  return named;
}

function tidyScalar(value: Scalar, shape: Shape, findings: Findings): Value {
  if (value.text.trim() === '') {
    findings.report('empty-value', value, 'This value is empty.', {
      hint: `Write ${shape.expects}, or remove the key.`,
    });
    return brokenAt(value);
  }
  if (shape.type !== 'token') {
    warnOfCutComment(value, findings);
    return value;
  }
  const text = compatible(unwrap(value.text).name);
  return scalarAt(value, shape.choices ? text.toLowerCase() : text, value.plain);
}

export function warnOfCutComment(value: Scalar, findings: Findings): void {
  const { source, start, end } = value;
  if (!value.plain || source.text[end] !== ' ') return;
  const whole = source.place(start, source.lineAt(end).end);
  const [, comment] = /^ +(#[^\s#].*)/.exec(source.text.slice(end, whole.end)) ?? [];
  if (comment === undefined) return;
  const text = inQuotes(textAt(whole));
  const at = source.place(whole.end - comment.length, whole.end);
  findings.report(
    'cut-comment',
    at,
    `YAML takes ${quote(comment)} for a comment, and cuts it from the text.`,
    {
      hint: `To keep it, put the text in quotes: ${shorten(text)}. If it is a comment, put a space after the "#".`,
      fix: { title: 'Put the text in quotes', at: whole, text },
    },
  );
}

function tidyKeys(written: Mapping, shapes: Record<string, Shape>, findings: Findings): Mapping {
  const keys = mappingAt(written, written.incomplete);
  for (const { key, value } of written.entries.values()) {
    let name = Object.hasOwn(shapes, key.text) ? key.text : spelt(key.text, Object.keys(shapes));
    if (name === undefined) {
      name = meantKey(key.text, Object.keys(shapes)) ?? nearest(key.text, Object.keys(shapes));
      reportUnknownKey(key, name, Object.keys(shapes), findings);
      // The guess may be wrong, so the value is not judged; but nothing is called missing because of it.
      findings.skip(value);
      keys.incomplete = true;
      if (name !== undefined && !written.entries.has(name))
        keys.entries.set(name, { key, value: brokenAt(value) });
      continue;
    }
    addEntry(keys, key, tidy(value, shapes[name] as Shape, findings), findings, name);
  }
  return keys;
}

/** The one of `names` that differs from the typed key only in letter case. */
export function spelt(typed: string, names: string[]): string | undefined {
  const lower = compatible(unwrap(typed).name).toLowerCase();
  return names.find((name) => name.toLowerCase() === lower);
}

/** What ajv sees. A list or mapping in the wrong place is `{}` or `[]`, whichever its schema refuses. */
function toJson(value: Value, shape: Shape): unknown {
  if (value.type === 'broken' || shape.type === 'any' || (shape.nullable && isNull(value))) return null;
  if (value.type === 'scalar') return value.text;
  if (value.type === 'list' && shape.type === 'list')
    return value.items.map((item) => toJson(item, shape.items));
  if (shape.type !== 'keys' && shape.type !== 'named') return {};
  if (value.type === 'list') return '';
  return Object.fromEntries(
    [...value.entries].map(([name, entry]) => [name, toJson(entry.value, shapeIn(shape, name))]),
  );
}

function shapeIn(shape: Shape, name: string): Shape {
  if (shape.type === 'keys') return shape.keys[name] ?? shape;
  if (shape.type === 'named') return shape.values;
  return shape.type === 'list' ? shape.items : shape;
}

/** A value in the tree, with its shape, the nearest key above it, and a way to put another in its place. */
interface Slot {
  value: Value;
  shape: Shape;
  key?: Scalar;
  replace?(other: Value): void;
}

function stepInto({ value: parent, shape, key }: Slot, pointer: string): Slot {
  const name = pointer.replaceAll('~1', '/').replaceAll('~0', '~');
  const inner = shapeIn(shape, name);
  if (parent.type === 'list') {
    const replace = (other: Value) => parent.items.splice(Number(name), 1, other);
    return { value: parent.items[Number(name)] as Value, shape: inner, key, replace };
  }
  const entry = parent.type === 'mapping' ? parent.entries.get(name) : undefined;
  if (!entry) return { value: brokenAt(parent), shape };
  return { ...entry, shape: inner, replace: (other) => Object.assign(entry, { value: other }) };
}

function explain(error: ErrorObject, root: Slot, findings: Findings): void {
  const { value, shape, key, replace } = error.instancePath.split('/').slice(1).reduce(stepInto, root);
  if (value.type === 'broken' || (shape.nullable && isNull(value))) return;
  if (error.keyword === 'required' && value.type === 'mapping') {
    if (!value.incomplete) reportMissingKey(value, String(error.params.missingProperty), key, findings);
    return;
  }
  reportWrongValue(value, shape, key?.text ?? '', findings);
  findings.skip(value);
  replace?.(brokenAt(value));
}
