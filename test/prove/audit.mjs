// Checks the verdicts on a case that is too large for exhaustive search, against plays and against each other.

import { analyzeCase } from '../../src/prove/analysis.js';
import { keyOf } from '../../src/prove/graph/keys.js';
import { Prover, solutionGoal } from '../../src/prove/prover.js';
import { SHORTCUTS } from '../../src/prove/shortcuts.js';
import { legalMoves, startGame, step } from '../../src/runtime/game.js';
import { supports } from '../../src/runtime/reveal.js';
import { toTable } from '../../src/runtime/state.js';
import { evidenceOf } from '../support/solution.mjs';
import { compileCase } from '../support/sources.js';
import { costOf, scoreOf } from './exhaustive.mjs';
import { dice } from './random-case.mjs';
import { renamed } from './renamed.mjs';

const SOLUTION = 'solution';
/** Without some shortcuts the search would use all of any limit. What it decides within this one is compared. */
const LIMIT_WITHOUT_A_SHORTCUT = 4000;
const LIMIT_OF_ONE_ENGINE = 50_000;

/** `differences` has a line for each fault. The counts show that the audit had something to compare. */
export function audit(files, { seed, plays, shortcuts = SHORTCUTS, limitOfOneEngine = LIMIT_OF_ONE_ENGINE }) {
  const kase = compileCase(files);
  const auditor = new Auditor(kase, dice(seed));
  for (let count = 0; count < plays; count++) auditor.playAtRandom();
  auditor.replayLocks();
  const { copy, oldName } = renamed(kase, auditor.roll);
  auditor.compareWith('with cards renamed', new Prover(copy), oldName);
  for (const engine of ['search', 'solver'])
    auditor.compareWith(`by the ${engine} alone`, new Prover(kase, limitOfOneEngine, { engines: [engine] }));
  for (const shortcut of shortcuts) {
    const prover = new Prover(kase, LIMIT_WITHOUT_A_SHORTCUT, { without: [shortcut], engines: ['search'] });
    auditor.compareWith(`without the shortcut ${shortcut}`, prover);
  }
  return { differences: [...auditor.differences], ...auditor.counts };
}

class Auditor {
  differences = new Set();
  counts = { moves: 0, locksMet: 0, compared: 0, undecided: 0 };

  constructor(kase, roll) {
    this.kase = kase;
    this.roll = roll;
    const analysis = analyzeCase(new Prover(kase));
    this.bestScore = analysis.bestScore;
    this.verdicts = verdictsOf(analysis);
  }

  /** Plays that are random throughout seldom get near the solution, so most begin as a known play does. */
  playAtRandom() {
    const { kase, roll } = this;
    const watched = roll.pick([...this.verdicts.keys()]);
    const known = this.verdicts.get(roll.pick([SOLUTION, SOLUTION, watched])).play ?? [];
    const opening = known.slice(0, roll.below(known.length + 1));
    const prover = new Prover(kase);
    const open = new Set([SOLUTION, watched]);
    let state = startGame(kase);
    while (!state.over) {
      const move = opening.shift() ?? this.randomMove(state, known);
      state = step(kase, state, move).state;
      this.counts.moves++;
      this.checkGoalsMet(state);
      for (const name of open) if (!state.over && this.isLost(prover, name, state.moves)) open.delete(name);
    }
    for (const name of [SOLUTION, watched]) {
      const isMet = goalsMet(kase, state).includes(name);
      if (isMet && !open.has(name))
        this.differences.add(`${name} was called lost on the way: ${state.moves}`);
    }
  }

  randomMove(state, known) {
    const legal = legalMoves(this.kase, state);
    const useful = legal.filter((move) => move !== 'wait' && known.includes(move));
    const reads = legal.filter((move) => move.includes(' '));
    if (useful.length > 0 && this.roll.chance(0.5)) return this.roll.pick(useful);
    return reads.length > 0 && this.roll.chance(0.9)
      ? this.roll.pick(reads)
      : (legal.find((move) => move !== 'finish') ?? 'finish');
  }

  checkGoalsMet(state) {
    const paid = state.moves.reduce((sum, move) => sum + costOf(this.kase, move), 0);
    for (const name of goalsMet(this.kase, state)) {
      const { reachable, par } = this.verdicts.get(name) ?? {};
      if (reachable === false) this.differences.add(`${name} is called unreachable: ${state.moves}`);
      else if (paid < par) this.differences.add(`${name} has par ${par}, and costs ${paid}: ${state.moves}`);
    }
    if (scoreOf(this.kase, state) > this.bestScore)
      this.differences.add(`the best score is beaten: ${state.moves}`);
  }

  /** Whether the goal is out of reach even in the cost-free game. If the last move did that, it is a lock. */
  isLost(prover, name, moves) {
    const goal = this.goalOf(name);
    if (prover.reachCostFree(goal, moves) !== false) return false;
    const [verb, by] = moves.at(-1).split(' ');
    if (verb === 'wait' || prover.reach(goal, { after: moves.slice(0, -1) }).reachable !== true) return true;
    this.counts.locksMet++;
    const { softLocks, softLocksComplete } = this.verdicts.get(name);
    if (softLocksComplete && !softLocks.some((lock) => lock.by === by))
      this.differences.add(`${by} is not reported to lock ${name}: ${moves}`);
    return true;
  }

  replayLocks() {
    const prover = new Prover(this.kase);
    for (const [name, { softLocks }] of this.verdicts) {
      for (const { by, play } of softLocks) {
        const wasLost = prover.reach(this.goalOf(name), { after: play.slice(0, -1) }).reachable === false;
        if (wasLost || prover.reachCostFree(this.goalOf(name), play) === true)
          this.differences.add(`${by} does not lock ${name}: ${play}`);
      }
    }
  }

  /** Whatever both provers decide must be the same. */
  compareWith(label, prover, oldName = (id) => id) {
    const analysis = analyzeCase(prover);
    const compare = (what, known, given) => {
      if (known === 'undecided' || given === 'undecided') return void this.counts.undecided++;
      this.counts.compared++;
      if (known !== given) this.differences.add(`${what} is ${known}, but ${given} ${label}`);
    };
    compare('the best score', this.bestScore, analysis.bestScore);
    for (const [id, given] of verdictsOf(analysis)) {
      const name = id === SOLUTION ? id : oldName(id);
      const known = this.verdicts.get(name);
      compare(`${name} reachable`, known.reachable, given.reachable);
      compare(`the par of ${name}`, known.par, given.par);
      const [knownLocks, givenLocks] = [
        known.softLocks.map(({ by }) => by),
        given.softLocks.map(({ by }) => oldName(by)),
      ];
      for (const by of new Set([...knownLocks, ...givenLocks])) {
        const isLock = (locks, { softLocksComplete }) =>
          locks.includes(by) || (softLocksComplete ? false : 'undecided');
        compare(`"${by} locks ${name}"`, isLock(knownLocks, known), isLock(givenLocks, given));
      }
    }
  }

  goalOf(name) {
    return name === SOLUTION ? solutionGoal(this.kase) : [keyOf.read(name)];
  }
}

function verdictsOf({ cards, solution }) {
  const withVerdict = cards.filter((card) => card.softLocks);
  return new Map([...withVerdict.map((card) => [card.id, card]), [SOLUTION, solution]]);
}

function goalsMet(kase, state) {
  const table = toTable(state);
  return evidenceOf(kase).every((evidence) => supports(table, evidence))
    ? [...state.read, SOLUTION]
    : state.read;
}
