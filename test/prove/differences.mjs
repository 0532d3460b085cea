// Compares the prover with exhaustive search on one case.
import { analyzeCase } from '../../src/prove/analysis.js';
import { keyOf } from '../../src/prove/graph/keys.js';
import { DEFAULT_LIMIT, Prover, solutionGoal } from '../../src/prove/prover.js';
import { costOf, Exhaustive } from './exhaustive.mjs';
import { compareFindings } from './findings.mjs';
import { randomCondition } from './mechanics.mjs';
import { dice } from './random-case.mjs';

export { GENERATORS } from './small-cases.mjs';

const STATES_TO_GO_ON_FROM = 12;
const CONDITIONS = 4;

/**
 * A line for each verdict or play that is wrong, and how many soft-locks were compared. Each engine is tried
 * alone. Choices that offer each other in a ring can be too much for the solver, and then `isLeftOpen` is set.
 */
export function compare(kase, subjects = ['search', 'solver', 'check']) {
  const carried = kase.facts.filter(({ packMark }) => packMark).map(({ id }) => id);
  const truth = new Exhaustive(kase, carried);
  const locks = truth.softLocks();
  const differences = [];
  let isLeftOpen = false;
  const expectOf = (who) => (what, given, known) => {
    if (JSON.stringify(given) !== JSON.stringify(known))
      differences.push(`${who}: ${what} is ${given}, should be ${known}`);
  };
  for (const engine of subjects.filter((subject) => subject !== 'check')) {
    const newProver = (without) => new Prover(kase, DEFAULT_LIMIT, { carried, engines: [engine], without });
    const prover = newProver();
    const analysis = analyzeCase(prover);
    if (engine === 'solver' && isPartlyOpen(analysis)) isLeftOpen = true;
    else
      new Comparison({ truth, locks, engine, prover, newProver, expect: expectOf(engine) }).compareAll(
        analysis,
      );
  }
  if (subjects.includes('check') && carried.length === 0)
    compareFindings({ kase, truth, locks, expect: expectOf('check') });
  return { differences, isLeftOpen, softLocks: [...locks.values()].filter(Boolean).length };
}

function isPartlyOpen({ cards, solution }) {
  return [...cards, solution].some(({ softLocksComplete }) => softLocksComplete === false);
}

class Comparison {
  constructor(parts) {
    Object.assign(this, parts);
    this.kase = parts.truth.kase;
  }

  compareAll(analysis) {
    const { kase, truth, expect } = this;
    expect('best score', analysis.bestScore, truth.bestScore());
    for (const [index, name] of truth.goals.entries()) {
      const isSolution = name === 'solution';
      const goal = { name, bit: 1 << index, keys: isSolution ? solutionGoal(kase) : [keyOf.read(name)] };
      const verdict = isSolution ? analysis.solution : analysis.cards.find(({ id }) => id === name);
      this.comparePar(name, verdict, truth.par(name), ({ met }) => met & goal.bit);
      this.compareLocks(goal, verdict);
      this.compareHours(goal);
    }
    this.compareMidway();
    this.compareStates();
  }

  comparePar(name, { reachable, par, play }, known, isMet) {
    const { kase, truth, expect } = this;
    expect(`par of ${name}`, par, known);
    expect(`${name} reachable`, reachable, known !== null);
    if (!play) return;
    const meets = (moves) => Boolean(truth.after(moves) && isMet(truth.after(moves)));
    expect(`${name} met by ${play}`, meets(play), true);
    expect(
      `cost of ${play}`,
      play.reduce((sum, move) => sum + costOf(kase, move), 0),
      par,
    );
    expect(
      `spare moves in ${play} for ${name}`,
      play.filter((_, place) => meets(play.toSpliced(place, 1))),
      [],
    );
  }

  compareLocks({ name, bit, keys }, verdict) {
    const { truth, expect } = this;
    const known = [...this.locks].flatMap(([move, goals]) => (goals & bit ? [move] : [])).sort();
    // A fresh prover, so that no play found for another goal can hide a fault. Most locks lie close to
    // the goal's own play, so the search must also find each one without that.
    const provers =
      this.engine === 'search' ? [this.newProver(), this.newProver(['known-plays'])] : [this.newProver()];
    const found = provers.map((prover) => prover.softLocks(keys).found);
    for (const locks of found)
      expect(`soft-locks of ${name}`, locks.map(({ play }) => play.at(-1)).sort(), known);
    const cards = [...new Set(known.map((move) => move.split(' ')[1]))];
    expect(`cards that lock ${name}`, verdict.softLocks.map(({ by }) => by).sort(), cards.sort());
    expect(`soft-locks of ${name} complete`, verdict.softLocksComplete, true);
    const isLock = (play) => Boolean(truth.lostByLastOf(play) & bit);
    for (const { play } of [...found.flat(), ...verdict.softLocks]) {
      expect(`${name} lost by ${play}`, isLock(play), true);
      const spare = play.slice(0, -1).filter((_, place) => isLock(play.toSpliced(place, 1)));
      expect(`spare moves in the lock ${play} of ${name}`, spare, []);
    }
  }

  compareHours({ name, bit, keys }) {
    const { kase, truth, prover, expect } = this;
    const firstMet = truth.root.met & bit ? [0] : [];
    for (const vertex of truth.real.values()) {
      for (const [, to] of vertex.next) if (~vertex.met & to.met & bit) firstMet.push(to.state.hour);
    }
    for (const hour of kase.hours.keys()) {
      const [isInTime, isLate] = [firstMet.some((met) => met <= hour), firstMet.some((met) => met >= hour)];
      expect(`${name} by hour ${hour}`, prover.reach(keys, { byHour: hour }).reachable, isInTime);
      expect(`${name} not before hour ${hour}`, prover.reach(keys, { notBefore: hour }).reachable, isLate);
    }
  }

  /** From setup, one good play is enough to hide a fault. Later states have fewer. */
  compareMidway() {
    const { kase, truth, prover, expect } = this;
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

  /** As `expect` asks them with `never` and `sometimes`, and a pack for the facts that a case can end with. */
  compareStates() {
    const { kase, truth, prover } = this;
    const roll = dice(truth.real.size);
    for (let count = 0; count < CONDITIONS; count++) {
      const [condition, mayEnd] = [randomCondition(kase, roll), count % 2 === 1];
      const isMet = (vertex) => truth.isIn(vertex, condition, mayEnd);
      const name = `${mayEnd ? 'ending with' : 'state'} ${JSON.stringify(condition)}`;
      this.comparePar(name, prover.cheapestState(condition, { mayEnd }), truth.leastCost(isMet), isMet);
    }
  }
}
