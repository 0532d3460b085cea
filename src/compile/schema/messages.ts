import { type Advice, type Findings, listed, quote, shorten } from '../../parse/findings.js';
import { fold } from '../../parse/names.js';
import { didYouMean } from '../../parse/nearest.js';
import { firstLineOf, textAt } from '../../parse/source.js';
import { inQuotes } from '../../parse/yaml/slips.js';
import type { Mapping, Scalar, Value } from '../../parse/yaml/value.js';
import { SHAPES, type Shape } from '../generated/validators.js';
import { adviceOnValue } from './value-advice.js';

/** Words that designers reach for, by the key that they mean. */
const SYNONYMS: Record<string, string[]> = {
  requires: ['needs', 'need', 'lock', 'locked', 'condition', 'if'],
  pay: ['price', 'spend'],
  code: ['codes', 'password', 'address'],
  combine: ['pair', 'use'],
  expect: ['expectations', 'assert'],
  carry: ['keep', 'carried'],
  learn: ['fact', 'facts', 'set'],
  open: ['deal', 'unlock', 'unlocks'],
  take: ['reveal', 'draw', 'goto'],
  choose: ['choice', 'choices', 'options'],
  discard: ['remove'],
  kind: ['type'],
  cost: ['actions'],
  time: ['hour', 'hours'],
  front: ['caption'],
  image: ['picture'],
  title: ['name'],
  id: ['name'],
  ask: ['question'],
  if: ['when', 'requires', 'condition'],
  actions: ['budget'],
  hours: ['clock', 'time'],
  format: ['version'],
};

export function meantKey(typed: string, keys: string[]): string | undefined {
  const word = fold(typed);
  return keys.find((key) => SYNONYMS[key]?.includes(word));
}

export function reportUnknownKey(
  key: Scalar,
  meant: string | undefined,
  shapes: Record<string, Shape>,
  findings: Findings,
): void {
  findings.report(
    'unknown-key',
    key,
    `There is no key ${quote(key.text)} here.`,
    adviceOnKey(key, meant, shapes),
  );
}

function adviceOnKey(key: Scalar, meant: string | undefined, shapes: Record<string, Shape>): Advice {
  const keys = Object.keys(shapes);
  const word = fold(key.text);
  const isCard = keys.includes('kind');
  if (word === 'branches' && !isCard)
    return { hint: 'Branches do not nest. Join the conditions with "and" instead.' };
  if (word === 'pay' && keys.includes('lose'))
    return { hint: 'Only a card has a price. To take tokens away here, use "lose".' };
  if (word === 'then') return { hint: 'Write the effects beside "if", at the same indentation.' };
  if (isCard && word === 'title') return { hint: 'A card\'s title is its "## " heading.' };
  if (isCard && word === 'text') return { hint: "A card's text stands below its yaml block." };
  if (isCard && word === 'else') return { hint: 'It belongs in an item of "branches", beside its "if".' };
  const owners = meant === undefined ? keys.filter((name) => hasKey(shapes[name], word)) : [];
  if (owners.length > 0) return { hint: `It belongs under ${listed(owners.map(quote), 'or')}, indented.` };
  const home = meant === undefined && (isCard || keys.includes('format')) ? homeOf(key.text) : undefined;
  if (home) return { hint: `It belongs ${home}.` };
  const own = keys.includes('data') ? ' Keys of your own go under "data".' : '';
  return didYouMean(meant, `The keys here are ${listed(keys, 'and', keys.length)}.${own}`);
}

/** Where a key is at home that stands in the wrong kind of file. */
function homeOf(key: string): string | undefined {
  if (hasKey(SHAPES.case, key)) return 'in case.yaml';
  if (hasKey(SHAPES.pack, key)) return 'in pack.yaml';
  return hasKey(SHAPES.card, key) ? "in a card's yaml block" : undefined;
}

function hasKey(shape: Shape | undefined, name: string): boolean {
  if (shape?.type === 'list') return hasKey(shape.items, name);
  if (shape?.type === 'named') return hasKey(shape.values, name);
  return shape?.type === 'keys' && Object.hasOwn(shape.keys, name);
}

export function reportMissingKeys(
  mapping: Mapping,
  missing: string[],
  owner: Scalar | undefined,
  findings: Findings,
): void {
  const [first] = mapping.entries.values();
  const at = first?.key ?? firstLineOf(mapping);
  if (missing.includes('labyrinth')) {
    findings.report('bad-labyrinth', owner ?? at, 'The accusation has no labyrinth yet.', {
      hint: 'Run "casewright labyrinth --write" to make one.',
    });
  }
  const names = missing.filter((name) => name !== 'labyrinth');
  if (names.length === 0) return;
  const [noun, verb, lines] = names.length === 1 ? ['key', 'is', 'a line'] : ['keys', 'are', 'the lines'];
  const where = owner ? ` under ${quote(owner.text)}` : '';
  const examples = names.map((name) => `"${name}: ${name === 'format' ? '1' : '...'}"`);
  findings.report('missing-key', at, `The ${noun} ${listed(names.map(quote))} ${verb} missing${where}.`, {
    hint: `Add ${lines} ${listed(examples)}.`,
  });
}

export function reportSplitItem(key: Scalar, findings: Findings): void {
  const message = `The dash before ${quote(key.text)} starts a new item, which lacks the keys of the one above.`;
  findings.report('missing-key', key, message, {
    hint: 'If they belong together, put a space in place of this dash: only the first key of an item has one.',
  });
}

export function reportWrongValue(value: Value, shape: Shape, key: string, findings: Findings): void {
  const typed = textAt(value);
  const isText = shape.type === 'text' && shape.expects === 'text';
  if (isText && !typed.includes('\n') && (value.type === 'mapping' || typed.startsWith('['))) {
    const sign = /^[[{]/.test(typed) ? `"${typed.charAt(0)}"` : 'the colon';
    const text = inQuotes(typed);
    findings.report('needs-quotes', value, `Because of ${sign}, YAML does not read this as text.`, {
      hint: `Put the whole text in straight quotes: ${shorten(text)}`,
      fix: { title: 'Put the text in quotes', text },
    });
    return;
  }
  const message = `${quote(key)} takes ${shape.expects}, not ${describe(value)}.`;
  findings.report('bad-value', firstLineOf(value), message, adviceOnValue(value, shape, key));
}

function describe(value: Value): string {
  if (value.type === 'scalar') return quote(value.text);
  if (value.type === 'list') return value.items.length === 0 ? 'an empty list' : 'a list';
  return 'keys with values';
}
