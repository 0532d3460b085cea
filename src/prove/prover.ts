// Answers questions about one case. What it has learned from earlier questions saves it work, but a
// play that it gives comes from that goal's own search, and never from one for another goal.
import type { Case, Condition } from '../model/bundle.js';
import { logicOf } from '../model/logic/index.js';
import { Budget, DEFAULT_LIMIT } from './budget.js';
import type { LowerBound, Terms } from './engine.js';
import type { Cheapest, Goal, Reach, SoftLocks } from './goals.js';
import { isFollower } from './graph/followers.js';
import { keyOf } from './graph/keys.js';
import { costOf, type Node } from './graph/node.js';
import { GoalLocks, type LockPlays } from './locks/goal-locks.js';
import { suspectsOf } from './locks/soft-locks.js';
import { confirm, goAfter, writeMove } from './plays.js';
import { Question, type Setting } from './question.js';
import { cardsAtRisk } from './search/greedy.js';
import { SearchSpace } from './search/space.js';
import type { Shortcut } from './shortcuts.js';
import { type EngineName, Turns } from './turns.js';
import { Witnesses } from './witnesses.js';

export * from './goals.js';
export { DEFAULT_LIMIT, type LockPlays, type Terms };

interface LockMeans {
  /** For each move. */
  states?: number;
  /** Further states, for all of the moves together. */
  reserve?: number;
  /** Plays that were found for other goals. They are tried first, and may be the ones given. */
  shared?: LockPlays;
}

/** All that is known about one goal from setup. */
interface Record {
  question: Question;
  /** The first play that was found for it, or null if there is none. */
  play?: Node[] | null;
  isCheapest?: boolean;
  locks?: GoalLocks;
}

export interface ProverOptions {
  /** The facts that are known before the `start`. */
  carried?: readonly string[];
  /** For tests: the shortcuts to do without, and the engines to use. */
  without?: readonly Shortcut[];
  engines?: readonly EngineName[];
}

/** No verdict rests on whether a move of a lock is spare, so that must not use up the states of a phase. */
const SHARE_TO_SHORTEN_A_LOCK = 50;

type Ending = Pick<Terms, 'mayEnd'>;

/** Every method that searches may use `states` of them, and answers "undecided" past that. */
export class Prover implements Setting {
  readonly budget = new Budget();
  readonly space: SearchSpace;
  readonly carried: readonly string[];
  readonly engines: readonly EngineName[];
  private readonly witnesses: Witnesses;
  private readonly reachTurns: Turns;
  private readonly lockTurns: Turns;
  private threatsToCards?: string[];
  private readonly records = new Map<string, Record>();

  constructor(
    readonly kase: Case,
    readonly limit = DEFAULT_LIMIT,
    { carried = [], without = [], engines = ['search', 'solver'] }: ProverOptions = {},
  ) {
    this.carried = carried;
    this.engines = engines;
    this.space = new SearchSpace(logicOf(kase), carried, this.budget, without);
    this.reachTurns = new Turns(this.space, engines);
    this.lockTurns = new Turns(this.space, engines);
    this.witnesses = new Witnesses(this, this.space);
  }

  isReachable(goal: Goal, states = this.limit): boolean | 'undecided' {
    const record = this.recordOf(goal);
    if (record && this.witnesses.meets(record.question.nodes)) return true;
    const play = record && this.ownPlay(record, states, this.reachTurns);
    return play === 'undecided' ? play : Boolean(play);
  }

  /** Records a verdict that follows from others, which saves its search. */
  knowUnreachable(goal: Goal): void {
    this.recordOf(goal)!.play = null;
  }

  reach(goal: Goal, terms: Terms = {}): Reach {
    const { after = [], without = [] } = terms;
    const nodes = this.nodesOf(goal);
    if (!nodes) return { reachable: false };
    const question = new Question(this, nodes, terms);
    const findPlay = () => {
      const found = question.findPlay();
      return found && question.shorten(found);
    };
    const play = this.space.leavingOut(terms, () => this.within(this.limit, findPlay));
    if (!Array.isArray(play)) return { reachable: play ?? false };
    // The runtime has no way to leave a card out, so it cannot replay such a play.
    if (without.length > 0) return { reachable: true, play: [...after, ...play.map(writeMove)] };
    return { reachable: true, play: confirm(this, play, nodes, after) };
  }

