// The warnings that rest on a search, against their definitions, on every state of small random cases.
import { expect, test } from 'vitest';
import { lint } from '../../src/check/lints/index.js';
import { Provers } from '../../src/check/provers.js';
import { Exhaustive } from '../prove/exhaustive.mjs';
import { randomCase } from '../prove/random-case.mjs';

const CASES = 300;

function byDefinition(kase) {
  const { root, real } = new Exhaustive(kase);
  const vertices = [...real.values()];
  const paid = kase.cards.filter(({ cost }) => cost > 0).map(({ id }) => id);
  const comesFree = (id) =>
    root.state.read.includes(id) ||
    vertices.some(
      ({ state, next }) =>
        !state.read.includes(id) &&
        next.some(([move, to]) => move !== `read ${id}` && to.state.read.includes(id)),
    );
  const isLost = (id) =>
    vertices.some(({ state }) => state.read.includes(id) && state.discarded.includes(id));
  return [
    ...paid.filter(comesFree).map((id) => `paid-card-free ${id}`),
    ...paid.filter(isLost).map((id) => `paid-card-discarded ${id}`),
  ];
}

test('a paid card is reported exactly when some play upsets the count of hourglasses', () => {
  const codes = new Set();
  for (let seed = 0; seed < CASES; seed += 1) {
    const model = randomCase(seed, 9);
    const found = lint(Provers.of({ kase: model, earlier: [], limit: 200_000 })).filter(({ code }) =>
      /^paid-card-(free|discarded)/.test(code),
    );
    for (const { code } of found) codes.add(code);
    const reported = found.map(({ code, subject }) => `${code} ${subject}`);
    expect(reported.sort(), `seed ${seed}`).toEqual(byDefinition(model).sort());
  }
  expect(codes.size).toBe(2);
});
