// Answers questions about one case. A goal is a list of node keys (see `keyOf`) that must all hold.
import type { Card, Case } from '../model/bundle.js';
import { evidenceOf } from '../model/conditions.js';
import { isFollower } from './graph/followers.js';
import { keyOf, type ReachabilityGraph } from './graph/graph.js';
import { holds, type Node } from './graph/node.js';
import { LockFinder } from './locks/soft-locks.js';
import { confirm, goAfter, writeMove } from './plays.js';
import { DEFAULT_LIMIT } from './search/budget.js';
import { Engine } from './search/engine.js';
import { cardsAtRisk } from './search/greedy.js';
import type { Shortcut } from './search/shortcuts.js';
import { costOf, Solver } from './search/stages.js';
import type { SoftLock, Verdict } from './verdict.js';
import { Witnesses } from './witnesses.js';

export { DEFAULT_LIMIT };

export type Goal = readonly string[];

export function solutionGoal(kase: Case): Goal {
  return evidenceOf(kase).map((_, index) => keyOf.evidence(index));
}

/** Narrows a question. Hours are indexes into the case's `hours`. */
export interface Terms {
  /** Moves that have been made already, by id. A play in the answer starts with them. */
  after?: readonly string[];
  byHour?: number;
  /** The goal must not be met before this hour. */
  notBefore?: number;
  /** Cards that are taken out of the box. */
  without?: readonly string[];
  /** Cards on which the move `read` is never used. They can still be taken or chosen. */
  neverPaid?: readonly string[];
}

export type Reach = { reachable: true; play: string[] } | { reachable: false | 'undecided' };
export type Cheapest = Pick<Verdict, 'reachable' | 'par' | 'play'>;

export interface SoftLocks {
  /** A card is listed twice if both reading and choosing it lock the goal. */
  found: SoftLock[];
  /** The moves that the search could not decide. */
  undecided: string[];
}

/** All that is known about one goal from setup. */
interface Record {
  solver: Solver;
  witness?: Node[] | null;
  isCheapest?: boolean;
  finder?: LockFinder;
  locks: Map<Node, Node[] | null>;
}

export interface ProverOptions {
  /** For tests: the shortcuts to do without. */
  without?: readonly Shortcut[];
}

export class Prover {
  readonly engine: Engine;
  private readonly witnesses: Witnesses;
  private readonly records = new Map<string, Record>();
  /** By trap: the plays in which it has locked some goal. They often lock others too. */
  private readonly lockPlays = new Map<Node, Node[][]>();

  constructor(
    readonly kase: Case,
    readonly limit = DEFAULT_LIMIT,
    { without }: ProverOptions = {},
  ) {
    this.engine = new Engine(kase, without);
    this.witnesses = new Witnesses(this.engine);
  }

  get graph(): ReachabilityGraph {
    return this.engine.net.graph;
  }

  /** Like `reach`, but without spelling out the play. */
  isReachable(goal: Goal, states = this.limit): boolean | 'undecided' {
    const record = this.recordOf(goal);
    const witness = record && this.witnessOf(record, states);
    return witness === 'undecided' ? witness : Boolean(witness);
  }

  /** Whether a `read` can soft-lock this card only by soft-locking one that leads to it too. */
  isFollower(card: string): boolean {
    const { net } = this.engine;
    return this.engine.uses('followers') && isFollower(net, net.node(keyOf.read(card)));
  }

  /** Records a verdict that follows from others, which saves its search. */
  knowUnreachable(goal: Goal): void {
    this.recordOf(goal)!.witness = null;
  }

  reach(goal: Goal, terms?: Terms): Reach {
    if (terms) return this.reachOnTerms(goal, terms);
    const reachable = this.isReachable(goal);
    if (reachable !== true) return { reachable };
    const { witness, solver } = this.recordOf(goal)!;
    return { reachable, play: confirm(this.engine.net, witness!, solver.aim.nodes) };
  }

  /** Par, with a play that pays it. Where par is undecided, the play is the cheapest one found. */
  cheapest(goal: Goal, states = this.limit): Cheapest {
    const reachable = this.isReachable(goal, states);
    if (reachable !== true) return { reachable, par: reachable === false ? null : reachable };
    const record = this.recordOf(goal)!;
    this.fromSetup(states, () => {
      if (record.isCheapest) return;
      for (const play of record.solver.improve(record.witness!)) record.witness = play;
      record.isCheapest = true;
    });
    const play = confirm(this.engine.net, record.witness!, record.solver.aim.nodes);
    return { reachable, par: record.isCheapest ? costOf(record.witness!) : 'undecided', play };
  }

  /** Whether the goal could be met, after some real moves, if reads cost nothing from then on. */
  reachCostFree(goal: Goal, after: readonly string[] = [], states = this.limit): boolean | 'undecided' {
    return this.searchAfter(goal, after, states, (solver) => solver.costFree.canWin());
  }

  /** Whether some play that starts with these moves meets the goal. Dead ends are remembered. */
  isReachableAfter(goal: Goal, after: readonly string[], states = this.limit): boolean | 'undecided' {
    return this.searchAfter(goal, after, states, (solver) => solver.findPlay() !== null);
  }

  private searchAfter(
    goal: Goal,
    after: readonly string[],
    states: number,
    canWin: (solver: Solver) => boolean,
  ): boolean | 'undecided' {
    const solver = this.recordOf(goal)?.solver;
    if (!solver) return false;
    return this.fromSetup(states, () =>
      goAfter(this.engine.position, after) ? canWin(solver) : solver.aim.nodes.every(holds),
    );
  }

