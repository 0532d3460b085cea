import type { NodeAttributes } from './keys.js';

/** The graph's kinds, and those that only the search has: the moves `wait` and `miss`, and a `standIn`. */
export type Kind = NodeAttributes['kind'] | 'wait' | 'miss' | 'stand-in';

/** An hour later than any. Small, so that it stays an integer to the engine. */
export const NEVER = 1 << 20;

const TESTERS: ReadonlySet<Kind> = new Set(['gate', 'side', 'reading', 'choosing', 'news']);

const CONDITIONS: ReadonlySet<Kind> = new Set(['gate', 'not', 'at-least', 'below']);

/** One of the case's counters, with the nodes that stand for its going up and down. */
export interface Counter {
  index: number;
  start: number;
  supply: number;
  more: Node;
  less: Node;
  gains: Change[];
  /** Prices too. */
  losses: Change[];
}

export interface Change {
  cause: Node;
  counter: Counter;
  amount: number;
}

/** What a `start`, `read` or `side` node does, each list in written order. */
export interface NodeEffects {
  learn: Node[];
  gain: Change[];
  lose: Change[];
  discard: Node[];
  open: Node[];
  take: Node[];
  choose: Node[];
}

/**
 * A node of the reachability graph, flattened for the search. It holds only what the case says. The
 * position, and each pass of the search, keeps its own notes in columns by `id` (see `Net.column`).
 */
export class Node {
  readonly causes: Node[] = [];
  /** The nodes that have this one among their causes, but for `not`. */
  readonly uses: Node[] = [];
  effects: NodeEffects | null = null;
  /** Of a `start` or `read` node: both sides of each of its branches. */
  readonly sides: Node[] = [];
  /** Of a way in (`reading`, `choosing`, `news`), and of `opened` for a deck: what it reveals. */
  reveals: Node | null = null;
  /** Of a `read` node: the atom that says that the card is discarded, if anything discards it. */
  discarded: Node | null = null;
  /**
   * Of a `queued` node: stands for the ways to its card that a scope leaves out. In a scope that has
   * it, the choice may come at any time.
   */
  standIn: Node | null = null;
  /** Of a way in: the condition among its causes. */
  lock: Node | null = null;
  /** Of a comparison, a `more` and a `less`. */
  counter: Counter | null = null;
  /** The tokens that a `reading` or `choosing` pays. */
  readonly price: Change[] = [];
  /** How many discs its effects hand out. */
  discs = 0;
  /** What a `reading` costs, in actions and in visits. */
  actions = 0;
  visits = 0;
  firstHour = 0;
  /** The last hour at which it can become true. */
  lastHour = NEVER;
  /** A condition with a `not` or a counter in it, or a way in with such a lock: it can stop holding. */
  canLapse = false;
  /** It needs its causes to hold, where an atom needs one of them to happen. */
  readonly testsCauses: boolean;
  readonly isCondition: boolean;

  constructor(
    readonly id: number,
    readonly key: string,
    readonly kind: Kind,
    readonly need: number,
    readonly about: Omit<NodeAttributes, 'kind' | 'need'>,
  ) {
    this.testsCauses = TESTERS.has(kind);
    this.isCondition = CONDITIONS.has(kind);
  }
}

/** A `choosing` node's choice, whose `uses` are its options. */
export function choiceOf(choosing: Node): Node {
  return choosing.causes[0]!;
}

/** What some moves pay towards par. */
export function costOf(play: readonly Node[]): number {
  return play.reduce((sum, move) => sum + move.actions + move.visits, 0);
}

/** Whether `cause` makes `use` happen, rather than being something that it tests or a move needs. */
export function setsOff(cause: Node, use: Node): boolean {
  if (use.kind === 'side' || use.kind === 'choosing') return use.causes[0] === cause;
  return !use.isCondition && use.kind !== 'reading' && use.kind !== 'news';
}
