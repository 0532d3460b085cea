import type { Comparison, Condition, Sign } from './bundle.js';

export type Atom = { fact: string } | { card: string };

export function isComparison(condition: Condition): condition is Comparison {
  return 'sign' in condition;
}

export function compare(left: number, sign: Sign, right: number): boolean {
  return sign.includes(left < right ? '<' : left > right ? '>' : '=');
}

export function holds(condition: Condition, isTrue: (leaf: Atom | Comparison) => boolean): boolean {
  if ('fact' in condition || 'card' in condition || isComparison(condition)) return isTrue(condition);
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

export function comparisonsOf(condition: Condition): Comparison[] {
  return isComparison(condition) ? [condition] : partsOf(condition).flatMap(comparisonsOf);
}

/** The condition as a designer would write it. `hours` are those of its case. */
export function writeCondition(condition: Condition, hours: readonly string[]): string {
  const write = (part: Condition) => writeCondition(part, hours);
  const operand = (part: Condition) => ('all' in part || 'any' in part ? `(${write(part)})` : write(part));
  if ('fact' in condition) return condition.fact;
  if ('card' in condition) return condition.card;
  if ('token' in condition) return `${condition.token} ${condition.sign} ${condition.value}`;
  if ('hour' in condition) return `hour ${condition.sign} ${hours[condition.hour]}`;
  if ('not' in condition) return `not ${operand(condition.not)}`;
  if ('all' in condition) return condition.all.map(operand).join(' and ');
  if ('any' in condition) return condition.any.map(operand).join(' or ');
  return `${condition.atLeast} of (${condition.of.map(write).join(', ')})`;
}
