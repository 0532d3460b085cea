// The verdicts by their definitions: every state is visited through the runtime, with no shortcut.
import { indexOf, inInvestigation } from '../../src/model/cards.js';
import { legalMoves, startGame, step } from '../../src/runtime/game.js';
import { isTrue, supports } from '../../src/runtime/reveal.js';
import { toTable } from '../../src/runtime/state.js';
import { evidenceOf } from '../support/solution.mjs';

export class Exhaustive {
  constructor(kase, carried = []) {
    this.kase = kase;
    this.cards = kase.cards.filter(inInvestigation);
    /** Bit n of a mask is goal n: each card, then the solution. */
    this.goals = [...this.cards.map((card) => card.id), 'solution'];
    this.real = new Map();
    this.costFree = new Map();
    this.root = this.explore(startGame(kase, carried), false);
    this.findCosts();
  }

  met(state) {
    const table = toTable(state);
    const flags = this.cards.map((card) => table.read.has(card.id));
    flags.push(evidenceOf(this.kase).every((evidence) => supports(table, evidence)));
    return flags.reduce((mask, isMet, bit) => (isMet ? mask | (1 << bit) : mask), 0);
  }

  /** The state with its moves, and `ahead`: the goals that some play from it meets. */
  explore(given, isCostFree) {
    const state = isCostFree ? { ...given, actions: null, discs: 0, visited: false } : given;
    const seen = isCostFree ? this.costFree : this.real;
    const key = keyOfState(state);
    if (seen.has(key)) return seen.get(key);
    const moves = state.over ? [] : countedMoves(this.kase, state);
    const next = moves.map((move) => [move, this.explore(step(this.kase, state, move).state, isCostFree)]);
    const met = this.met(state);
    const vertex = {
      state,
      next,
      met,
      ahead: next.reduce((mask, [, to]) => mask | to.ahead, met),
      cost: Infinity,
    };
    seen.set(key, vertex);
    return vertex;
  }

  /** States were recorded after all that follow them, so the reverse is an order of play. */
  findCosts() {
    this.root.cost = 0;
    for (const vertex of [...this.real.values()].reverse()) {
      for (const [move, to] of vertex.next)
        to.cost = Math.min(to.cost, vertex.cost + costOf(this.kase, move));
    }
  }

  par(goal) {
    const bit = 1 << this.goals.indexOf(goal);
    return this.leastCost(({ met }) => met & bit);
  }

  /** With `mayEnd`, only a state counts in which the investigation is over or can be finished. */
  isIn({ state }, condition, mayEnd) {
    return isTrue(toTable(state), condition) && (!mayEnd || state.over || state.choices.length === 0);
  }

  leastCost(isWanted) {
    const least = [...this.real.values()]
      .filter(isWanted)
      .reduce((best, { cost }) => Math.min(best, cost), Infinity);
    return least === Infinity ? null : least;
  }

  /** The goals that a move from this state soft-locks. */
  lostBy(vertex, move, to) {
    if (move === 'wait' || to.state.over) return 0;
    const doubtful = vertex.ahead & ~to.ahead;
    return doubtful && doubtful & ~this.explore(to.state, true).ahead;
  }

  lostByLastOf(play) {
    const to = this.after(play);
    return to ? this.lostBy(this.after(play.slice(0, -1)), play.at(-1), to) : 0;
  }

  /** By move: the goals that it soft-locks in some play. */
  softLocks() {
    const locks = new Map();
    for (const vertex of this.real.values()) {
      for (const [move, to] of vertex.next)
        locks.set(move, (locks.get(move) ?? 0) | this.lostBy(vertex, move, to));
    }
    return locks;
  }

  bestScore() {
    return [...this.real.values()].reduce((best, { state }) => Math.max(best, scoreOf(this.kase, state)), 0);
  }

  /** Undefined if the play is not one that verdicts count. */
  after(play) {
    return play.reduce((vertex, move) => vertex?.next.find(([one]) => one === move)?.[1], this.root);
  }
}

/** The legal moves that verdicts count: none that guesses a look-up, and not `finish`, which meets no goal. */
export function countedMoves(kase, state) {
  const isGuess = (move) => {
    const evidence = move.startsWith('read ') && indexOf(kase).card(move.slice(5)).evidence;
    return evidence && !supports(toTable(state), evidence);
  };
  return legalMoves(kase, state).filter((move) => move !== 'finish' && !isGuess(move));
}

export function costOf(kase, move) {
  if (!move.startsWith('read ')) return 0;
  const card = indexOf(kase).card(move.slice(5));
  return card.cost + (card.kind === 'location' ? 1 : 0);
}

export function scoreOf({ questions, solution }, state) {
  const table = toTable(state);
  const isSupported = (_, index) => supports(table, solution.answers[index].evidence);
  return questions.filter(isSupported).reduce((sum, { points }) => sum + points, 0);
}

/** Names only what does not count, so a field that `State` gains tells states apart until it is named here. */
function keyOfState({ moves, turn, readBefore, facts, dealt, read, discarded, ...rest }) {
  const sets = [facts, dealt, read, discarded].map((set) => [...set].sort());
  return sets.join('|') + JSON.stringify(rest);
}
