import type { Case, Condition } from './bundle.js';

export type Atom = { fact: string } | { card: string };

export function holds(condition: Condition, isTrue: (atom: Atom) => boolean): boolean {
  if ('fact' in condition || 'card' in condition) return isTrue(condition);
  if ('not' in condition) return !holds(condition.not, isTrue);
  if ('all' in condition) return condition.all.every((part) => holds(part, isTrue));
  if ('any' in condition) return condition.any.some((part) => holds(part, isTrue));
  return condition.of.filter((part) => holds(part, isTrue)).length >= condition.atLeast;
}

export function partsOf(condition: Condition): Condition[] {
  if ('not' in condition) return [condition.not];
  if ('all' in condition) return condition.all;
  if ('any' in condition) return condition.any;
  return 'of' in condition ? condition.of : [];
}

/** Every fact and card that a condition names, in written order. */
export function atomsOf(condition: Condition): Atom[] {
  if ('fact' in condition || 'card' in condition) return [condition];
  return partsOf(condition).flatMap(atomsOf);
}

/** The condition as a designer would write it. */
export function writeCondition(condition: Condition): string {
  if ('fact' in condition) return condition.fact;
  if ('card' in condition) return condition.card;
  if ('not' in condition) return `not ${writeOperand(condition.not)}`;
  if ('all' in condition) return condition.all.map(writeOperand).join(' and ');
  if ('any' in condition) return condition.any.map(writeOperand).join(' or ');
  return `${condition.atLeast} of (${condition.of.map(writeCondition).join(', ')})`;
}

function writeOperand(condition: Condition): string {
  const text = writeCondition(condition);
  return 'all' in condition || 'any' in condition ? `(${text})` : text;
}

/** The evidence of each question, then that of the accusation. Together they are the solution. */
export function evidenceOf({ solution }: Case): Condition[] {
  const evidence = solution.answers.map((answer) => answer.evidence);
  return solution.accusation ? [...evidence, solution.accusation.evidence] : evidence;
}
