// What players can see. Cards go by printed number here, because an id gives a title away.
import type { Block, Card, Case, Inline, Kind, Labyrinth, Question, Side } from '../model/bundle.js';
import { byNumber, indexOf, personsOf } from '../model/cards.js';
import { type Turning, walkLabyrinth } from '../model/labyrinth.js';
import { closingCards, finaleCardOf } from './accusation.js';
import { type HiddenSide, hiddenSide, type VisibleSide, visibleSide } from './faces.js';
import { isClosed, legalMoves } from './game.js';
import { allAnswered, type Score, scores } from './questions.js';
import type { GivenAnswer, State } from './state.js';

export interface CardView {
  visible: VisibleSide;
  /** Only once it has been read. */
  hidden?: HiddenSide;
}

export interface QuestionsView {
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
  cards: CardView[];
}

export interface AccusationView {
  text: Block[];
  /** Its junctions go by number, because their names are the designer's own. */
  labyrinth: Labyrinth;
  stars: number;
  /** Every person in play, accused or not. */
  persons: CardView[];
  /** `person` and `finale` are printed numbers. */
  accused: { person: string; path: Turning[]; finale: string | null }[];
  /** The help cards, then the other finale cards that have been read. */
  cards: CardView[];
  outcome: State['outcome'];
}

export interface PlayerView {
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
  actions: number | null;
  discs: number;
  visited: boolean;
  marks: number[];
  /** The cards that are read and still held, in the order read, persons first. */
  read: CardView[];
  /** What the last move, or the setup, revealed. It includes a card that was discarded straight away. */
  justRead: CardView[];
  /** The face-down cards, in number order. A location card is gone once its time has passed. */
  faceDown: CardView[];
  discarded: string[];
  /** The options of the choice that must be made now. */
  choice: CardView[] | null;
  /** The legal moves, by printed number. */
  moves: string[];
  /** Null until the investigation is over, as is `accusation`. */
  questions: QuestionsView | null;
  accusation: AccusationView | null;
}

export function playerView(kase: Case, state: State): PlayerView {
  const { players, turn, over, actions, discs, visited } = state;
  const known = new Set(state.facts);
  return {
    title: kase.title,
    colour: kase.colour,
    intro: kase.intro,
    setUp: kase.start.instructions,
    board: kase.board,
    side: kase.side ?? null,
    players,
    turn,
    over,
    closed: isClosed(kase, state),
    hours: kase.hours,
    hour: state.hour === null ? null : (kase.hours[state.hour] ?? null),
    actions,
    discs,
    visited,
    marks: kase.facts.flatMap(({ id, mark }) => (mark && known.has(id) ? [mark] : [])).sort((a, b) => a - b),
    ...tableView(kase, state),
    moves: legalMoves(kase, state).map((move) => byPrintedNumber(kase, move)),
    questions: over && kase.questions.length > 0 ? questionsView(kase, state) : null,
    accusation: over ? accusationView(kase, state) : null,
  };
}

function byPrintedNumber(kase: Case, move: string): string {
  const [verb, id] = move.split(' ');
  return id ? `${verb} ${indexOf(kase).card(id).number}` : move;
}

function cardView(kase: Case, card: Card, isRead: boolean): CardView {
  const visible = visibleSide(kase, card);
  return isRead ? { visible, hidden: hiddenSide(card) } : { visible };
}

type TableView = Pick<PlayerView, 'read' | 'justRead' | 'faceDown' | 'discarded' | 'choice'>;

function tableView(kase: Case, state: State): TableView {
  const cards = (ids: string[]) => ids.map((id) => indexOf(kase).card(id));
  const read = new Set(state.read);
  const discarded = new Set(state.discarded);
  const isPast = (card: Card) => card.kind === 'location' && (card.time?.to ?? 0) < (state.hour ?? 0);
  const unread = cards(state.dealt.filter((id) => !read.has(id) && !discarded.has(id)));
  const faceDown = unread.filter((card) => !isPast(card)).sort(byNumber);
  const [options] = state.choices;
  return {
    read: cards(state.read.filter((id) => !discarded.has(id))).map((card) => cardView(kase, card, true)),
    justRead: cards(state.read.slice(state.readBefore)).map((card) => cardView(kase, card, true)),
    faceDown: faceDown.map((card) => cardView(kase, card, false)),
    discarded: cards(state.discarded).map((card) => card.number),
    choice: options ? cards(options).map((card) => cardView(kase, card, false)) : null,
  };
}

function questionsView(kase: Case, state: State): QuestionsView {
  const revealed = allAnswered(kase, state);
  const answers = kase.solution.answers.map(({ answer, explanation = [] }) => ({ answer, explanation }));
  const points = scores(kase, state);
  const ofKind = (kind: Kind) => kase.cards.filter((card) => card.kind === kind);
  const cards = [
    ...ofKind('questions'),
    ...(revealed ? ofKind('answers') : []),
    ...(points && !kase.accusation ? closingCards(kase) : []),
  ];
  return {
    questions: kase.questions.map(({ ask, options, points }) =>
      options ? { ask, options, points } : { ask, points },
    ),
    given: revealed ? state.answers : state.answers.map((given) => ({ ...given, right: null })),
    answers: revealed ? answers : null,
    scores: points,
    cards: cards.map((card) => cardView(kase, card, true)),
  };
}

function accusationView(kase: Case, state: State): AccusationView | null {
  if (!kase.accusation) return null;
  const { text } = kase.accusation;
  const labyrinth = withNumberedJunctions(kase.accusation.labyrinth);
  const index = indexOf(kase);
  const helps = kase.cards.filter((card) => card.kind === 'help');
  const others = state.finaleRead.map((id) => index.card(id)).filter((card) => card.kind !== 'help');
  const accused = state.accused.map((id) => {
    const person = index.card(id);
    const { path } = walkLabyrinth(labyrinth, person.letters ?? []);
    return { person: person.number, path, finale: finaleCardOf(kase, person)?.number ?? null };
  });
  const cards = [...helps, ...others].map((card) => cardView(kase, card, state.finaleRead.includes(card.id)));
  const persons = personsOf(kase).map((person) => cardView(kase, person, true));
  return { text, labyrinth, stars: state.stars ?? 0, persons, accused, cards, outcome: state.outcome };
}

function withNumberedJunctions({ start, junctions }: Labyrinth): Labyrinth {
  const numbers = new Map(junctions.map(({ id }, index) => [id, String(index + 1)]));
  const numberOf = (id: string) => numbers.get(id) ?? '';
  return {
    start: numberOf(start),
    junctions: junctions.map(({ id, branches }) => ({
      id: numberOf(id),
      branches: branches.map(({ letter, ...to }) =>
        'exit' in to ? { letter, exit: to.exit } : { letter, junction: numberOf(to.junction) },
      ),
    })),
  };
}
