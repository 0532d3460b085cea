// Shows values to ajv, and follows each of its errors back to the value as it was written.
import type { ErrorObject } from 'ajv';
import type { Findings } from '../../parse/findings.js';
import { brokenAt, isNull, type Mapping, type Scalar, type Value } from '../../parse/yaml/value.js';
import type { Shape } from '../generated/validators.js';
import { reportMissingKeys, reportWrongValue } from './messages.js';

/** What ajv sees. A list or mapping in the wrong place is `{}` or `[]`, whichever its schema refuses. */
export function toJson(value: Value, shape: Shape): unknown {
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

/** Reports the errors, and marks each value at fault as broken. */
export function explainErrors(errors: ErrorObject[], keys: Mapping, root: Shape, findings: Findings): void {
  const missing = new Map<Mapping, { owner: Scalar | undefined; names: string[] }>();
  for (const error of errors) {
    const steps = error.instancePath.split('/').slice(1);
    const { value, shape, key, replace } = steps.reduce<Slot>(stepInto, { value: keys, shape: root });
    if (value.type === 'broken' || (shape.nullable && isNull(value))) continue;
    if (error.keyword === 'required' && value.type === 'mapping') {
      const name = String(error.params.missingProperty);
      // It may have been written at the wrong indentation, and refused there.
      if (value.incomplete || findings.unread.includes(name)) continue;
      missing.set(value, { owner: key, names: [...(missing.get(value)?.names ?? []), name] });
      continue;
    }
    reportWrongValue(value, shape, key?.text ?? '', findings);
    findings.skip(value);
    replace?.(brokenAt(value));
  }
  for (const [mapping, { owner, names }] of missing) reportMissingKeys(mapping, names, owner, findings);
}