  /** Par, with a play that pays it. Where par is undecided, the play is the cheapest one found. */
  cheapest(goal: Goal, states = this.limit): Cheapest {
    return this.cheapestOf(this.recordOf(goal), states);
  }

  /** The same play as it was found, harmless moves and all. Traces record it, so it must not change lightly. */
  tracePlay(goal: Goal): string[] | undefined {
    const question = this.recordOf(goal)?.question;
    return question?.best && confirm(this, question.best, question.nodes);
  }

  /** Whether some play is, after setup or after a move, in a state where a condition holds as a lock would. */
  canBeIn(state: Condition, ending: Ending = {}, states = this.limit): boolean | 'undecided' {
    const play = this.ownPlay(this.recordOf([this.space.net.state(state).key], ending)!, states);
    return play === 'undecided' ? play : play !== null;
  }

  cheapestState(state: Condition, ending: Ending = {}, states = this.limit): Cheapest {
    return this.cheapestOf(this.recordOf([this.space.net.state(state).key], ending), states);
  }

  /** What every play to the goal pays at the least, whatever the budget, and on which cards. */
  lowerBound(goal: Goal, states = this.limit): LowerBound | undefined {
    const bound = this.within(states, () => this.recordOf(goal)?.question.lowerBound());
    return bound === 'undecided' ? undefined : bound;
  }

  /** Whether some play that starts with these moves meets the goal. Dead ends are remembered. */
  isReachableAfter(goal: Goal, after: readonly string[], states = this.limit): boolean | 'undecided' {
    return this.within(states, () => this.recordOf(goal)?.question.after(after).canWin() ?? false);
  }

  /** Whether the goal could be met, after some real moves, if reads cost nothing from then on. */
  reachCostFree(goal: Goal, after: readonly string[] = [], states = this.limit): boolean | 'undecided' {
    return this.within(states, () => this.recordOf(goal)?.question.after(after).canWinCostFree() ?? false);
  }

  /** `isAsked` picks the moves to decide, such as `read x`. */
  softLocks(goal: Goal, isAsked: (move: string) => boolean = () => true, means: LockMeans = {}): SoftLocks {
    const { states = this.limit, shared } = means;
    const none = { found: [], undecided: [] };
    const record = this.recordOf(goal);
    if (!record || this.isReachable(goal, states) === false) return none;
    if (!this.mayBeLocked(record, isAsked)) return none;
    const locks = this.locksOf(record);
    const asked = [...locks.suspects.keys()].filter(isAsked);
    if (asked.length === 0) return none;
    const witness =
      (shared && this.witnesses.playFor(record.question.nodes)) ?? this.somePlay(record, states);
    if (!Array.isArray(witness)) return witness ? { found: [], undecided: asked } : none;
    return this.decideEach(asked, locks, witness, means);
  }

  /** Whether a `read` can soft-lock this card only by soft-locking one that leads to it too. */
  isFollower(card: string): boolean {
    const { net } = this.space;
    return this.space.uses('followers') && isFollower(net, net.node(keyOf.read(card)));
  }

  /** Whether the last move of a play, which has soft-locked some goal, soft-locks this one too. */
  isLostBy(goal: Goal, play: readonly string[]): boolean {
    const { position } = this.space;
    const record = this.recordOf(goal);
    if (!record || this.isReachable(goal) !== true) return false;
    const locks = this.locksOf(record);
    return (
      this.within(this.limit, () => goAfter(position, play) && locks.isLock([...position.moves])) === true
    );
  }

  /** Those of some cards that the last move of such a play soft-locks. */
  cardsLostBy<Card extends { id: string }>(cards: readonly Card[], play: readonly string[]): Card[] {
    const { net, position } = this.space;
    if (cards.length === 0) return [];
    goAfter(position, play);
    const atRisk = cardsAtRisk(this.space);
    const isLost = (key: string) => atRisk.has(net.node(key)) && this.isLostBy([key], play);
    return cards.filter((card) => isLost(keyOf.read(card.id)));
  }

