// Moves as text, and the pure functions that apply them to a state.
import type { Block, Card, Case } from '../model/bundle.js';
import { indexOf } from '../model/cards.js';
import { cardIn, logicOf } from '../model/logic/index.js';
import { foldName } from '../model/names.js';
import { accusationMoves, accuse, giveUp, help } from './accusation.js';
import { choose, finish, investigationMoves, miss, read, setUp, wait } from './investigation.js';
import { type Finding, findByCode, findByPair, replyToMiss, takesCodes, takesPairs } from './look-ups.js';
import { answer, mark, scores } from './questions.js';
import { type Reason, type Refusal, refuse } from './refusals.js';
import { type State, type Table, toState, toTable } from './state.js';

const MOST_PLAYERS = 4;

const CARD_VERBS = ['read', 'choose', 'help', 'accuse'];

/** `miss` is the reply to a code or a pair that found nothing. The state does not keep it. */
export type Stepped<S = State> = { ok: true; state: S; miss?: Block[] } | Refusal;

/** A legal move as it is recorded: with ids, however it was typed. */
interface Made {
  words: string[];
  miss?: Block[];
}

/** On a refusal, `index` counts from 0, and `state` is the game just before that move. */
export type Replayed<S = State> =
  { ok: true; state: S } | (Refusal & { index: number; move: string; state: S });

/** `carried` are the facts from a pack's earlier cases. `cases.map(startGame)` passes a number there. */
export function startGame(kase: Case, carried?: readonly string[] | number): State {
  return toState(setUp(kase, { carried: typeof carried === 'object' ? [...carried] : [] }));
}

/** This game as it stood before its first move. */
export function restart(kase: Case, state: State): State {
  return toState(setUp(kase, state));
}

/** The facts that the pack's later cases begin with, once this investigation is over. */
export function handedOn(kase: Case, state: Pick<State, 'facts'>): string[] {
  return logicOf(kase).carry.filter((fact) => state.facts.includes(fact));
}

/** Moves that take free text are not listed, nor is `miss`. A look-up is listed as the `read` that it is. */
export function legalMoves(kase: Case, state: State): string[] {
  const table = toTable(state);
  return table.over ? accusationMoves(kase, table) : investigationMoves(logicOf(kase), table);
}

export function step(kase: Case, state: State, move: string): Stepped {
  const table = toTable(state);
  const made = makeMove(kase, table, move);
  if (typeof made === 'string') return refuse(made);
  return { ok: true, state: toState(table), ...(made.miss && { miss: made.miss }) };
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

/** An illegal move leaves the table as it was. */
export function applyMove(kase: Case, table: Table, move: string): Reason | undefined {
  const made = makeMove(kase, table, move);
  return typeof made === 'string' ? made : undefined;
}

function makeMove(kase: Case, table: Table, move: string): Made | Reason {
  const [word = '', ...words] = move.trim().split(/\s+/);
  const verb = word.toLowerCase();
  // Seating the players is part of setting up, so the cards of the setup stay fresh.
  const readBefore = verb === 'players' ? table.readBefore : table.read.size;
  const made = follow(kase, table, verb, words);
  if (typeof made === 'string') return made;
  table.moves.push(made.words.join(' '));
  table.readBefore = readBefore;
  return made;
}

function follow(kase: Case, table: Table, verb: string, words: string[]): Made | Reason {
  const finding = lookUp(kase, table, verb, words);
  if (typeof finding === 'string') return finding;
  if (finding && 'card' in finding) return follow(kase, table, 'read', [finding.card.id]);
  if (finding) return miss(logicOf(kase), table) ?? { words: ['miss'], ...finding };
  const namesCard = words.length > 0 && CARD_VERBS.includes(verb);
  if (!namesCard) return applyOtherMove(kase, table, verb, words) ?? { words: [verb, ...words] };
  const card = findCard(kase, words.join(' '));
  if (!card) return 'unknown-card';
  return applyCardMove(kase, table, verb, card) ?? { words: [verb, card.id] };
}

/** Undefined for a move that looks nothing up. */
function lookUp(kase: Case, table: Table, verb: string, words: string[]): Finding | Reason | undefined {
  if (verb === 'enter') return findByCode(kase, table, words.join(' '));
  if (verb === 'miss' && words.length === 0) {
    return takesCodes(kase) || takesPairs(kase) ? { miss: replyToMiss(kase) } : 'not-a-move';
  }
  if (verb !== 'combine' || words.length !== 2) return undefined;
  const [first, second] = words.map((name) => findCard(kase, name));
  return first && second ? findByPair(kase, table, first, second) : 'unknown-card';
}

function applyCardMove(kase: Case, table: Table, verb: string, card: Card): Reason | undefined {
  if (verb === 'help') return help(kase, table, card);
  if (verb === 'accuse') return accuse(kase, table, card);
  const logic = logicOf(kase);
  return (verb === 'read' ? read : choose)(logic, table, cardIn(logic, card.id));
}

/** By id, printed number, or anything that folds to the id or to an earlier one. */
export function findCard(kase: Case, name: string): Card | undefined {
  const index = indexOf(kase);
  const hasNumber = (card: Card) => card.number === name.toUpperCase();
  return (
    index.find(name) ??
    kase.cards.find(hasNumber) ??
    kase.earlierPersons.find(hasNumber) ??
    index.find(foldName(name)) ??
    [...kase.cards, ...kase.earlierPersons].find((card) => card.was?.includes(foldName(name)))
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
