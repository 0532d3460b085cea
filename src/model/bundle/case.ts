import type { Card } from './card.js';
import type { Look } from './look.js';
import type { Condition, Script } from './rules.js';
import type { Block, Inline } from './text.js';
import type { Ids, Json, Range } from './values.js';

export interface Deck<I extends Ids = Ids> {
  number: number;
  id?: string;
  title?: string;
  /** In number order, so the top card is first. Cards outside the investigation are included. */
  cards: I['card'][];
}

export interface Location<I extends Ids = Ids> {
  id: I['location'];
  title: string;
  district?: I['district'];
  /** In number order. */
  cards: I['card'][];
}

export interface Side<I extends Ids = Ids> {
  name: string;
  districts: I['district'][];
}

export interface Question {
  ask: Inline[];
  options?: Inline[][];
  points: number;
}

export interface Rating {
  points: Range;
  text: Block[];
}

export interface Junction {
  id: string;
  branches: ({ letter: string; junction: string } | { letter: string; exit: string })[];
}

export interface Labyrinth {
  start: string;
  junctions: Junction[];
}

export interface Answer<I extends Ids = Ids> {
  answer: Inline[];
  /** Which of the question's options is right, from 0. */
  option?: number;
  evidence: Condition<I>;
  explanation?: Block[];
}

export interface Solution<I extends Ids = Ids> {
  /** One for each question, in order. */
  answers: Answer<I>[];
  accusation?: { culprit: I['card'] & I['person']; evidence: Condition<I> };
  /** The designer's sentences about facts, for the solution sheet. */
  facts: { id: I['fact']; text: Inline[] }[];
}

export interface Fact<I extends Ids = Ids> {
  id: I['fact'];
  /** The neutral mark by which players know it, if a lock or branch tests it. */
  mark?: number;
  /** The pack carries it from case to case, and players know it by this letter and no `mark`. */
  packMark?: string;
}

export interface Token {
  id: string;
  title: string;
  start: number;
  supply: number;
}

/** What comes of a code or a pair that finds nothing. */
export interface Misses {
  /** In actions. */
  cost: number;
  text?: Block[];
}

/** By these a saved game knows its cards and questions again: short hashes of their texts. */
export interface SaveKeys {
  cards: Record<string, string>;
  questions: { ask: string; options: string[] }[];
}

interface About {
  title: string;
  players?: Range;
  /** The youngest age that the game is meant for. */
  age?: number;
  minutes?: Range;
  language?: string;
}

export interface Case<I extends Ids = Ids> extends About {
  id: I['case'];
  /** Its place in its pack, from 1. */
  place: number;
  /** `#rrggbb`. */
  colour: string;
  intro: Block[];
  actions: number | null;
  /** The label of each hour; empty without a clock. */
  hours: string[];
  /** The hours as players see them, where that differs: `21:00` for `21`. */
  hourLabels?: string[];
  discs: { start: number; supply: number };
  tokens?: Token[];
  /** Ends the investigation if it holds after setup or after a move. */
  endsWhen?: Condition<I>;
  /** `endsWhen` as a rule in the players' words. */
  ending?: Inline[];
  misses?: Misses;
  /** Each action paid beyond the first `after` costs every player `points`. */
  penalty?: { after: number; points: number };
  start: Script<I>;
  /** In source order, with the stop cards that the compiler added at the end. */
  cards: Card<I>[];
  /** Copies of the persons of the pack's earlier cases. */
  earlierPersons: Card<I>[];
  decks: Deck<I>[];
  locations: Location<I>[];
  facts: Fact<I>[];
  /** Empty without a board. */
  board: Side<I>[];
  side?: string;
  questions: Question[];
  ratings: Rating[];
  url?: string;
  accusation?: { labyrinth: Labyrinth; text: Block[] };
  /** The generated words that this case overrides, by key. */
  words: Record<string, string>;
  solution: Solution<I>;
  look?: Look;
  /** Only a translation has them: those of the original, so that a save loads in any language. */
  saveKeys?: SaveKeys;
  data?: I['caseData'];
}

/** A pack of one or more cases. A case on its own is a pack of one, with the same id. */
export interface Bundle<C extends Case = Case> extends About {
  format: 1;
  /** Features beyond the format that a runtime must know in order to play this bundle. */
  needs: string[];
  id: string;
  cases: C[];
  /** The same pack in other languages, by language code. Only texts and pictures differ. */
  translations?: Record<string, { title: string; cases: C[] }>;
  data?: Json;
}
