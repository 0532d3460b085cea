// Answers questions about one case. What it has learned from earlier questions saves it work, but a
// play that it gives comes from that goal's own search, so it is the same whatever was asked before.
import type { Case } from '../model/bundle.js';
import { logicOf } from '../model/logic/index.js';
import { Budget, DEFAULT_LIMIT } from './budget.js';
import type { Terms } from './engine.js';
import type { Cheapest, Goal, Reach, SoftLocks } from './goals.js';
import { isFollower } from './graph/followers.js';
import { keyOf } from './graph/graph.js';
import { costOf, type Node } from './graph/node.js';
import { LockFinder } from './locks/soft-locks.js';
import { confirm, goAfter, writeMove } from './plays.js';
import { GoalSearch } from './search/goal-search.js';
import { cardsAtRisk } from './search/greedy.js';
import { SearchSpace } from './search/space.js';
import type { Shortcut } from './shortcuts.js';
import { Witnesses } from './witnesses.js';

export * from './goals.js';
export { DEFAULT_LIMIT, type Terms };

/** All that is known about one goal from setup. */
interface Record {
  search: GoalSearch;
  /** The first play that its own search finds, or null if there is none. */
  play?: Node[] | null;
  /** The cheapest one so far. */
  best?: Node[];
  isCheapest?: boolean;
  finder?: LockFinder;
  /** By trap: the moves before it in a lock, or null if there is none. */
  locks: Map<Node, Node[] | null>;
}

export interface ProverOptions {
  /** For tests: the shortcuts to do without. */
  without?: readonly Shortcut[];
}

/** For a caller that asks about many goals: by trap, the plays in which it has locked one of them. */
export type LockPlays = Map<Node, Node[][]>;

export class Prover {
  readonly budget = new Budget();
  readonly space: SearchSpace;
  private readonly witnesses: Witnesses;
  private readonly records = new Map<string, Record>();

  constructor(
    readonly kase: Case,
    readonly limit = DEFAULT_LIMIT,
    { without }: ProverOptions = {},
  ) {
    this.space = new SearchSpace(logicOf(kase), this.budget, without);
    this.witnesses = new Witnesses(kase, this.space);
  }

  get engine(): SearchSpace {
    return this.space;
  }

  isReachable(goal: Goal, states = this.limit): boolean | 'undecided' {
    const record = this.recordOf(goal);
    const play = record && (this.witnesses.playFor(record.search.aim.nodes) ?? this.ownPlay(record, states));
    return play === 'undecided' ? play : Boolean(play);
  }

  /** Whether a `read` can soft-lock this card only by soft-locking one that leads to it too. */
  isFollower(card: string): boolean {
    const { net } = this.space;
    return this.space.uses('followers') && isFollower(net, net.node(keyOf.read(card)));
  }

  /** Records a verdict that follows from others, which saves its search. */
  knowUnreachable(goal: Goal): void {
    this.recordOf(goal)!.play = null;
  }

  reach(goal: Goal, terms: Terms = {}): Reach {
    const { after = [], byHour, notBefore, without = [] } = terms;
    const nodes = this.nodesOf(goal);
    if (!nodes) return { reachable: false };
    const search = new GoalSearch(this.space, { nodes, byHour, notBefore });
    const findPlay = () => {
      if (goAfter(this.space.position, after)) return search.findPlay();
      return search.isMet() ? [] : null;
    };
    const play = this.leavingOut(terms, () => this.fromSetup(this.limit, findPlay));
    if (!Array.isArray(play)) return { reachable: play ?? false };
    // The runtime has no way to leave a card out, so it cannot replay such a play.
    if (without.length > 0) return { reachable: true, play: [...after, ...play.map(writeMove)] };
    return { reachable: true, play: confirm(this.kase, play, nodes, after) };
  }

  /** Par, with a play that pays it. Where par is undecided, the play is the cheapest one found. */
  cheapest(goal: Goal, states = this.limit): Cheapest {
    const record = this.recordOf(goal);
    const first = record && this.somePlay(record, states);
    if (!record || !first) return { reachable: false, par: null };
    if (first === 'undecided') return { reachable: first, par: first };
    record.best ??= first;
    this.fromSetup(states, () => {
      if (record.isCheapest) return;
      for (const play of record.search.improve(record.best!)) record.best = play;
      record.isCheapest = true;
    });
    const play = confirm(this.kase, record.best, record.search.aim.nodes);
    return { reachable: true, par: record.isCheapest ? costOf(record.best) : 'undecided', play };
  }

  /** Whether some play that starts with these moves meets the goal. Dead ends are remembered. */
  isReachableAfter(goal: Goal, after: readonly string[], states = this.limit): boolean | 'undecided' {
    return this.searchAfter(goal, after, states, (search) => search.findPlay() !== null);
  }

  /** Whether the goal could be met, after some real moves, if reads cost nothing from then on. */
  reachCostFree(goal: Goal, after: readonly string[] = [], states = this.limit): boolean | 'undecided' {
    return this.searchAfter(goal, after, states, (search) => search.costFree.canWin());
  }

