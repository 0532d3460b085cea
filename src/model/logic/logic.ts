// What a case does, with none of what it says. The runtime, the prover, the instructions and the
// relations read this and not the bundle's cards, so a rule that one of them forgets fails to compile.
// It is plain JSON: it can be compared as text, and sent to a worker.
import type { Condition, Kind, Range, Target } from '../bundle.js';

export interface Logic {
  /** The flags that `learn` sets. Those of a card are that it is dealt, read and discarded. */
  facts: string[];
  /** Those of the facts that pass to the pack's later cases, and may be known from before the `start`. */
  carry: string[];
  counters: Counter[];
  /** How many hours the clock has: 0 without one. */
  hours: number;
  start: ScriptLogic;
  /** Tested after setup and after each move. It ends the investigation, queued choices or not. */
  endsWhen?: Condition;
  /** The actions that a `miss` pays. No verdict counts one, but a recorded play may hold one. */
  missCost: number;
  /** The cards of the investigation: the persons of earlier cases, then the case's own in source order. */
  cards: CardLogic[];
  /** Question, finale and stop cards and the like, which no operation or condition names. */
  outside: CardLogic[];
  /** Every deck, then every location. */
  piles: Pile[];
  /** That of each question, then that of the accusation. Together they are the solution. */
  evidence: Evidence[];
}

/** A case has `actions` only with a budget, and `visits` only with a clock, where each hour refills it. */
export type CounterId = 'actions' | 'visits' | 'discs' | TokenCounter;

/** See `tokenCounter`. */
export type TokenCounter = `token:${string}`;

export interface Counter {
  id: CounterId;
  start: number;
  /** It never rises above this. */
  supply: number;
}

/** What the move `read` pays. `choose` pays only the tokens. */
export interface Price {
  actions: number;
  /** 1 for a location card. With a clock, a disc pays for it once the hour's own visit is used. */
  visits: number;
  /** Each counter once, and never 0. A card whose tokens players lack is not available. */
  tokens: { counter: TokenCounter; amount: number }[];
}

/** A look-up needs no dealing: `read` is legal once it is available and its `pair` is face up. */
export interface LookUp {
  hasCode: boolean;
  /** Both must be read and not discarded. */
  pair?: [string, string];
  /** Verdicts count a `read` only while this holds as evidence does. `take` and `choose` ignore it. */
  evidence?: Condition;
}

export interface CardLogic extends ScriptLogic {
  id: string;
  number: string;
  kind: Kind;
  deck?: number;
  location?: string;
  /** Indexes into the hours. */
  time?: Range;
  /** Its `requires`. */
  guard?: Condition;
  price: Price;
  lookUp?: LookUp;
  essential?: boolean;
  letters?: string[];
  exit?: string;
  stars?: number;
}

/** What happens when a card is revealed, or at the start. */
export interface ScriptLogic {
  /** The `if` of each branch. All are tested before any operation. */
  branches: Condition[];
  /** Its own and those of its branches, in the order in which they happen: kind by kind, then as written. */
  operations: Operation[];
}

/** One side of the branch with this index. */
export interface BranchSide {
  index: number;
  isElse: boolean;
}

/** An effect of a card, the `start` or a side of a branch. With `side`, it happens only if that applies. */
export type Operation = { side?: BranchSide } & (
  | { op: 'learn'; facts: string[] }
  | { op: 'gain'; counter: 'discs' | TokenCounter; amount: number }
  | { op: 'lose'; counter: TokenCounter; amount: number }
  | { op: 'discard'; piles: Pile[] }
  | { op: 'open'; piles: Pile[] }
  | { op: 'take'; cards: string[] }
  | { op: 'choose'; cards: string[] }
);

/** A deck, a location or a single card, as something to open or discard. */
export interface Pile {
  target: Target;
  /** Its cards that are in the investigation, in number order. Opening a look-up deals no card. */
  cards: string[];
  /** The one of them that opening it reveals. */
  top?: string;
}

export interface Evidence {
  condition: Condition;
  /** What its question is worth: 0 for the accusation. */
  points: number;
}
