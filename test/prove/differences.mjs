// Compares the prover with exhaustive search on one case.
import { proveCase } from '../../src/check/proof.js';
import { analyzeCase } from '../../src/prove/analysis.js';
import { keyOf } from '../../src/prove/graph/graph.js';
import { DEFAULT_LIMIT, Prover, solutionGoal } from '../../src/prove/prover.js';
import { costOf, Exhaustive } from './exhaustive.mjs';
import { randomCase } from './random-case.mjs';
import { tangledCase } from './tangled-case.mjs';

/** Each takes a seed and the most cards. */
export const GENERATORS = { uniform: randomCase, tangled: tangledCase };
const STATES_TO_GO_ON_FROM = 12;

/** A line for each verdict or play that is wrong, and how many soft-locks were compared. */
export function compare(kase) {
  const truth = new Exhaustive(kase);
  const prover = new Prover(kase);
  const analysis = analyzeCase(prover);
  const locks = truth.softLocks();
  const differences = [];
  const expect = (what, given, known) => {
    if (JSON.stringify(given) !== JSON.stringify(known))
      differences.push(`${what} is ${given}, should be ${known}`);
  };

  expect('best score', analysis.bestScore, truth.bestScore());
  for (const [index, name] of truth.goals.entries()) {
    const bit = 1 << index;
    const goal = name === 'solution' ? solutionGoal(kase) : [keyOf.read(name)];
    const verdict = name === 'solution' ? analysis.solution : analysis.cards.find(({ id }) => id === name);
    expect(`par of ${name}`, verdict.par, truth.par(name));
    expect(`${name} reachable`, verdict.reachable, truth.par(name) !== null);
    if (verdict.play) {
      expect(`${name} met by its play`, truth.after(verdict.play).met & bit, bit);
      expect(
        `cost of the play for ${name}`,
        verdict.play.reduce((sum, move) => sum + costOf(kase, move), 0),
        verdict.par,
      );
    }

    // A fresh prover, so that no play found for another goal can hide a fault in the search.
    const { found } = new Prover(kase).softLocks(goal);
    const known = [...locks].filter(([, goals]) => goals & bit).map(([move]) => move);
    expect(`soft-locks of ${name}`, found.map(({ play }) => play.at(-1)).sort(), known.sort());
    if (verdict.reachable) expect(`soft-locks of ${name} by search`, locksBySearch(kase, goal), known);
    const cards = [...new Set(known.map((move) => move.split(' ')[1]))];
    expect(`cards that lock ${name}`, verdict.softLocks.map(({ by }) => by).sort(), cards.sort());
    expect(`soft-locks of ${name} complete`, verdict.softLocksComplete, true);
    for (const { play } of [...found, ...verdict.softLocks]) {
      const lost = truth.lostBy(truth.after(play.slice(0, -1)), play.at(-1), truth.after(play));
      expect(`${name} lost by ${play}`, lost & bit, bit);
    }
    compareHours({
      kase,
      truth,
      prover,
      goal,
      bit,
      expect: (what, ...values) => expect(`${name} ${what}`, ...values),
    });
  }
  compareFindings({ kase, truth, locks, expect });
  compareMidway({ kase, truth, prover, expect });
  return { differences, softLocks: [...locks.values()].filter(Boolean).length };
}

/** Most locks lie close to the goal's own play. Without that play, the search has to find each one. */
function locksBySearch(kase, goal) {
  const { found } = new Prover(kase, DEFAULT_LIMIT, { without: ['known-plays'] }).softLocks(goal);
  return found.map(({ play }) => play.at(-1)).sort();
}

/** From setup, one good play is enough to hide a fault in the search. Later states have fewer. */
function compareMidway({ kase, truth, prover, expect }) {
  const goal = solutionGoal(kase);
  const bit = 1 << truth.cards.length;
  const open = [...truth.real.values()].filter(({ state }) => !state.over);
  const stride = Math.ceil(open.length / STATES_TO_GO_ON_FROM);
  for (const { state, ahead } of open.filter((_, index) => index % stride === 0)) {
    const after = state.moves;
    expect(`solvable after ${after}`, prover.reach(goal, { after }).reachable, (ahead & bit) !== 0);
    const isCostFree = (truth.explore(state, true).ahead & bit) !== 0;
    expect(`solvable cost-free after ${after}`, prover.reachCostFree(goal, after), isCostFree);
  }
}

/** `check` asks fewer questions than `analyze`, and must come to the same findings. */
function compareFindings({ kase, truth, locks, expect }) {
  const { findings } = proveCase({ kase, limit: DEFAULT_LIMIT });
  const prover = new Prover(kase);
  const doors = findings.filter(({ code }) => code === 'soft-lock');
  for (const { id } of truth.cards) {
    const severity = doors.find(({ subject }) => subject === id)?.severity;
    expect(
      `severity of ${id}`,
      severity,
      severityOf(truth, locks.get(`read ${id}`), locks.get(`choose ${id}`)),
    );
  }
  for (const { play } of doors) {
    const lost = truth.lostBy(truth.after(play.slice(0, -1)), play.at(-1), truth.after(play));
    expect(
      `cards lost by ${play}`,
      prover.cardsLostBy(truth.cards, play).map(({ id }) => id),
      truth.cards.filter((_, bit) => lost & (1 << bit)).map(({ id }) => id),
    );
  }
  const isUnsolvable = findings.some(({ code }) => code === 'unsolvable');
  expect('unsolvable', isUnsolvable, truth.par('solution') === null);
}

function severityOf({ cards }, byRead = 0, byChoice = 0) {
  const solution = 1 << cards.length;
  if (cards.some((card, bit) => card.essential && (byRead | byChoice) & (1 << bit))) return 'error';
  if (byRead & solution) return 'warning';
  return byRead || byChoice & solution ? 'note' : undefined;
}

function compareHours({ kase, truth, prover, goal, bit, expect }) {
  const firstMet = truth.root.met & bit ? [0] : [];
  for (const vertex of truth.real.values()) {
    for (const [, to] of vertex.next) if (~vertex.met & to.met & bit) firstMet.push(to.state.hour);
  }
  for (const hour of kase.hours.keys()) {
    expect(
      `by hour ${hour}`,
      prover.reach(goal, { byHour: hour }).reachable,
      firstMet.some((met) => met <= hour),
    );
    expect(
      `not before hour ${hour}`,
      prover.reach(goal, { notBefore: hour }).reachable,
      firstMet.some((met) => met >= hour),
    );
  }
}
