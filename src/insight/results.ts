// What `explain`, `mapCase` and `simulate` give. All of it is plain JSON, and `--format json` prints these fields.

/** Something that a designer can ask about. */
export interface Subject {
  /** `card:ID`, `fact:ID`, `question:N` (from 1), `accusation`, `solution`, `deck:N`, `location:ID`, `token:ID` or `deduction:ID`. */
  key: string;
  kind:
    | 'card'
    | 'fact'
    | 'question'
    | 'accusation'
    | 'solution'
    | 'deck'
    | 'location'
    | 'token'
    | 'deduction';
  /** Of a card, a fact, a location, a token or a deduction. */
  id?: string;
  /** A card's title, a fact's id, a question's words. */
  title: string;
  /** A card's printed number; `Q1` for the first question. */
  number?: string;
}

export type LinkKind =
  | 'opens'
  | 'takes'
  /** From a card to its choice, and from the choice to each option. */
  | 'offers'
  | 'teaches'
  | 'discards'
  /** From a card or fact to a card whose lock asks for it. */
  | 'unlocks'
  /** The same, under a `not`. */
  | 'blocks'
  /** From a card or fact to a card with a branch that tests it. */
  | 'sways'
  /** From each card of a `combine` to the look-up that they find. */
  | 'pairs'
  /** From a card or fact in a look-up's `evidence` to that look-up. */
  | 'hints'
  | 'proves';

/** What a card, or the start, does to the discs or to a token. */
export interface Count {
  deed: 'pays' | 'gains' | 'loses';
  /** A token's id, or `discs`. */
  token: string;
  amount: number;
  /** As in a relation. */
  when?: string;
}

export interface Relation {
  kind: LinkKind;
  /** The key of the other end: a subject, `start`, `deck:N` or `location:ID`. */
  key: string;
  /** The other end as a designer would name it. */
  name: string;
  /** For an effect in a branch: `if crowbar`, or `unless crowbar`. */
  when?: string;
  /** For a fact that a card teaches: what that fact leads to. */
  onward?: Relation[];
  /** A `take` whose card is always discarded by then. */
  isDead?: boolean;
}

export interface RouteStep {
  /** By id. Null for the setup. */
  move: string | null;
  /** After the move. */
  hour: string | null;
  /** What the move adds to par. */
  paid: number;
  /** The ids of the cards that it reveals, and of the facts that it teaches. */
  cards: string[];
  facts: string[];
  /** By id, the tokens held after it. Only in a case that has some. */
  tokens?: Record<string, number>;
}

export interface Door {
  /** The id of the card whose reading shuts it. */
  by: string;
  /** Ends with the move that reads `by`. */
  play: string[];
  carried?: string[];
  reason: string;
}

export interface Explanation {
  case: string;
  subject: Subject;
  /** A card's lock, the evidence of a question, or what a deduction stands for. */
  condition: string | null;
  reachable: boolean | 'undecided';
  par: number | null | 'undecided';
  /** A cheapest play; where par is undecided, the cheapest found. Null unless reachable. */
  play: string[] | null;
  /** The carried facts that the play starts with, if there are any. */
  carried?: string[];
  /** The same play step by step, after a first step for the setup. */
  route: RouteStep[];
  /** The ids of the other cards, persons aside, without which no play meets the goal, in the order of the route. */
  needs: string[];
  /** The cards that it may need too. */
  needsUndecided: string[];
  /** The first and the last hour in which some play comes to it. Null without a clock, or unless reachable. */
  hours: { earliest: Hour; last: Hour } | null;
  comesFrom: Relation[];
  leadsTo: Relation[];
  /** Of a card: the keys of the questions, and of the accusation, whose evidence no play has without it. */
  neededFor: string[];
  neededForUndecided: string[];
  shutBy: Door[];
  /** The moves that may shut it too. */
  shutByUndecided: string[];
  /** When it is unreachable: the cause, then the causes of that cause. */
  whyNot: { message: string; hint?: string }[];
  /** Of the solution: the inheritances with which it cannot be had, though it can with others. */
  unsolvableWith?: string[][];
  /** Of a look-up: how players find it. */
  foundBy?: { code?: string[]; pair?: string[]; evidence?: string };
  /** Of a card: what it does to discs and tokens. Of a token: all that changes it, each with the `name` of its card. */
  counts?: (Count & { key: string; name: string })[];
  /** Of a token. The last two are the fewest and the most that some play holds, or null where undecided. */
  stock?: { start: number; supply: number; least: number | null; most: number | null };
  /** Of a carried fact: the ids of the earlier cases that teach it. */
  carriedFrom?: string[];
  /** Of a fact: the pack hands it on to its later cases. */
  isCarried?: boolean;
  /** Of a person: the cards, and the keys of `case.yaml`, whose text speaks of them. */
  mentions?: { key: string; name: string }[];
  /** Of a deck or a location, which is met once any of these is read. */
  holds?: (Subject & { time?: string; reachable: boolean | 'undecided'; par: number | null | 'undecided' })[];
}

