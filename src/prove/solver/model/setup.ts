import { newsAt, tokenOf } from '../../../model/logic/index.js';
import type { Budget } from '../../budget.js';
import { Formula, TRUE } from '../sat/formula.js';
import { Course } from './course.js';
import { isToken, type Rules } from './rules.js';
import { KnownState } from './snapshot.js';
import type { Flag } from './tests.js';

/** The flags that setup sets. Among them are the sides of its branches, which the runtime does not record. */
export function flagsOfSetup(rules: Rules, budget: Budget, carried: readonly string[] = []): Flag[] {
  const { cards, counters, carry } = rules.logic;
  const tokens = counters.flatMap(({ id, start }) => (isToken(id) ? [[tokenOf(id), start]] : []));
  const read = cards.filter(({ kind }) => kind === 'person').map(({ id }) => id);
  const facts = carry.filter((fact) => carried.includes(fact));
  const box = {
    facts,
    read,
    dealt: [],
    discarded: [],
    hour: 0,
    discs: 0,
    tokens: Object.fromEntries(tokens),
  };
  const formula = new Formula(budget);
  const course = new Course(formula, rules, new KnownState(formula, rules, box));
  course.runScript(rules.start, TRUE);
  course.beginHour(
    0,
    newsAt(rules.logic, 0).map(({ id }) => rules.card(id)),
    TRUE,
  );
  return course.effects.flatMap(({ subject }) => (typeof subject === 'number' ? [subject] : []));
}
