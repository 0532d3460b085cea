// Works out what players can see of a game.
import type { Card, Case, Kind, Labyrinth } from '../model/bundle.js';
import { byNumber, indexOf, isLookUp, personsOf } from '../model/cards.js';
import { walkLabyrinth } from '../model/labyrinth.js';
import { closingCards, finaleCardOf } from './accusation.js';
import { hiddenSide, visibleSide } from './faces.js';
import { isClosed, legalMoves } from './game.js';
import { puzzlesOf, takesCodes, takesPairs } from './look-ups.js';
import { allAnswered, penaltyOf, scores } from './questions.js';
import { isTrue } from './reveal.js';
import { type State, toTable } from './state.js';
import type { AccusationView, CardView, LookUpsView, PlayerView, QuestionsView } from './view-types.js';

export type * from './view-types.js';

type CardDataOf<C extends Case> = Exclude<C['cards'][number]['data'], undefined>;

export function playerView<C extends Case>(kase: C, state: State): PlayerView<CardDataOf<C>>;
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
    ...(kase.hourLabels && { hourLabels: kase.hourLabels }),
    actions,
    discs,
    visited,
    marks: kase.facts.flatMap(({ id, mark }) => (mark && known.has(id) ? [mark] : [])).sort((a, b) => a - b),
    ...ownRulesView(kase, state),
    ...tableView(kase, state),
    moves: legalMoves(kase, state).flatMap((move) => byPrintedNumber(kase, move)),
    questions: over && kase.questions.length > 0 ? questionsView(kase, state) : null,
    accusation: over ? accusationView(kase, state) : null,
  };
}

function byPrintedNumber(kase: Case, move: string): string[] {
  const [verb, id] = move.split(' ');
  if (!id) return [move];
  const card = indexOf(kase).card(id);
  return verb === 'read' && isLookUp(card) ? [] : [`${verb} ${card.number}`];
}

type OwnRulesView = Pick<PlayerView, 'tokens' | 'packMarks' | 'penalty' | 'lookUps'>;

function ownRulesView(kase: Case, state: State): OwnRulesView {
  const view: OwnRulesView = {};
  if (kase.tokens) {
    view.tokens = kase.tokens.map(({ id, title, supply }) => ({
      title,
      count: state.tokens?.[id] ?? 0,
      supply,
    }));
  }
  const carried = kase.facts.filter(({ packMark }) => packMark);
  if (carried.length > 0) {
    view.packMarks = carried
      .flatMap(({ id, packMark = '' }) => (state.facts.includes(id) ? packMark : []))
      .sort();
  }
  if (kase.penalty) view.penalty = penaltyOf(kase, state);
  const [codes, pairs] = [takesCodes(kase), takesPairs(kase)];
  if (codes || pairs) {
    view.lookUps = { codes, pairs, missCost: kase.misses?.cost ?? 0, puzzles: puzzlesView(kase, state) };
  }
  return view;
}

function puzzlesView(kase: Case, state: State): LookUpsView['puzzles'] {
  const table = toTable(state);
  return puzzlesOf(kase).flatMap(({ id, requires, front, hints = [] }, index) => {
    const isOpen = !table.read.has(id) && !table.discarded.has(id) && isTrue(table, requires);
    return isOpen ? { number: index + 1, ...(front && { caption: front }), hints: hints.length } : [];
  });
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
