// Conditions in the one form that the solver needs: thresholds over flags and counters.
import type { CounterId } from '../../../model/logic/index.js';
import { FALSE, type Formula, type Lit, not, TRUE } from '../sat/formula.js';

/** Something that turns true once and stays so: a fact is known, a card is read, an hour has begun. */
export type Flag = number;

/** What a turn can change. */
export type Subject = Flag | CounterId;

export type Test =
  | { is: 'flag'; flag: Flag }
  | { is: 'count'; counter: CounterId; least: number }
  | { is: 'not'; test: Test }
  /** The parts that hold weigh at least `need`. Each weighs 1 unless `weights` says otherwise. */
  | { is: 'enough'; need: number; parts: Test[]; weights?: number[] };

export const isSet = (flag: Flag): Test => ({ is: 'flag', flag });
export const fails = (test: Test): Test => ({ is: 'not', test });
export const enough = (need: number, parts: Test[]): Test => ({ is: 'enough', need, parts });
export const allOf = (...parts: Test[]): Test => {
  const flat = parts.flatMap(conjunctsOf);
  return flat.length === 1 ? flat[0]! : enough(flat.length, flat);
};

export function conjunctsOf(test: Test): Test[] {
  return test.is === 'enough' && !test.weights && test.need === test.parts.length ? test.parts : [test];
}

/** A state of the game, in literals. */
export interface View {
  flag(flag: Flag): Lit;
  atLeast(counter: CounterId, least: number): Lit;
}

/**
 * The literal that says whether a test holds. What stands under a `not` is looked up in `opposite`: with
 * a lower and an upper bound on the state it says that the test must hold, and the other way round that it may.
 */
export function evaluate(formula: Formula, test: Test, view: View, opposite = view): Lit {
  switch (test.is) {
    case 'flag':
      return view.flag(test.flag);
    case 'count':
      return view.atLeast(test.counter, test.least);
    case 'not':
      return not(evaluate(formula, test.test, opposite, view));
    case 'enough': {
      const { need, parts, weights } = test;
      const lits = parts.map((part) => evaluate(formula, part, view, opposite));
      if (!weights && need === lits.length) return formula.all(lits);
      if (!weights && need === 1) return formula.any(lits);
      const terms = lits.map((lit, place) => ({ lit, weight: weights?.[place] ?? 1 }));
      return formula.atLeast(terms, need);
    }
  }
}

/** It fails only if the test is ruled out for good: by flags that are set already, or that will never be. */
export function mayYetHold(
  formula: Formula,
  test: Test,
  state: View,
  willBeSet: View['flag'] = () => TRUE,
): Lit {
  const atMost: View = { flag: willBeSet, atLeast: () => TRUE };
  const atLeast: View = { flag: (flag) => state.flag(flag), atLeast: () => FALSE };
  return evaluate(formula, test, atMost, atLeast);
}

export function forEachLeaf(
  test: Test,
  visit: (subject: Subject, isNegated: boolean) => void,
  isNegated = false,
): void {
  if (test.is === 'not') forEachLeaf(test.test, visit, !isNegated);
  else if (test.is !== 'enough') visit(test.is === 'flag' ? test.flag : test.counter, isNegated);
  else for (const part of test.parts) forEachLeaf(part, visit, isNegated);
}
