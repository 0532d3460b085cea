// The plays from one state to one goal: the formula, and the way from its solutions to moves.
import type { Case } from '../../model/bundle.js';
import { applyMove } from '../../runtime/game.js';
import { type State, toState, toTable } from '../../runtime/state.js';
import type { Budget } from '../budget.js';

import { Costs } from './model/costs.js';
import type { Card, Rules } from './model/rules.js';
import { KnownState } from './model/snapshot.js';
import { evaluate, type Flag, mayYetHold, type Test, type View } from './model/tests.js';
import { type PlayedSlot, Timeline } from './model/timeline.js';
import { actionsOf, queueTurn, type Turn, visitsOf } from './model/turns.js';
import { Visits } from './model/visits.js';
import type { Cores } from './sat/cores.js';
import { constant, counted, Declined, FALSE, Formula, type Lit, not, TRUE } from './sat/formula.js';

/** How long to look for any play before working up from a lower bound, which is slower but can count. */
const FIRST_CONFLICTS = 200;

export interface Question {
  kase: Case;
  rules: Rules;
  budget: Budget;
  state: State;
  /** Flags that are set at the start, though a `State` has no record of them. */
  alsoSet?: readonly Flag[];
  goal: Test;
  /** The `read` and `wait` turns that a play may take. */
  turns: readonly Turn[];
  isCostFree?: boolean;
  mayStop?: boolean;
  /** The goal must not be met before this hour. */
  notBefore?: number;
}

/** A turn of a play, with the options picked in it. */
export interface Step {
  slot: PlayedSlot;
  picks: Card[];
}

export class Plays {
  readonly formula: Formula;
  readonly timeline: Timeline;
  readonly visits?: Visits;
  /** Assumed where the budget of actions holds. A lower bound is much easier to find without it. */
  readonly isBudgeted: Lit;
  private readonly actions: number;
  private costs?: Costs;
  private cores?: Cores;
  private hasBound = false;

  constructor(readonly question: Question) {
    const { rules, state, goal, isCostFree, mayStop = false } = question;
    const formula = new Formula(question.budget);
    const start = new KnownState(formula, rules, state, question.alsoSet);
    this.formula = formula;
    this.actions = isCostFree ? Infinity : (state.actions ?? Infinity);
    const turns = this.turnsLeft(start);
    const hasBudget =
      turns.reduce((sum, turn) => sum + actionsOf(turn), 0) >= this.actions && turns.length > 0;
    this.timeline = new Timeline(formula, rules, start, turns, { hasBudget, mayStop });
    formula.require(evaluate(formula, goal, this.timeline.end));
    this.isBudgeted = hasBudget ? this.addBudget() : TRUE;
    if (!isCostFree && state.hour !== null) this.visits = new Visits(this.timeline, state);
    this.addNotBefore();
  }

  /** Any play to the goal. */
  find(): Step[] | null {
    return this.solve([]) ? this.steps() : null;
  }

  /** Whether there is a play in which these hold too. If so, it is the formula's solution. */
  solve(assumptions: readonly Lit[]): boolean {
    this.requireWhole();
    for (;;) {
      const canCount = this.isBudgeted === TRUE ? !this.costs : !this.hasBound;
      const isFound = this.formula.solve(
        [this.isBudgeted, ...assumptions],
        canCount ? FIRST_CONFLICTS : Infinity,
      );
      if (isFound === undefined) this.isBudgeted === TRUE ? this.countCosts() : this.findBound();
      else if (!isFound || this.isAccepted()) return isFound;
    }
  }

  /** A play that pays the least, unless that is more than `most`. */
  cheapest(most: number): Step[] | null {
    this.requireWhole();
    this.findBound(most);
    while (this.cores!.minimise([this.isBudgeted], most)) if (this.isAccepted()) return this.steps();
    return null;
  }

  /** A formula that has grown too large may lack a rule that was being added. */
  requireWhole(): void {
    if (this.formula.isDeclined) throw new Declined();
  }

  /** Works out what every play must pay, so that the budget need only be set against what is left over. */
  private findBound(most = Infinity): void {
    if (this.hasBound) return;
    const { formula, timeline } = this;
    this.cores ??= this.countCosts().coresOf((turn) => actionsOf(turn) + visitsOf(turn));
    const isAllActions = timeline.slots.every(({ turn }) => visitsOf(turn) === 0);
    this.cores.minimise([], Math.min(most, isAllActions ? this.actions : Infinity));
    if (isAllActions && this.actions < Infinity)
      formula.requireAtMost(this.cores.remaining, this.actions - this.cores.bound, this.isBudgeted);
    this.hasBound = true;
  }

