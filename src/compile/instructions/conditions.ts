// Conditions in the players' words. One without `not` is a list of things to have ("mark 7 and
// Object C face up"). Any other becomes clauses, with each `not` pushed down to a single thing,
// because people misread the negation of an "and" or an "or".
import type { Condition, Inline } from '../../model/bundle.js';
import { indexOf } from '../../model/cards.js';
import { isComparison, partsOf } from '../../model/conditions.js';
import { sayInline, sayList } from '../../model/words.js';
import { comparisonClause, isLowerBound, oppositeOf, tokensHeld } from './comparisons.js';
import { cardName, markName, type Wording } from './naming.js';

export function lockOf(wording: Wording, condition: Condition): Inline[] {
  return needsClauses(condition)
    ? sayInline(wording.kase, 'onlyWhile', { condition: clauseOf(wording, condition) })
    : sayInline(wording.kase, 'needs', { things: things(wording, condition) });
}

/** Something that is true or false: "you have mark 7 and you do not have mark 2". */
export function clauseOf(wording: Wording, condition: Condition): Inline[] {
  return clause(wording, pushNotDown(condition, false));
}

/**
 * What a branch asks. A question with nothing but `not` in it is turned round, because "yes, I do not
 * have it" is hard to say. Its yes is then the branch's `else`.
 */
export function questionOf(wording: Wording, condition: Condition): { clause: Inline[]; isTurned: boolean } {
  const opposite = pushNotDown(condition, true);
  const isTurned = hasNot(pushNotDown(condition, false)) && !hasNot(opposite);
  return { clause: clauseOf(wording, isTurned ? opposite : condition), isTurned };
}

function hasNot(condition: Condition): boolean {
  return 'not' in condition || partsOf(condition).some(hasNot);
}

function needsClauses(condition: Condition): boolean {
  if (isComparison(condition)) return !isLowerBound(condition);
  return 'not' in condition || partsOf(condition).some(needsClauses);
}

function pushNotDown(condition: Condition, negated: boolean): Condition {
  if ('not' in condition) return pushNotDown(condition.not, !negated);
  if ('fact' in condition || 'card' in condition) return negated ? { not: condition } : condition;
  if (isComparison(condition)) return negated ? oppositeOf(condition) : condition;
  const parts = partsOf(condition).map((part) => pushNotDown(part, negated));
  if ('atLeast' in condition) {
    return { atLeast: negated ? parts.length - condition.atLeast + 1 : condition.atLeast, of: parts };
  }
  return 'all' in condition !== negated ? { all: parts } : { any: parts };
}

function things(wording: Wording, condition: Condition): Inline[] {
  const { kase } = wording;
  if ('fact' in condition) return markName(wording, condition.fact);
  if ('token' in condition) return tokensHeld(kase, condition);
  if ('card' in condition) {
    return sayInline(kase, 'faceUp', { card: cardName(kase, indexOf(kase).card(condition.card)) });
  }
  const parts = operands(wording, condition, things);
  if (!('atLeast' in condition)) return sayList(kase, parts, 'all' in condition ? 'and' : 'or');
  return sayInline(kase, 'atLeast', { count: condition.atLeast, parts: sayList(kase, parts, 'comma') });
}

function clause(wording: Wording, condition: Condition): Inline[] {
  const { kase } = wording;
  if (isComparison(condition)) return comparisonClause(kase, condition, false);
  if ('not' in condition && isComparison(condition.not)) return comparisonClause(kase, condition.not, true);
  if (!needsClauses(condition)) return sayInline(kase, 'have', { things: things(wording, condition) });
  if ('not' in condition) return sayInline(kase, 'haveNot', { things: things(wording, condition.not) });
  const parts = operands(wording, condition, clause);
  if (!('atLeast' in condition)) return sayList(kase, parts, 'all' in condition ? 'and' : 'or');
  return sayInline(kase, condition.atLeast === 1 ? 'oneTrue' : 'atLeastTrue', {
    count: condition.atLeast,
    parts: sayList(kase, parts, 'semicolon', 'semicolon'),
  });
}

/** Each part in words, bracketed if it has an "and" or an "or" of its own. */
function operands(wording: Wording, condition: Condition, write: typeof things): Inline[][] {
  return partsOf(condition).map((part) => {
    const text = write(wording, part);
    return 'all' in part || 'any' in part ? sayInline(wording.kase, 'bracketed', { text }) : text;
  });
}
