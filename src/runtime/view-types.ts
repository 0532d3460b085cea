// What players can see. Cards go by printed number here, because an id gives a title away.
import type { Block, Inline, Json, Labyrinth, Question, Side } from '../model/bundle.js';
import type { Turning } from '../model/labyrinth.js';
import type { HiddenSide, VisibleSide } from './faces.js';
import type { Score } from './questions.js';
import type { GivenAnswer, State } from './state.js';

export interface CardView<Data = Json> {
  visible: VisibleSide;
  /** Only once it has been read. */
  hidden?: HiddenSide<Data>;
}

export interface QuestionsView<Data = Json> {
  questions: Question[];
  /** `right` is null until everybody has answered. */
  given: GivenAnswer[];
  /** Null until everybody has answered. */
  answers: { answer: Inline[]; explanation: Block[] }[] | null;
  scores: Score[] | null;
  /**
   * The question cards, then the answer cards once everybody has answered. In a case without an
   * accusation, the report and the epilogue follow once the scores are in.
   */
  cards: CardView<Data>[];
}

export interface AccusationView<Data = Json> {
  text: Block[];
  /** Its junctions go by number, because their names are the designer's own. */
  labyrinth: Labyrinth;
  stars: number;
  /** Every person in play, accused or not. */
  persons: CardView<Data>[];
  /** `person` and `finale` are printed numbers. */
  accused: { person: string; path: Turning[]; finale: string | null }[];
  /** The help cards, then the other finale cards that have been read. */
  cards: CardView<Data>[];
  outcome: State['outcome'];
}

export interface LookUpsView {
  /** Whether the case has the move `enter TEXT`, and the move `combine A B`. */
  codes: boolean;
  pairs: boolean;
  /** The actions that a miss takes. */
  missCost: number;
  /** Those that are still unsolved and not locked. `hintFor` gives each of the `hints` in turn. */
  puzzles: { number: number; caption?: Inline[]; hints: number }[];
}

export interface PlayerView<Data = Json> {
  title: string;
  colour: string;
  intro: Block[];
  setUp: Inline[][];
  board: Side[];
  side: string | null;
  players: number;
  turn: number;
  over: boolean;
  closed: boolean;
  hours: string[];
  hour: string | null;
  /** How to show each of `hours`, where that differs: `21:00` for `21`. */
  hourLabels?: string[];
  actions: number | null;
  discs: number;
  visited: boolean;
  marks: number[];
  /** This and the next three are there only in a case that has such a rule. */
  tokens?: { title: string; count: number; supply: number }[];
  /** The letters of the carried facts that players know. */
  packMarks?: string[];
  /** The points that each player has lost so far. */
  penalty?: number;
  lookUps?: LookUpsView;
  /** The cards that are read and still held, in the order read, persons first. */
  read: CardView<Data>[];
  /** What the last move, or the setup, revealed. It includes a card that was discarded straight away. */
  justRead: CardView<Data>[];
  /** The face-down cards, in number order. A location card is gone once its time has passed. */
  faceDown: CardView<Data>[];
  discarded: string[];
  /** The options of the choice that must be made now. */
  choice: CardView<Data>[] | null;
  /** The legal moves, by printed number. Look-ups are not among them. */
  moves: string[];
  /** Null until the investigation is over, as is `accusation`. */
  questions: QuestionsView<Data> | null;
  accusation: AccusationView<Data> | null;
}