  countCosts(): Costs {
    if (this.costs) return this.costs;
    const costs = new Costs(this.timeline, this.question.goal);
    costs.countPayments();
    if (this.actions < Infinity)
      this.formula.requireAtMost(costs.total(actionsOf), this.actions, this.isBudgeted);
    this.costs = costs;
    return costs;
  }

  /** The play of the last solution. */
  steps(): Step[] {
    const { formula, timeline } = this;
    const gainsDiscs = (slot: PlayedSlot) => slot.turn.footprint.changes.has('discs');
    // Within an hour, what hands out discs should come before what needs them.
    const rankOf = (slot: PlayedSlot) => (gainsDiscs(slot) ? 0 : 1) + (visitsOf(slot.turn) > 0 ? 2 : 0);
    const pickedIn = (slot: PlayedSlot) =>
      slot.course.choices.flatMap(({ options, picks }) =>
        options.filter((_, place) => formula.holds(picks[place]!)),
      );
    const sequence = timeline.order.sequence(({ index }) => rankOf(timeline.slots[index]!));
    return sequence
      .map(({ index }) => timeline.slots[index]!)
      .map((slot) => ({ slot, picks: pickedIn(slot) }));
  }

  /** Whether the runtime takes the last solution. If not, the formula now rules it out. */
  private isAccepted(): boolean {
    const steps = this.steps();
    const moves = movesOf(steps);
    const { refused } = this.replay(moves);
    if (refused === undefined) return true;
    const step = steps.find((one) => movesOf([one])[0] === refused);
    if (step && visitsOf(step.slot.turn) > 0 && this.visits?.tighten(this.visits.momentOf(step.slot)))
      return false;
    throw this.disagreement(moves);
  }

  replay(moves: readonly string[]): { state: State; refused?: string } {
    const { kase, state, isCostFree, budget } = this.question;
    const table = toTable(isCostFree ? { ...state, actions: null } : state);
    const refused = moves.find((move) => {
      if (isCostFree) table.visited = false;
      return applyMove(kase, table, move);
    });
    budget.spend(1 + (moves.length >> 2));
    return { state: toState(table), refused };
  }

  disagreement(moves: readonly string[]): Error {
    const { kase, state } = this.question;
    const play = [...state.moves, ...moves].join(', ');
    return new Error(`The checker and the rules disagree about this play of ${kase.id}: ${play}.`);
  }

  private turnsLeft(start: View): Turn[] {
    const { rules, state, turns } = this.question;
    if (state.over) return [];
    const left = turns.filter(({ legal }) => mayYetHold(this.formula, legal, start) !== FALSE);
    return state.choices.length > 0 ? [queueTurn(rules, state.choices, state.hour ?? 0), ...left] : left;
  }

  /** The turn that pays the last action, and no other, is cut short. */
  private addBudget(): Lit {
    const { formula, timeline, actions } = this;
    const isBudgeted = formula.fresh();
    const paid = timeline.slots.map(({ turn, taken }) => ({ lit: taken, weight: actionsOf(turn) }));
    const isSpent = formula.any(timeline.slots.map(({ isLast }) => isLast));
    formula.requireAtMost([...paid, ...counted([not(isSpent)])], actions, isBudgeted);
    formula.requireAtLeast(paid, actions, formula.and(isBudgeted, isSpent));
    formula.implies(isSpent, isBudgeted);
    return isBudgeted;
  }

  private addNotBefore(): void {
    const { formula, timeline } = this;
    const { goal, notBefore = 0, state } = this.question;
    if (notBefore <= (state.hour ?? 0)) return;
    const wait = timeline.slots.find(({ turn }) => turn.is === 'wait' && turn.hour === notBefore);
    formula.require(wait?.taken ?? constant(false));
    if (wait) formula.require(not(evaluate(formula, goal, wait.past)));
  }
}

export function movesOf(steps: readonly Step[]): string[] {
  return steps.flatMap(({ slot: { turn }, picks }) => {
    const choices = picks.map(({ logic }) => `choose ${logic.id}`);
    if (turn.is === 'queue') return choices;
    return [turn.is === 'wait' ? 'wait' : `read ${turn.card.logic.id}`, ...choices];
  });
}
