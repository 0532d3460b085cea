// Holds YAML to its schema. Keys are matched and values tidied by the schema's outline; ajv then judges the
// result, and its verdicts are put into a designer's words.
import { type Findings, quote, shorten } from '../../parse/findings.js';
import { compatible, unwrap } from '../../parse/names.js';
import { nearest } from '../../parse/nearest.js';
import { textAt } from '../../parse/source.js';
import { addEntry } from '../../parse/yaml/full.js';
import { inQuotes } from '../../parse/yaml/slips.js';
import {
  brokenAt,
  isNull,
  type Mapping,
  mappingAt,
  type Scalar,
  scalarAt,
  type Value,
} from '../../parse/yaml/value.js';
import {
  cardValidator,
  caseValidator,
  frozenValidator,
  packValidator,
  SHAPES,
  type Shape,
} from '../generated/validators.js';
import { explainErrors, toJson } from './errors.js';
import { meantKey, reportSplitItem, reportUnknownKey } from './messages.js';

const VALIDATORS = { card: cardValidator, case: caseValidator, pack: packValidator, frozen: frozenValidator };
const LINK = /^\[\[[^[\]]+\]\]$/;

/**
 * In the result, keys are spelt as in the schema, one value is a list where a list is taken, and every
 * value is either what the schema expects or broken.
 */
export function conform(written: Mapping, document: keyof typeof SHAPES, findings: Findings): Mapping {
  const shape = SHAPES[document];
  const keys = tidy(written, shape, findings) as Mapping;
  const validate = VALIDATORS[document];
  if (!validate(toJson(keys, shape))) explainErrors(validate.errors ?? [], keys, shape, findings);
  return keys;
}

function tidy(value: Value, shape: Shape, findings: Findings): Value {
  if (value.type === 'broken' || shape.type === 'any' || (shape.nullable && isNull(value))) return value;
  if (value.type === 'list' && LINK.test(textAt(value)))
    return tidy(scalarAt(value, textAt(value)), shape, findings);
  if (shape.type === 'list') {
    const items = (value.type === 'list' ? value.items : [value]).map((item) =>
      tidy(item, shape.items, findings),
    );
    if (shape.items.type === 'keys' && shape.items.required) refuseSplitItems(items, findings);
    return { type: 'list', source: value.source, start: value.start, end: value.end, items };
  }
  if (value.type === 'scalar') return tidyScalar(value, shape, findings);
  if (value.type !== 'mapping') return value;
  if (shape.type === 'keys') return tidyKeys(value, shape.keys, findings);
  return shape.type === 'named' ? tidyNamed(value, shape.values, findings) : value;
}

function tidyNamed(written: Mapping, shape: Shape, findings: Findings): Mapping {
  const named = mappingAt(written, written.incomplete);
  let afterEmpty = false;
  for (const [name, { key, value }] of written.entries) {
    if (isEmpty(value) || (afterEmpty && value.type === 'scalar' && shape.type !== 'text')) {
      findings.skip(key);
      findings.skip(value);
      named.incomplete = afterEmpty = true;
    } else {
      named.entries.set(name, { key, value: tidy(value, shape, findings) });
      afterEmpty = false;
    }
  }
  return named;
}

/** The keys that follow an empty value are likely to be its own, and its error says to indent them. */
function isEmpty(value: Value): boolean {
  return value.type === 'broken' && value.empty === true;
}

function takesKeys(shape: Shape): boolean {
  const { type } = shape.type === 'list' ? shape.items : shape;
  return type === 'keys' || type === 'named' || type === 'any';
}

/** Two whole items share their required keys. Where they share none, a dash has cut one item in two. */
function refuseSplitItems(items: Value[], findings: Findings): void {
  let [above, isReported] = [undefined as Mapping | undefined, false];
  for (const item of items) {
    if (item.type !== 'mapping') continue;
    const [first] = item.entries.values();
    const isSplit = above !== undefined && ![...item.entries.keys()].some((key) => above?.entries.has(key));
    if (above && first && isSplit && (isReported || !(above.incomplete || item.incomplete))) {
      if (!isReported) reportSplitItem(first.key, findings);
      above.incomplete = item.incomplete = isReported = true;
    } else isReported = false;
    above = item;
  }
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
  let afterEmpty = false;
  for (const { key, value } of written.entries.values()) {
    let name = Object.hasOwn(shapes, key.text) ? key.text : spelt(key.text, Object.keys(shapes));
    if (name === undefined) {
      name = meantKey(key.text, Object.keys(shapes)) ?? nearest(key.text, Object.keys(shapes));
      afterEmpty ||= isEmpty(value) && name === undefined;
      if (!afterEmpty) reportUnknownKey(key, name, shapes, findings);
      findings.skip(key);
      // The guess may be wrong, so the value is not judged; but nothing is called missing because of it.
      findings.skip(value);
      keys.incomplete = true;
      if (name !== undefined && !written.entries.has(name))
        keys.entries.set(name, { key, value: brokenAt(value) });
      continue;
    }
    afterEmpty = isEmpty(value) && takesKeys(shapes[name] as Shape);
    addEntry(keys, key, tidy(value, shapes[name] as Shape, findings), findings, name);
  }
  return keys;
}

/** The one of `names` that differs from the typed key only in letter case. */
export function spelt(typed: string, names: string[]): string | undefined {
  const lower = compatible(unwrap(typed).name).toLowerCase();
  return names.find((name) => name.toLowerCase() === lower);
}