  get budget() {
    return this.engine.budget;
  }

  /** `isAsked` picks the moves to decide, such as `read x`. Each move may use `states`. */
  softLocks(goal: Goal, isAsked: (move: string) => boolean = () => true, states = this.limit): SoftLocks {
    const result: SoftLocks = { found: [], undecided: [] };
    const record = this.recordOf(goal);
    const reachable = this.isReachable(goal, states);
    if (!record || reachable === false) return result;
    record.finder ??= new LockFinder(this.engine, record.solver);
    for (const [move, traps] of groupByMove([...record.finder.suspects])) {
      if (!isAsked(move)) continue;
      const play =
        reachable === true ? this.fromSetup(states, () => this.findLock(record, traps)) : reachable;
      if (play === 'undecided') result.undecided.push(move);
      else if (play)
        result.found.push({ by: traps[0]!.about.card!.id, play: confirm(this.engine.net, play, []) });
    }
    return result;
  }

  /** Whether the last move of a play, which has soft-locked some goal, soft-locks this one too. */
  isLostBy(goal: Goal, play: readonly string[]): boolean {
    const { position } = this.engine;
    const record = this.recordOf(goal);
    if (!record || this.isReachable(goal) !== true) return false;
    record.finder ??= new LockFinder(this.engine, record.solver);
    const isLost = this.fromSetup(this.limit, () => {
      goAfter(position, play);
      return record.finder!.locksAfter(position.moves.slice(0, -1), position.moves.at(-1)!);
    });
    return isLost === true;
  }

  /** Those of some cards that the last move of such a play soft-locks. */
  cardsLostBy(cards: readonly Card[], play: readonly string[]): Card[] {
    const { net, position } = this.engine;
    if (cards.length === 0) return [];
    goAfter(position, play);
    const atRisk = cardsAtRisk(this.engine);
    position.undoTo(0);
    const isLost = (key: string) => atRisk.has(net.node(key)) && this.isLostBy([key], play);
    return cards.filter((card) => isLost(keyOf.read(card.id)));
  }

  private findLock(record: Record, traps: Node[]): Node[] | null {
    for (const trap of traps) {
      if (!record.locks.has(trap)) record.locks.set(trap, this.searchLock(record, trap));
      const before = record.locks.get(trap);
      if (before) return [...before, trap];
    }
    return null;
  }

  private searchLock({ finder, witness }: Record, trap: Node): Node[] | null {
    const known = this.lockPlays.get(trap) ?? [];
    const play = this.engine.uses('known-plays')
      ? finder!.find(trap, witness!, known)
      : finder!.find(trap, [], []);
    if (play && !known.includes(play)) this.lockPlays.set(trap, [play, ...known.slice(0, 2)]);
    return play;
  }

  /** Undefined if the goal names something that never happens in the case. */
  private recordOf(goal: Goal): Record | undefined {
    const name = goal.join(' ');
    if (this.records.has(name)) return this.records.get(name);
    const nodes = this.nodesOf(goal);
    if (nodes) this.records.set(name, { solver: new Solver(this.engine, { nodes }), locks: new Map() });
    return this.records.get(name);
  }

  nodesOf(goal: Goal): Node[] | undefined {
    const nodes = goal.flatMap((key) => this.engine.net.find(key) ?? []);
    return nodes.length === goal.length ? nodes : undefined;
  }

  private witnessOf(record: Record, states: number): Node[] | null | 'undecided' {
    const { nodes } = record.solver.aim;
    if (record.witness === undefined) record.witness = this.witnesses.playFor(nodes);
    if (record.witness !== undefined) return record.witness;
    const play = this.fromSetup(states, () => record.solver.findPlay());
    if (play === 'undecided') return play;
    if (play && this.engine.uses('witnesses')) this.witnesses.add(play, nodes);
    record.witness = play;
    return play;
  }

  private reachOnTerms(goal: Goal, terms: Terms): Reach {
    const { net, position } = this.engine;
    const { after = [], byHour, notBefore } = terms;
    const nodes = this.nodesOf(goal);
    if (!nodes) return { reachable: false };
    const solver = new Solver(this.engine, { nodes, byHour, notBefore });
    const play = this.leavingOut(terms, () =>
      this.fromSetup(this.limit, () => {
        if (goAfter(position, after)) return solver.findPlay();
        return nodes.every(holds) ? [] : null;
      }),
    );
    if (!Array.isArray(play)) return { reachable: play ?? false };
    // The runtime has no way to leave a card out, so it cannot replay such a play.
    if (terms.without?.length) return { reachable: true, play: [...after, ...play.map(writeMove)] };
    return { reachable: true, play: confirm(net, play, nodes, after) };
  }

  private leavingOut<T>({ without = [], neverPaid = [] }: Terms, work: () => T): T {
    const { net, position } = this.engine;
    const keys = [...without.map(keyOf.read), ...neverPaid.map(keyOf.reading)];
    const banned = keys.flatMap((key) => net.find(key) ?? []);
    const setBans = (isBanned: boolean) => {
      for (const node of banned) node.banned = isBanned;
      if (without.length > 0) position.setUp();
    };
    setBans(true);
    try {
      return work();
    } finally {
      setBans(false);
    }
  }

  private fromSetup<T>(states: number, work: () => T): T | 'undecided' {
    const { budget, position } = this.engine;
    position.undoTo(0);
    const result = budget.within(states, work);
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
