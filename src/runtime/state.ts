/** One player's answer to one question. */
export interface GivenAnswer {
  /** From 1, as is `question`. */
  player: number;
  question: number;
  text: string;
  /** Null until the players have marked a free answer. */
  right: boolean | null;
}

/** A game in progress, as plain JSON. */
export interface State<CaseId = string, CardId = string, FactId = string> {
  case: CaseId;
  /** Every move so far. Replaying them gives this state again. */
  moves: string[];
  players: number;
  /** Whose turn it is, from 1, the youngest first. */
  turn: number;
  /** The investigation has ended. */
  over: boolean;
  /** An index into the case's `hours`. */
  hour: number | null;
  actions: number | null;
  discs: number;
  /** This hour's visit is used. */
  visited: boolean;
  facts: FactId[];
  dealt: CardId[];
  /** In the order read, persons first. */
  read: CardId[];
  /** How many of `read` had been read before the last move, or before setup. */
  readBefore: number;
  discarded: CardId[];
  /** The options of each queued choice. */
  choices: CardId[][];
  /** Null in a case without an accusation. */
  stars: number | null;
  accused: CardId[];
  /** The help, finale, report and epilogue cards, in the order read. */
  finaleRead: CardId[];
  /** How the accusation ended. */
  outcome: 'solved' | 'gave-up' | null;
  answers: GivenAnswer[];
  /** How many are held, by id. Only in a case with tokens. */
  tokens?: Record<string, number>;
  /** The facts from earlier cases that the game began with, if there are any. */
  carried?: FactId[];
  /** The actions that the game began with, if it was played before the case's budget changed. */
  budget?: number;
}

/** What a game begins with, beyond what its case says. */
export type Beginning = Pick<State, 'carried' | 'budget'>;

type Growing = 'facts' | 'dealt' | 'read' | 'discarded';

/** A private copy of a state that the rules may change, with sets for speed. */
export type Table = Omit<State, Growing> & Record<Growing, Set<string>>;

export function toTable(state: State): Table {
  return {
    ...state,
    moves: [...state.moves],
    facts: new Set(state.facts),
    dealt: new Set(state.dealt),
    read: new Set(state.read),
    discarded: new Set(state.discarded),
    choices: [...state.choices],
    accused: [...state.accused],
    finaleRead: [...state.finaleRead],
    answers: [...state.answers],
    ...(state.tokens && { tokens: { ...state.tokens } }),
  };
}

export function toState(table: Table): State {
  return {
    ...table,
    facts: [...table.facts],
    dealt: [...table.dealt],
    read: [...table.read],
    discarded: [...table.discarded],
  };
}
