import type { NodeAttributes } from './graph.js';
import { mix } from './mix.js';

/** The graph's kinds, and three that only the search has: the move `wait`, more discs, and a `standIn`. */
export type Kind = NodeAttributes['kind'] | 'wait' | 'discs' | 'stand-in';

/** An hour later than any. Small, so that it stays an integer to the engine. */
export const NEVER = 1 << 20;
/** The deadline of a node that is not marked. */
export const UNMARKED = -1;

/** What a `start`, `read` or `side` node does, each list in written order. */
export interface NodeEffects {
  learn: Node[];
  discard: Node[];
  open: Node[];
  take: Node[];
  choose: Node[];
}

/**
 * A node of the reachability graph, flattened for the search. Each step of the search keeps its
 * notes in fields here, which is much faster than maps. A nested search overwrites those notes, so
 * a caller copies out what it needs first.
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
  gain = 0;
  /** What a `reading` costs, in actions and in visits. */
  actions = 0;
  visits = 0;
  firstHour = 0;
  /** The last hour at which it can become true. */
  lastHour = NEVER;
  /** A condition with a `not` in it, or a way in with such a lock: it can stop holding. */
  canLapse = false;
  /** What stands for it in a fingerprint. */
  saltA = 0;
  saltB = 0;
  saltC = 0;

  // The position.
  on = false;
  /** A `queued` node whose choice has been made or has lapsed. */
  spent = false;
  /** A card or move that the question at hand leaves out of the game. */
  banned = false;

  // Notes of `relax`.
  relaxed = 0;
  earliest = NEVER;
  /** How many causes it lacks in the position. */
  lacking = 0;
  countdown = 0;

  // Notes of `slice`: the last hour at which it can help, and at which it can harm.
  sliced = 0;
  wanted = UNMARKED;
  feared = UNMARKED;

  // Notes of the landmarks.
  /** The hour by which every play needs it. */
  due = NEVER;
  toll = 0;
  free = false;
  walked = 0;
  /** It is in a landmark that the bound counted. */
  counted = false;

  constructor(
    readonly id: number,
    readonly key: string,
    readonly kind: Kind,
    readonly need: number,
    readonly about: Omit<NodeAttributes, 'kind' | 'need'>,
  ) {
    this.saltA = mix(mix(3 * id + 1));
    this.saltB = mix(mix(3 * id + 2));
    this.saltC = mix(mix(3 * id + 3));
  }
}

/** Whether a node is true in the position. For a way in: whether its causes are. */
export function holds(node: Node): boolean {
  switch (node.kind) {
    case 'not':
      return !node.causes[0]!.on;
    case 'queued':
      return node.on && !node.spent;
    case 'gate':
    case 'reading':
    case 'choosing':
    case 'news':
      return countHolding(node.causes) >= node.need;
    default:
      return node.on;
  }
}

function countHolding(nodes: Node[]): number {
  let count = 0;
  for (let i = 0; i < nodes.length; i++) if (holds(nodes[i]!)) count++;
  return count;
}

/** Whether a card can no longer be revealed. */
export function isGone(read: Node): boolean {
  return read.on || read.banned || read.discarded?.on === true;
}

/** A `choosing` node's choice, whose `uses` are its options. */
export function choiceOf(choosing: Node): Node {
  return choosing.causes[0]!;
}
