// The second engine. It writes all plays of a case as one formula, and hands that to a solver that
// learns clauses. It is strong where the search is weak: where the difficulty is counting.
//
// Take a case with two actions, in which the safe needs `2 of (a, b, c)` and every card costs one.
//   - Each card gets a variable, "is read". Each clue gets an edge to the safe, "is read before it". The
//     safe needs two true edges, and the true edges may form no cycle (model/).
//   - For par, the solver assumes that nothing is read, and fails because of {safe}. Then it fails because
//     of {a, b}, and of "c, or both of those". Each of these cores costs one, so par is at least 3
//     (sat/cores.ts). The case has two actions, so the safe is unreachable, and no play was tried.
//   - Had `d` discarded `a`, it would ask for a winning play and a point in it at which `d` is legal. "Read
//     b and c" rescues that one. So it asks for a point at which this rescue fails too, finds none, and
//     `d` is no soft-lock (locks/).
// docs/prover.md has an outline, and each file names its papers.
import type { Case } from '../../model/bundle.js';
import { logicOf, parOfMove } from '../../model/logic/index.js';
import { replay, startGame } from '../../runtime/game.js';
import type { Budget } from '../budget.js';
import type { GoalPart, Inquiry, LowerBound, Terms } from '../engine.js';
import { LockFinder } from './locks/lock-finder.js';
import { lowerBoundOf } from './lower-bound.js';
import { rulesOf } from './model/rules.js';
import { flagsOfSetup } from './model/setup.js';
import { allOf } from './model/tests.js';
import { everyTurn, type Turn, turnsFor } from './model/turns.js';
import { movesOf, Plays, type Question } from './plays.js';
import { Declined } from './sat/formula.js';

export interface SolverSettings {
  budget: Budget;
  /** The facts that are known from before the `start`. */
  carried?: readonly string[];
}

export class SolverInquiry implements Inquiry {
  private question?: Question;
  private real?: Plays;
  private costFree?: Plays;
  private locks?: LockFinder;
  private isTooLarge = false;

  constructor(
    private readonly kase: Case,
    private readonly goal: readonly GoalPart[],
    private readonly terms: Terms,
    private readonly settings: SolverSettings,
  ) {}

  findPlay(): string[] | null {
    this.real ??= this.newPlays();
    const steps = this.real.find();
    return steps && movesOf(steps);
  }

  cheapest(known: readonly string[]): string[] {
    this.real ??= this.newPlays();
    const paid = known.reduce((sum, move) => sum + parOfMove(logicOf(this.kase), move), 0);
    const steps = this.real.cheapest(paid - 1);
    return steps ? movesOf(steps) : [...known];
  }

  canWinCostFree(): boolean {
    this.costFree ??= this.newPlays(true);
    return this.costFree.find() !== null;
  }

  findLock(move: string, suspects: readonly string[]): string[] | null {
    if (this.goal.some((part) => 'state' in part || 'side' in part)) throw new Declined();
    if (!this.locks?.suspects.includes(move)) {
      // What the solver has learned about par tells it how little a play can waste, so the formula is handed on.
      const plays = this.real ?? this.newPlays();
      this.real = undefined;
      this.locks = this.write(() => new LockFinder(plays, [move, ...suspects]));
    }
    return this.locks.find(move);
  }

  /** In actions. Undefined if the goal is out of reach with any number of them. */
  lowerBound(): LowerBound | undefined {
    return lowerBoundOf(this.newPlays());
  }

  private newPlays(isCostFree = false): Plays {
    this.question ??= this.writeQuestion();
    const question = { ...this.question, isCostFree };
    return this.write(() => new Plays(question));
  }

  /** Writing stops only where the formula grows too large, and would do so again. */
  private write<T>(work: () => T): T {
    if (this.isTooLarge) throw new Declined();
    this.isTooLarge = true;
    const written = work();
    this.isTooLarge = false;
    return written;
  }

  private writeQuestion(): Question {
    const { after = [], without = [], mayEnd, notBefore } = this.terms;
    const { budget, carried } = this.settings;
    const kase = withoutCards(this.kase, without);
    const rules = rulesOf(logicOf(kase));
    const begun = replay(kase, after, startGame(kase, carried));
    const asksForSide = this.goal.some((part) => 'side' in part);
    // A state keeps no record of the branches that have applied.
    if (!begun.ok || (asksForSide && after.length > 0)) throw new Declined();
    const { state } = begun;
    const goal = allOf(...this.goal.map((part) => rules.testOfGoal(part)));
    const canTurnFalse = this.goal.some((part) => 'state' in part);
    // A turn that changes nothing can still make another one the last action, and so cut it short.
    const turns = canTurnFalse ? everyTurn(rules) : turnsFor(rules, goal, state, notBefore);
    return {
      ...{ kase, rules, budget, state, goal, notBefore },
      alsoSet: asksForSide ? flagsOfSetup(rules, budget, carried) : [],
      turns: turns.filter((turn) => this.isAllowed(turn)),
      mayStop: canTurnFalse && !mayEnd,
    };
  }

  private isAllowed(turn: Turn): boolean {
    const { byHour = Infinity, neverPaid = [] } = this.terms;
    return turn.is === 'read' ? !neverPaid.includes(turn.card.logic.id) : turn.hours.from <= byHour;
  }
}

/** A card that is out of the box is as good as discarded before the game begins. */
function withoutCards(kase: Case, ids: readonly string[]): Case {
  if (ids.length === 0) return kase;
  const { effects } = kase.start;
  const discard = [...ids.map((card) => ({ card })), ...(effects.discard ?? [])];
  return { ...kase, start: { ...kase.start, effects: { ...effects, discard } } };
}
