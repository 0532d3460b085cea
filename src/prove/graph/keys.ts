// The nodes of the reachability graph: their kinds, and the keys by which a goal names them.
import type { MultiDirectedGraph } from 'graphology';
import type { Condition, Target } from '../../model/bundle.js';
import type { BranchSide, CardLogic, CounterId } from '../../model/logic/index.js';

export type NodeKind =
  /** Setup, as a cause of the `start` effects. */
  | 'start'
  | 'fact'
  /** A card has been read, in whatever way. */
  | 'read'
  /** A card, deck or location has been opened. */
  | 'opened'
  | 'discarded'
  /** The clock has reached an hour. */
  | 'hour'
  /** One side of a branch has applied. */
  | 'side'
  /** A choice is in the queue. */
  | 'queued'
  /** The move `read`. */
  | 'reading'
  /** The move `choose`, for one option of one choice. */
  | 'choosing'
  /** A news card comes at its hour. */
  | 'news'
  /** A counter goes up, or down. It can do so again, so these two are never settled. */
  | 'more'
  | 'less'
  /** Part of a condition: at least `need` of its causes hold. */
  | 'gate'
  /** Part of a condition: its one cause, an atom, is not true yet. */
  | 'not'
  /** Part of a condition, on a counter. Its one cause is the `more` or `less` that can make it hold. */
  | 'at-least'
  | 'below';

export interface NodeAttributes {
  kind: NodeKind;
  need: number;
  /** The card that it is about, or whose branch or choice it is. */
  card?: CardLogic;
  fact?: string;
  target?: Target;
  counter?: CounterId;
  /** What a counter is compared with, or the index of an hour. */
  threshold?: number;
  /** An `at-least` that asks whether players can pay. */
  isPrice?: boolean;
  /** A way in whose last cause is a condition: its lock, its price, and what a look-up needs. */
  hasLock?: boolean;
  branch?: BranchSide;
  /** For the nodes of evidence: the condition as written. */
  condition?: Condition;
  /** For a goal that is tested as a lock is: the condition as written. */
  state?: Condition;
}

/** An edge to a `more` or `less` has the amount. */
export type ReachabilityGraph = MultiDirectedGraph<NodeAttributes, { amount?: number }>;

/** The keys of the nodes that have a name. */
export const keyOf = {
  start: 'start',
  /** The case's `endsWhen`. */
  ends: 'ends',
  fact: (id: string) => `fact:${id}`,
  read: (id: string) => `read:${id}`,
  reading: (id: string) => `reading:${id}`,
  discarded: (id: string) => `discarded:${id}`,
  opened: (target: Target) => `opened:${targetName(target)}`,
  /** `card` is null for the branches of `start`. */
  side: (card: string | null, index: number, isElse: boolean) => `side:${card ?? ''}:${index}:${isElse}`,
  more: (counter: CounterId) => `more:${counter}`,
  less: (counter: CounterId) => `less:${counter}`,
  /** One for each item of the case's evidence. */
  evidence: (index: number) => `evidence:${index}`,
};

function targetName(target: Target): string {
  if ('card' in target) return `card:${target.card}`;
  return 'deck' in target ? `deck:${target.deck}` : `location:${target.location}`;
}