/** An hour's label, or null where the search could not decide. */
export type Hour = string | null;

export interface MapNode {
  /** A subject's key, `start` or `choice:N`. */
  key: string;
  kind: Subject['kind'] | 'start' | 'choice';
  id?: string;
  title: string;
  number?: string;
  /** The key of its deck or location, or `news`. */
  group?: string;
  cost?: number;
  /** `9`, or `9 to 11`. */
  time?: string;
  /** A card's lock, or the evidence of a question, as written. */
  condition?: string;
  /** The most discs that it can hand out. */
  discs?: number;
  counts?: Count[];
  /** Of a look-up with a code. */
  code?: string[];
  /** A fact that an earlier case can hand on. */
  isCarried?: boolean;
  /** Missing for `start` and choices. */
  reachable?: boolean | 'undecided';
  /** The par route uses it. */
  onRoute?: boolean;
  /** From 1: the move of the par route that reads or chooses it. Waits are not counted. */
  step?: number;
  /** What reading it can soft-lock: the map's goal, or only other cards. */
  shuts?: 'goal' | 'cards' | 'undecided';
}

export interface MapGroup {
  /** `deck:N`, `location:ID` or `news`. */
  key: string;
  title: string;
}

export interface MapLink {
  from: string;
  /** A node, or a group that is opened or discarded whole. */
  to: string;
  kind: LinkKind;
  when?: string;
  onRoute?: boolean;
}

export interface CaseMap {
  case: string;
  title: string;
  /** What the par route leads to: the focus, or else the solution. Null if the case has none. */
  goal: Subject | null;
  /** Only the goal's part of the case is here. */
  focused: boolean;
  par: number | null | 'undecided';
  play: string[] | null;
  carried?: string[];
  /** As written. */
  endsWhen?: string;
  groups: MapGroup[];
  nodes: MapNode[];
  links: MapLink[];
}

export type PlayerName = 'random' | 'leads';

export interface Loss {
  /** By id. */
  move: string;
  /** The hour that a `wait` ends. Null for other moves. */
  hour: string | null;
  /** In how many plays the solution could be had before this move, and not after it. */
  plays: number;
  /** In how many of those it was a soft-lock. In the others, actions or hours ran short. */
  softLocks: number;
}

/** Every figure but `meanScore` is a number of plays. */
export interface Figures {
  /** Ended with all of the evidence. */
  solved: number;
  meanScore: number;
  /** Each score that the evidence of some play supported, lowest first. */
  scores: { points: number; plays: number }[];
  /** For each question, and the accusation: ended with its evidence. */
  evidence: { key: string; plays: number }[];
  /** Every card of the investigation but the persons, in number order: read it. */
  cards: { id: string; number: string; title: string; plays: number }[];
  /** Most frequent first. Empty if the case cannot be solved at all. */
  losses: Loss[];
  /** Unsolved, and the search could not tell at which move. */
  lossesUndecided: number;
  /** Began with carried facts with which no play solves the case. Only where there are any. */
  lostBefore?: number;
}

export interface PlayerFigures extends Figures {
  player: PlayerName;
}

export interface Simulation {
  case: string;
  /** For each player. */
  plays: number;
  seed: number;
  /** Null if the case has no solution yet. */
  solvable: boolean | 'undecided' | null;
  /** The points of all questions together. */
  totalPoints: number;
  players: PlayerFigures[];
}
