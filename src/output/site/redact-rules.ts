// A script and a condition, written back from their logic with names that mean nothing.
import type { Condition, Effects, Script, Target } from '../../model/bundle.js';
import { isComparison } from '../../model/conditions.js';
import { type Operation, operationsOn, type ScriptLogic, tokenOf } from '../../model/logic/index.js';

/** Gives a fact or location a name that means nothing. */
export type Rename = (name: string) => string;

export function scriptOf(script: ScriptLogic, rename: Rename): Omit<Script, 'instructions'> {
  function effectsOn(side?: Operation['side']): Effects {
    const effects: Effects = {};
    for (const operation of operationsOn(script, side))
      Object.assign(effects, effectOf(operation, effects, rename));
    return effects;
  }
  return {
    effects: effectsOn(),
    branches: script.branches.map((condition, index) => ({
      if: redactCondition(condition, rename),
      effects: effectsOn({ index, isElse: false }),
      else: effectsOn({ index, isElse: true }),
    })),
  };
}

function effectOf(operation: Operation, earlier: Effects, rename: Rename): Effects {
  const renamed = (one: Target): Target => ('location' in one ? { location: rename(one.location) } : one);
  switch (operation.op) {
    case 'learn':
      return { learn: operation.facts.map(rename) };
    case 'gain':
    case 'lose': {
      const { op, counter, amount } = operation;
      if (counter === 'discs') return { gain: { discs: amount } };
      const key = `${op}Tokens` as const;
      return { [key]: [...(earlier[key] ?? []), { token: tokenOf(counter), count: amount }] };
    }
    case 'discard':
    case 'open':
      return { [operation.op]: operation.piles.map(({ target }) => renamed(target)) };
    case 'take':
    case 'choose':
      return { [operation.op]: operation.cards };
  }
}

export function redactCondition(condition: Condition, rename: Rename): Condition {
  const part = (one: Condition) => redactCondition(one, rename);
  if ('fact' in condition) return { fact: rename(condition.fact) };
  if ('card' in condition || isComparison(condition)) return condition;
  if ('not' in condition) return { not: part(condition.not) };
  if ('all' in condition) return { all: condition.all.map(part) };
  if ('any' in condition) return { any: condition.any.map(part) };
  return { atLeast: condition.atLeast, of: condition.of.map(part) };
}
