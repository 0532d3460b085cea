import type { Condition } from '../../model/bundle.js';
import { inInvestigation } from '../../model/cards.js';
import { ConditionSlip, parseCondition, type Syntax } from '../../parse/condition.js';
import { quote } from '../../parse/findings.js';
import { fold, unwrap } from '../../parse/names.js';
import { type Mapping, placeIn, type Scalar } from '../../parse/yaml/value.js';
import { type Named, placeOfName, type Reference, referenceIn } from '../names/names.js';
import { scalarsIn } from '../schema/fields.js';
import { aCard } from './card-rules.js';
import type { Context } from './context.js';

/** Stands in after an error, when the model is thrown away. */
export const NO_CONDITION: Condition = { all: [] };

export function readCondition(
  keys: Mapping,
  key: 'requires' | 'if' | 'evidence',
  context: Context,
): Condition | undefined {
  const all: Condition[] = [];
  for (const typed of scalarsIn(keys, key)) {
    const condition = readOne(typed, key === 'evidence', context);
    // In `[2 of (a, b)]` YAML splits one condition at its commas, and each piece would be a slip.
    if (!condition) return NO_CONDITION;
    all.push(condition);
  }
  return all.length > 1 ? { all } : all[0];
}

function readOne(typed: Scalar, isEvidence: boolean, context: Context): Condition | undefined {
  const { names, findings } = context;
  const { name: inner, offset } = unwrap(typed.text);
  const isName = (words: string) => names.has(words);
  const isLink = offset > 0 && typed.text.startsWith('[[');
  const syntax = isLink
    ? { name: { text: inner, start: 0, end: inner.length } }
    : parseCondition(inner, isName);
  const isTitle = /\s(?:and|or|not|of)\s/.test(inner) && names.byId.has(fold(inner));
  if (isTitle && (syntax instanceof ConditionSlip || !namesIn(syntax).every(isName))) {
    if (offset > 0) return readAtom(referenceIn(typed), context);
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
      return readAtom(referenceIn(typed, offset + part.name.start, offset + part.name.end), context);
    if ('all' in part) return { all: part.all.map(lower) };
    if ('any' in part) return { any: part.any.map(lower) };
    if ('of' in part) return { atLeast: part.atLeast, of: part.of.map(lower) };
    if (isEvidence) {
      findings.report(
        'bad-condition',
        typed,
        'Evidence cannot hold "not": it is what players have found out.',
        {
          hint: 'Let a card teach a fact that rules the thing out, and name that fact.',
        },
      );
    }
    return { not: lower(part.not) };
  };
  return lower(syntax);
}

function namesIn(syntax: Syntax): string[] {
  if ('name' in syntax) return [syntax.name.text];
  if ('not' in syntax) return namesIn(syntax.not);
  return ('all' in syntax ? syntax.all : 'any' in syntax ? syntax.any : syntax.of).flatMap(namesIn);
}

function readAtom(reference: Reference, context: Context): Condition {
  const named = context.names.find(reference, 'condition', ['fact', 'card']);
  if (!named) return NO_CONDITION;
  refuseOutsider(named, reference, context);
  return named.type === 'fact' ? { fact: named.id } : { card: named.id };
}

/** No effect or condition may name a card that takes no part in the investigation. */
export function refuseOutsider(named: Named, reference: Reference, { findings }: Context): void {
  if (named.type !== 'card' || named.card.doubtful || inInvestigation(named.card)) return;
  const message = `${quote(named.id)} is ${aCard(named.card.kind)}, which takes no part in the investigation.`;
  findings.report('wrong-target', placeOfName(reference), message, {
    hint: 'No effect or condition may name it. The rules bring it out by themselves.',
  });
}
