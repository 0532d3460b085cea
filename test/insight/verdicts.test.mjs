// What explain, graph and simulate claim about small random cases, against a visit to every state.
import { describe, expect, it } from 'vitest';
import { explain } from '../../src/insight/explain/explain.js';
import { mapCase } from '../../src/insight/map/map.js';
import { LossFinder } from '../../src/insight/simulate/losses.js';
import { PLAYERS } from '../../src/insight/simulate/players.js';
import { playOut } from '../../src/insight/simulate/simulate.js';
import { evidenceSubjects, subjectsOf } from '../../src/insight/subjects.js';
import { Dice } from '../../src/labyrinth/design/dice.js';
import { Prover } from '../../src/prove/prover.js';
import { randomCase } from '../prove/random-case.mjs';
import { Truth } from './truth.mjs';

const CASES = Number(process.env.INSIGHT_CASES ?? 80);
const MOST_CARDS = 9;

/** `check` gives the features that it came across, so that no comparison passes by never being made. */
function forEachCase(features, check) {
  const seen = new Set();
  for (let seed = 0; seed < CASES; seed++) {
    const kase = randomCase(seed, MOST_CARDS);
    for (const feature of check(kase, { kase, earlier: [], limit: 200_000 }, new Truth(kase)))
      seen.add(feature);
  }
  expect([...seen]).toEqual(expect.arrayContaining(features));
}

describe('explain', () => {
  it('agrees with exhaustive search on every card, fact and question', () => {
    const features = ['needs', 'neededFor', 'shutBy', 'whyNot', 'a span of hours'];
    forEachCase(features, function* (kase, study, truth) {
      for (const subject of subjectsOf(kase)) {
        const said = explain(study, subject.key);
        const where = `${kase.id} ${subject.key}`;
        const needing = evidenceSubjects(kase).filter((one) => truth.needs(one).includes(subject.id));
        expect({ ...said, needs: said.needs.toSorted() }, where).toMatchObject({
          reachable: truth.isReachable(subject),
          par: truth.par(subject),
          needs: truth.needs(subject),
          hours: truth.hours(subject),
          neededFor: needing.map(({ key }) => key),
          needsUndecided: [],
          neededForUndecided: [],
          shutByUndecided: [],
        });
        expect(said.shutBy.map(({ play }) => play.at(-1)).sort(), where).toEqual(truth.shutBy(subject));
        expect(said.whyNot.length > 0, where).toBe(!said.reachable);
        if (said.play) {
          expect(truth.isMetAfter(subject, said.play), where).toBe(true);
          expect(
            said.route.reduce((sum, { paid }) => sum + paid, 0),
            where,
          ).toBe(said.par);
        }
        yield* features.filter((field) => said[field]?.length > 0);
        if (said.hours?.earliest !== said.hours?.last) yield 'a span of hours';
      }
    });
  });
});

describe('graph', () => {
  it('marks exactly the unreachable cards and those that soft-lock the solution', () => {
    forEachCase(['unreachable', 'soft-lock'], function* (kase, study, truth) {
      const map = mapCase(study);
      for (const node of map.nodes.filter((one) => 'reachable' in one)) {
        expect(node.reachable, `${kase.id} ${node.key}`).toBe(truth.isReachable(node));
        if (!node.reachable) yield 'unreachable';
      }
      const traps = new Set(truth.shutBy(map.goal).map((move) => move.split(' ')[1]));
      expect(new Set(map.nodes.filter(({ shuts }) => shuts === 'goal').map(({ id }) => id))).toEqual(traps);
      if (traps.size > 0) yield 'soft-lock';
    });
  });

  it('keeps in the part of a goal all that the goal needs, and no loose link', () => {
    forEachCase(['smaller'], function* (kase, study, truth) {
      const whole = mapCase(study);
      for (const subject of subjectsOf(kase)) {
        const { nodes, groups, links } = mapCase(study, subject.key);
        const keys = [...nodes, ...groups].map(({ key }) => key);
        const wanted = [
          ...truth.needs(subject).map((id) => `card:${id}`),
          ...links.flatMap(({ from, to }) => [from, to]),
        ];
        expect(
          wanted.filter((key) => !keys.includes(key)),
          `${kase.id} ${subject.key}`,
        ).toEqual([]);
        if (nodes.length < whole.nodes.length) yield 'smaller';
      }
    });
  });
});

describe('simulate', () => {
  it('blames the very move at which a play lost the solution', () => {
    forEachCase(['soft-lock', 'ran short'], function* (kase, study, truth) {
      if (!truth.isReachable({ kind: 'solution' })) return;
      const finder = new LossFinder(new Prover(kase, study.limit));
      const player = PLAYERS.random(new Dice(1));
      for (let round = 0; round < 20; round++) {
        const { moves } = playOut(kase, player);
        const loss = truth.lossIn(moves);
        if (!loss) continue;
        expect(finder.find(moves), `${kase.id}: ${moves}`).toEqual(loss);
        yield loss.isSoftLock ? 'soft-lock' : 'ran short';
      }
    });
  });
});
