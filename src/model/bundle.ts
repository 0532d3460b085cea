// The compiled form of a pack: what `bundle.json` holds. This file has types only and imports
// nothing, so that a bundle's own `index.d.ts` can carry a copy of it.

/** The names in one case. A built bundle narrows each of them to literal types. */
export interface Ids {
  case: string;
  card: string;
  fact: string;
  location: string;
  district: string;
}

export type Json = null | boolean | number | string | Json[] | { [key: string]: Json };

/** Both ends are included. */
export interface Range {
  from: number;
  to: number;
}

export type Inline =
  | string
  | { type: 'emphasis' | 'strong'; children: Inline[] }
  | { type: 'code'; text: string }
  | { type: 'break' }
  | { type: 'link'; url: string; children: Inline[] }
  | { type: 'image'; src: string; alt: string }
  | Mention;

/** Shown as `text`. It holds no id, because ids are spoilers and this is read by players. */
export interface Mention {
  type: 'mention';
  of: 'card' | 'person' | 'deck' | 'location';
  text: string;
  /** The printed number of the card or person, or the number of the deck. */
  number?: string;
}

export type Block =
  | { type: 'paragraph' | 'heading'; children: Inline[] }
  | { type: 'quote'; blocks: Block[] }
  /** `start` is the first number of a numbered list. */
  | { type: 'list'; start?: number; items: Block[][] }
  | { type: 'code'; text: string }
  | { type: 'rule' };

export type Condition<I extends Ids = Ids> =
  | { fact: I['fact'] }
  | { card: I['card'] }
  | { not: Condition<I> }
  | { all: Condition<I>[] }
  | { any: Condition<I>[] }
  | { atLeast: number; of: Condition<I>[] };

export type Target<I extends Ids = Ids> =
  { card: I['card'] } | { deck: number } | { location: I['location'] };

export interface Effects<I extends Ids = Ids> {
  learn?: I['fact'][];
  gain?: { discs: number };
  discard?: Target<I>[];
  open?: Target<I>[];
  take?: I['card'][];
  choose?: I['card'][];
}

export interface Branch<I extends Ids = Ids> {
  if: Condition<I>;
  effects: Effects<I>;
  else?: Effects<I>;
}

/** What happens when a card is revealed, or at the start. */
export interface Script<I extends Ids = Ids> {
  effects: Effects<I>;
  branches: Branch<I>[];
  /** The same for players, one sentence an item, in the order in which it happens. */
  instructions: Inline[][];
}

export type Kind =
  | 'clue'
  | 'questions'
  | 'answers'
  | 'person'
  | 'news'
  | 'location'
  | 'object'
  | 'event'
  | 'interrogation'
  | 'help'
  | 'finale'
  | 'report'
  | 'epilogue'
  | 'stop';

export interface Card<I extends Ids = Ids> extends Script<I> {
  id: I['card'];
  /** `8.3` or `1-B18`. */
  number: string;
  kind: Kind;
  /** The letter of an object; the number of an event or interrogation. */
  label?: string;
  title: string;
  text: Block[];
  deck?: number;
  location?: I['location'];
  /** Indexes into the case's `hours`. Every news card has it, and with a clock every location card. */
  time?: Range;
  cost: number;
  requires?: Condition<I>;
  /** `requires` in the players' words: "Needs mark 7". */
  lock?: Inline[];
  essential?: boolean;
  front?: Inline[];
  /** A path in the bundle, as for every picture: `assets/<hash>.svg`. */
  frontImage?: string;
  image?: string;
  emotion?: string;
  letters?: string[];
  exit?: string;
  /** Every finale card has it. */
  stars?: number;
  data?: Json;
}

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
  accusation?: { culprit: I['card']; evidence: Condition<I> };
  /** The designer's sentences about facts, for the solution sheet. */
  facts: { id: I['fact']; text: Inline[] }[];
}

export interface Fact<I extends Ids = Ids> {
  id: I['fact'];
  /** The neutral mark by which players know it, if a lock or branch tests it. */
  mark?: number;
}

interface About {
  title: string;
  players?: Range;
  /** The youngest age that the game is meant for. */
  age?: number;
  minutes?: Range;
  language?: string;
  data?: Json;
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
  discs: { start: number; supply: number };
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
}

/** A pack of one or more cases. A case on its own is a pack of one, with the same id. */
export interface Bundle<C extends Case = Case> extends About {
  format: 1;
  /** Features beyond the format that a runtime must know in order to play this bundle. */
  needs: string[];
  id: string;
  cases: C[];
}
