import { expect, test } from 'vitest';
import { Budget } from '../../src/prove/budget.js';
import { counted, Declined, Formula } from '../../src/prove/solver/sat/formula.js';

test('a formula is declined for long sums, however few its variables', () => {
  const formula = new Formula(new Budget());
  const gains = counted(Array.from({ length: 5000 }, () => formula.fresh()));
  const compareWithEveryAmount = () => gains.map((_, amount) => formula.atLeast(gains, amount));
  expect(compareWithEveryAmount).toThrow(Declined);
  expect(formula.size).toBeLessThan(6000);
});
