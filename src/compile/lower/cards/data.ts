// `data` is the one key whose numbers and booleans are YAML's own: those of its core schema.
import type { Json } from '../../../model/bundle.js';
import { type Findings, quote } from '../../../parse/findings.js';
import { composed } from '../../../parse/names.js';
import { type Mapping, type Scalar, shownText, type Value } from '../../../parse/yaml/value.js';
import { valueIn } from '../../schema/fields.js';
import { warnOfCutComment } from '../../schema/schema.js';

const NUMBER = /^(?:[-+]?(?:\.\d+|\d+(?:\.\d*)?)(?:[eE][-+]?\d+)?|0o[0-7]+|0x[\da-fA-F]+)$/;
const NOT_FINITE = /^(?:[-+]?\.(?:inf|Inf|INF)|\.(?:nan|NaN|NAN))$/;

export function readData(keys: Mapping, findings: Findings): Json | undefined {
  const value = valueIn(keys, 'data');
  return value && toJson(value, findings);
}

function toJson(value: Value, findings: Findings): Json {
  if (value.type === 'broken') return null;
  if (value.type === 'scalar') return value.plain ? plainToJson(value, findings) : composed(shownText(value));
  if (value.type === 'list') return value.items.map((item) => toJson(item, findings));
  return Object.fromEntries(
    [...value.entries].map(([name, entry]) => [composed(name), toJson(entry.value, findings)]),
  );
}

function plainToJson(scalar: Scalar, findings: Findings): Json {
  const { text } = scalar;
  if (/^(?:~|null|Null|NULL)$/.test(text)) return null;
  if (/^(?:true|True|TRUE|false|False|FALSE)$/.test(text)) return text.toLowerCase() === 'true';
  if (!NUMBER.test(text) && !NOT_FINITE.test(text)) {
    warnOfCutComment(scalar, findings);
    return composed(shownText(scalar));
  }
  const number = Number(text);
  if (/^[-+]?\d+$/.test(text) ? Number.isSafeInteger(number) : Number.isFinite(number)) return number || 0;
  findings.report('bad-value', scalar, `A bundle cannot hold the number ${quote(text)} exactly.`, {
    hint: 'Put it in quotes to keep it as text.',
    fix: { text: `"${text}"` },
  });
  return null;
}
