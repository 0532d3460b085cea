// Moves as text, and the pure functions that apply them to a state.
import type { Card, Case } from '../model/bundle.js';
import { indexOf } from '../model/cards.js';
import { cardIn, logicOf } from '../model/logic/index.js';
import { foldName } from '../model/names.js';
import { accusationMoves, accuse, giveUp, help } from './accusation.js';
import { choose, finish, investigationMoves, read, setUp, wait } from './investigation.js';
import { answer, mark, scores } from './questions.js';
import { type Reason, type Refusal, refuse } from './refusals.js';
import { type State, type Table, toState, toTable } from './state.js';

const MOST_PLAYERS = 4;

const CARD_VERBS = ['read', 'choose', 'help', 'accuse'];

export type Stepped<S = State> = { ok: true; state: S } | Refusal;

/** On a refusal, `index` counts from 0, and `state` is the game just before that move. */
export type Replayed<S = State> =
  { ok: true; state: S } | (Refusal & { index: number; move: string; state: S });

export function startGame(kase: Case): State {
  return toState(setUp(kase));
}

/** Answers are free text, so `answer`, `mark` and `players` are not listed. */
export function legalMoves(kase: Case, state: State): string[] {
  const table = toTable(state);
  return table.over ? accusationMoves(kase, table) : investigationMoves(logicOf(kase), table);
}

export function step(kase: Case, state: State, move: string): Stepped {
  const table = toTable(state);
  const reason = applyMove(kase, table, move);
  return reason ? refuse(reason) : { ok: true, state: toState(table) };
}

export function replay(kase: Case, moves: readonly string[], from?: State): Replayed {
  const table = from ? toTable(from) : setUp(kase);
  for (const [index, move] of moves.entries()) {
    const reason = applyMove(kase, table, move);
    if (reason) return { ...refuse(reason), index, move, state: toState(table) };
  }
  return { ok: true, state: toState(table) };
}

/** The investigation and the whole finale are done. */
export function isClosed(kase: Case, state: State): boolean {
  return scores(kase, state) !== null && (!kase.accusation || state.outcome !== null);
}

/** An illegal move leaves the table as it was. A legal one is recorded with ids, however it was typed. */
export function applyMove(kase: Case, table: Table, move: string): Reason | undefined {
  const [word = '', ...words] = move.trim().split(/\s+/);
  const verb = word.toLowerCase();
  // Seating the players is part of setting up, so the cards of the setup stay fresh.
  const readBefore = verb === 'players' ? table.readBefore : table.read.size;
  const record = (named: string[]): undefined => {
    table.moves.push([verb, ...named].join(' '));
    table.readBefore = readBefore;
  };
  const namesCard = words.length > 0 && CARD_VERBS.includes(verb);
  if (!namesCard) return applyOtherMove(kase, table, verb, words) ?? record(words);
  const card = findCard(kase, words.join(' '));
  if (!card) return 'unknown-card';
  return applyCardMove(kase, table, verb, card) ?? record([card.id]);
}

function applyCardMove(kase: Case, table: Table, verb: string, card: Card): Reason | undefined {
  if (verb === 'help') return help(kase, table, card);
  if (verb === 'accuse') return accuse(kase, table, card);
  const logic = logicOf(kase);
  return (verb === 'read' ? read : choose)(logic, table, cardIn(logic, card.id));
}

/** By id, printed number, or anything that folds to the id. */
export function findCard(kase: Case, name: string): Card | undefined {
  const index = indexOf(kase);
  const hasNumber = (card: Card) => card.number === name.toUpperCase();
  return (
    index.find(name) ??
    kase.cards.find(hasNumber) ??
    kase.earlierPersons.find(hasNumber) ??
    index.find(foldName(name))
  );
}

function applyOtherMove(kase: Case, table: Table, verb: string, words: string[]): Reason | undefined {
  const rest = words.join(' ');
  if (verb === 'wait' && !rest) return wait(logicOf(kase), table);
  if (verb === 'finish' && !rest) return finish(table);
  if (verb === 'give-up' && !rest) return giveUp(kase, table);
  if (verb === 'players' && /^\d+$/.test(rest)) return seatPlayers(kase, table, Number(rest));

  const [, player, question, text] = /^(\d+) (\d+) (.+)$/.exec(rest) ?? [];
  const seat = { player: Number(player), question: Number(question) };
  if (verb === 'answer' && text) return answer(kase, table, seat, text);
  if (verb === 'mark' && (text === 'right' || text === 'wrong'))
    return mark(kase, table, seat, text === 'right');
  return 'not-a-move';
}

export function mostPlayers(kase: Case): number {
  return kase.players?.to ?? MOST_PLAYERS;
}

function seatPlayers(kase: Case, table: Table, players: number): Reason | undefined {
  if (table.moves.length > 0) return 'game-begun';
  if (players < 1 || players > mostPlayers(kase)) return 'unknown-player';
  table.players = players;
}