  /**
   * `isAsked` picks the moves to decide, such as `read x`. Each move may use `states`. With `shared`,
   * plays that were found for other goals are tried first, and may be the ones given.
   */
  softLocks(
    goal: Goal,
    isAsked: (move: string) => boolean = () => true,
    states = this.limit,
    shared?: LockPlays,
  ): SoftLocks {
    const result: SoftLocks = { found: [], undecided: [] };
    const record = this.recordOf(goal);
    if (!record || this.isReachable(goal, states) === false) return result;
    for (const [move, traps] of groupByMove([...this.finderOf(record).suspects])) {
      if (!isAsked(move)) continue;
      const witness =
        (shared && this.witnesses.playFor(record.search.aim.nodes)) ?? this.somePlay(record, states);
      const play = Array.isArray(witness)
        ? this.fromSetup(states, () => this.findLock(record, traps, witness, shared))
        : witness;
      if (play === 'undecided') result.undecided.push(move);
      else if (play) result.found.push({ by: traps[0]!.about.card!.id, play: confirm(this.kase, play, []) });
    }
    return result;
  }

  /** Whether the last move of a play, which has soft-locked some goal, soft-locks this one too. */
  isLostBy(goal: Goal, play: readonly string[]): boolean {
    const { position } = this.space;
    const record = this.recordOf(goal);
    if (!record || this.isReachable(goal) !== true) return false;
    const finder = this.finderOf(record);
    const isLost = this.fromSetup(this.limit, () => {
      goAfter(position, play);
      return finder.locksAfter(position.moves.slice(0, -1), position.moves.at(-1)!);
    });
    return isLost === true;
  }

  /** Those of some cards that the last move of such a play soft-locks. */
  cardsLostBy<Card extends { id: string }>(cards: readonly Card[], play: readonly string[]): Card[] {
    const { net, position } = this.space;
    if (cards.length === 0) return [];
    goAfter(position, play);
    const atRisk = cardsAtRisk(this.space);
    position.undoTo(0);
    const isLost = (key: string) => atRisk.has(net.node(key)) && this.isLostBy([key], play);
    return cards.filter((card) => isLost(keyOf.read(card.id)));
  }

  /** Undefined if the goal names something that never happens in the case. */
  nodesOf(goal: Goal): Node[] | undefined {
    const nodes = goal.flatMap((key) => this.space.net.find(key) ?? []);
    return nodes.length === goal.length ? nodes : undefined;
  }

  private recordOf(goal: Goal): Record | undefined {
    const name = goal.join(' ');
    if (this.records.has(name)) return this.records.get(name);
    const nodes = this.nodesOf(goal);
    if (nodes) this.records.set(name, { search: new GoalSearch(this.space, { nodes }), locks: new Map() });
    return this.records.get(name);
  }

  private finderOf(record: Record): LockFinder {
    record.finder ??= new LockFinder(this.space, record.search);
    return record.finder;
  }

  private findLock(record: Record, traps: Node[], witness: Node[], shared?: LockPlays): Node[] | null {
    const usesPlays = this.space.uses('known-plays');
    for (const trap of traps) {
      let before = record.locks.get(trap);
      if (before === undefined) {
        const hints = shared?.get(trap) ?? [];
        before = this.finderOf(record).find(trap, usesPlays ? witness : [], usesPlays ? hints : []);
        if (before && !hints.includes(before)) shared?.set(trap, [before, ...hints.slice(0, 2)]);
        if (!before || !shared) record.locks.set(trap, before);
      }
      if (before) return [...before, trap];
    }
    return null;
  }

  private ownPlay(record: Record, states: number): Node[] | null | 'undecided' {
    if (record.play !== undefined) return record.play;
    const play = this.fromSetup(states, () => record.search.findPlay());
    if (play === 'undecided') return play;
    if (play && this.space.uses('witnesses')) this.witnesses.add(play, record.search.aim.nodes);
    record.play = play;
    return play;
  }

  /** Another goal's play serves only where its own search reaches the limit. */
  private somePlay(record: Record, states: number): Node[] | null | 'undecided' {
    const play = this.ownPlay(record, states);
    return play === 'undecided' ? (this.witnesses.playFor(record.search.aim.nodes) ?? play) : play;
  }

  private searchAfter(
    goal: Goal,
    after: readonly string[],
    states: number,
    canWin: (search: GoalSearch) => boolean,
  ): boolean | 'undecided' {
    const search = this.recordOf(goal)?.search;
    if (!search) return false;
    return this.fromSetup(states, () =>
      goAfter(this.space.position, after) ? canWin(search) : search.isMet(),
    );
  }

  private leavingOut<T>({ without = [], neverPaid = [] }: Terms, work: () => T): T {
    const { net, position } = this.space;
    const keys = [...without.map(keyOf.read), ...neverPaid.map(keyOf.reading)];
    const result = position.whileBanned(
      keys.flatMap((key) => net.find(key) ?? []),
      () => {
        if (without.length > 0) position.setUp();
        return work();
      },
    );
    if (without.length > 0) position.setUp();
    return result;
  }

  private fromSetup<T>(states: number, work: () => T): T | 'undecided' {
    const { position } = this.space;
    position.undoTo(0);
    const result = this.budget.within(states, work);
    position.undoTo(0);
    return result;
  }
}

/** One card can be an option of several choices, and it is the same move in each. */
function groupByMove(traps: Node[]): Map<string, Node[]> {
  const groups = new Map<string, Node[]>();
  for (const trap of traps.sort((a, b) => a.id - b.id)) {
    const move = writeMove(trap);
    groups.set(move, [...(groups.get(move) ?? []), trap]);
  }
  return groups;
}
