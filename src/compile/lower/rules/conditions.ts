import type { Condition } from '../../../model/bundle.js';
import { inInvestigation } from '../../../model/cards.js';
import { isComparison, partsOf } from '../../../model/conditions.js';
import { ConditionSlip, parseCondition } from '../../../parse/condition.js';
import type { Syntax } from '../../../parse/condition-syntax.js';
import { quote } from '../../../parse/findings.js';
import { LIMITS, reportLimit } from '../../../parse/limits.js';
import { fold, unwrap } from '../../../parse/names.js';
import type { Place } from '../../../parse/source.js';
import { type Mapping, placeIn, type Scalar } from '../../../parse/yaml/value.js';
import { type Named, placeOfName, type Reference, referenceIn } from '../../names/names.js';
import { placeOfKey, scalarsIn } from '../../schema/fields.js';
import { aCard } from '../cards/card-rules.js';
import type { Context } from '../context.js';
import { readComparison } from './comparisons.js';

/** Stands in after an error, when the model is thrown away. */
export const NO_CONDITION: Condition = { all: [] };

export function readCondition(
  keys: Mapping,
  key: string,
  context: Context,
  isEvidence = key === 'evidence',
): Condition | undefined {
  const all: Condition[] = [];
  const reading = { context, isEvidence, spelledOut: 0 };
  for (const typed of scalarsIn(keys, key)) {
    const condition = readOne(typed, reading);
    // In `[2 of (a, b)]` YAML splits one condition at its commas, and each piece would be a slip.
    if (!condition) return NO_CONDITION;
    all.push(condition);
  }
  if (reading.spelledOut <= LIMITS.spelledOut.most) return all.length > 1 ? { all } : all[0];
  reportLimit(context.findings, 'spelledOut', placeOfKey(keys, key));
  return NO_CONDITION;
}

/** Call it last. */
export function checkDeductions(context: Context): void {
  const { deductions, findings } = context;
  const mayHaveUses = findings.diagnostics.some((one) => one.severity === 'error');
  deductions.readTheRest((keys, key) => readCondition(keys, key, context, false), mayHaveUses);
}

interface Reading {
  context: Context;
  isEvidence: boolean;
  /** How many parts its deductions have brought in so far. */
  spelledOut: number;
}

function readOne(typed: Scalar, reading: Reading): Condition | undefined {
  const { context, isEvidence } = reading;
  const { names, findings } = context;
  const { name: inner, offset } = unwrap(typed.text);
  const isName = (words: string) => names.has(words);
  const isLink = offset > 0 && typed.text.startsWith('[[');
  const syntax = isLink
    ? { name: { text: inner, start: 0, end: inner.length } }
    : parseCondition(inner, isName);
  const isTitle = /\s(?:and|or|not|of)\s/.test(inner) && names.byId.has(fold(inner));
  if (isTitle && (syntax instanceof ConditionSlip || !namesIn(syntax).every(isName))) {
    if (offset > 0) return readAtom(referenceIn(typed), reading);
    const text = fold(inner);
    findings.report(
      'bad-condition',
      typed,
      `The name ${quote(inner)} holds a keyword, so it is read as a condition.`,
      {
        hint: `Write it with hyphens: ${text}`,
        fix: { text },
      },
    );
    return undefined;
  }
  if (syntax instanceof ConditionSlip) {
    const { code, at, message, hint, fix } = syntax;
    const place = placeIn(typed, offset + at.start, offset + at.end);
    findings.report(code, place, message, { hint, fix: fix === undefined ? undefined : { text: fix } });
    return undefined;
  }
  const lower = (part: Syntax): Condition => {
    if ('name' in part)
      return readAtom(referenceIn(typed, offset + part.name.start, offset + part.name.end), reading);
    if ('sign' in part) {
      if (!isEvidence) return readComparison(part, typed, offset, context) ?? NO_CONDITION;
      refuseInEvidence('a comparison', typed, context);
      return NO_CONDITION;
    }
    if ('all' in part) return { all: part.all.map(lower) };
    if ('any' in part) return { any: part.any.map(lower) };
    if ('of' in part) return { atLeast: part.atLeast, of: part.of.map(lower) };
    if (isEvidence) refuseInEvidence('"not"', typed, context);
    return { not: lower(part.not) };
  };
  return lower(syntax);
}

function namesIn(syntax: Syntax): string[] {
  if ('name' in syntax) return [syntax.name.text];
  if ('sign' in syntax) return [syntax.left.text];
  if ('not' in syntax) return namesIn(syntax.not);
  return ('all' in syntax ? syntax.all : 'any' in syntax ? syntax.any : syntax.of).flatMap(namesIn);
}

function refuseInEvidence(what: string, at: Place, { findings }: Context): void {
  findings.report('bad-condition', at, `Evidence cannot hold ${what}: it is what players have found out.`, {
    hint: 'Let a card teach a fact that rules the thing out, and name that fact.',
  });
}

function readAtom(reference: Reference, reading: Reading): Condition {
  const { context } = reading;
  const named = context.names.find(reference, 'condition', ['fact', 'card', 'deduction']);
  if (!named) return NO_CONDITION;
  if (named.type === 'deduction') return spellOut(named.id, placeOfName(reference), reading);
  refuseOutsider(named, reference, context);
  return named.type === 'fact' ? { fact: named.id } : { card: named.id };
}

function spellOut(id: string, at: Place, reading: Reading): Condition {
  const { context } = reading;
  const meaning = context.deductions.meaningOf(id, at, (keys, key) =>
    readCondition(keys, key, context, false),
  );
  if (!meaning || reading.spelledOut > LIMITS.spelledOut.most) return NO_CONDITION;
  const parts = everyPartOf(meaning);
  reading.spelledOut += parts.length;
  const unfit = reading.isEvidence ? parts.find((part) => 'not' in part || isComparison(part)) : undefined;
  if (unfit)
    refuseInEvidence(
      `${'not' in unfit ? '"not"' : 'a comparison'}, as the deduction ${quote(id)} does`,
      at,
      context,
    );
  return meaning;
}

function everyPartOf(condition: Condition): Condition[] {
  return [condition, ...partsOf(condition).flatMap(everyPartOf)];
}

/** No effect or condition may name a card that takes no part in the investigation. */
export function refuseOutsider(named: Named, reference: Reference, { findings }: Context): void {
  if (named.type !== 'card' || named.card.doubtful || inInvestigation(named.card)) return;
  const message = `${quote(unwrap(reference.text).name)} is ${aCard(named.card.kind)}, which takes no part in the investigation.`;
  findings.report('wrong-target', placeOfName(reference), message, {
    hint: 'No effect or condition may name it. The rules bring it out by themselves.',
  });
}