  /** Undefined if the goal names something that never happens in the case. */
  nodesOf(goal: Goal): Node[] | undefined {
    const nodes = goal.flatMap((key) => this.space.net.find(key) ?? []);
    return nodes.length === goal.length ? nodes : undefined;
  }

  private recordOf(goal: Goal, { mayEnd }: Ending = {}): Record | undefined {
    const name = `${mayEnd ? 'ending with ' : ''}${goal.join(' ')}`;
    if (this.records.has(name)) return this.records.get(name);
    const nodes = this.nodesOf(goal);
    if (nodes) this.records.set(name, { question: new Question(this, nodes, { mayEnd }) });
    return this.records.get(name);
  }

  /** Where no move can harm any card, the many cards need no slice each. */
  private mayBeLocked({ question }: Record, isAsked: (move: string) => boolean): boolean {
    if (!this.engines.includes('search') || question.nodes.some(({ kind }) => kind !== 'read')) return true;
    this.threatsToCards ??= [...suspectsOf(this.space, this.space.net.ofKind('read'))].map(writeMove);
    return this.threatsToCards.some(isAsked);
  }

  private locksOf(record: Record): GoalLocks {
    record.locks ??= new GoalLocks(record.question, this.lockTurns);
    return record.locks;
  }

  private decideEach(asked: string[], locks: GoalLocks, witness: Node[], means: LockMeans): SoftLocks {
    const { states = this.limit, reserve = 0, shared } = means;
    const result: SoftLocks = { found: [], undecided: [] };
    const plays: Node[][] = [];
    let overdrawn = 0;
    for (const move of asked) {
      const find = () => locks.guess(move, plays) ?? locks.find(move, asked, witness, shared);
      const before = this.budget.spent;
      const lock = this.within(states + Math.max(0, reserve - overdrawn), find);
      overdrawn += Math.max(0, this.budget.spent - before - states);
      if (lock === 'undecided') result.undecided.push(move);
      if (!Array.isArray(lock)) continue;
      const play = locks.shorten(lock, Math.ceil(this.limit / SHARE_TO_SHORTEN_A_LOCK));
      plays.push(play);
      result.found.push({ by: lock.at(-1)!.about.card!.id, play: confirm(this, play, []) });
    }
    return result;
  }

  private cheapestOf(record: Record | undefined, states: number): Cheapest {
    const first = record && this.somePlay(record, states);
    if (!record || !first) return { reachable: false, par: null };
    if (first === 'undecided') return { reachable: first, par: first };
    const { question } = record;
    record.isCheapest ||= this.within(states, () => question.findCheapest(first)) !== 'undecided';
    const play = question.shorten(question.best!);
    const par = record.isCheapest ? costOf(play) : 'undecided';
    return { reachable: true, par, play: confirm(this, play, question.nodes) };
  }

  private ownPlay(
    record: Record,
    states: number,
    turns = record.question.newTurns(),
  ): Node[] | null | 'undecided' {
    if (record.play !== undefined) return record.play;
    // Which engine answers, and so with which play, may hang on how earlier questions went.
    const isOwn = turns.isFresh;
    const play = this.within(states, () => record.question.findPlay(turns));
    if (play === 'undecided') return play;
    if (play && this.space.uses('witnesses')) this.witnesses.add(play, record.question.nodes);
    if (isOwn || !play) record.play = play;
    return play;
  }

  /** Another goal's play serves only where its own search reaches the limit. */
  private somePlay(record: Record, states: number): Node[] | null | 'undecided' {
    const play = this.ownPlay(record, states);
    return play === 'undecided' ? (this.witnesses.playFor(record.question.nodes) ?? play) : play;
  }

  private within<T>(states: number, work: () => T): T | 'undecided' {
    const result = this.budget.within(states, work);
    this.space.position.undoTo(0);
    return result;
  }
}
