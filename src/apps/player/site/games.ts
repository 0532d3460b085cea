// The games of a site, kept in the browser as one save for each case. A new draft that breaks one of
// them then costs playtesters nothing in the others. A save changes only when they make a move in it.
import type { Case } from '../../../model/bundle.js';
import { logicOf } from '../../../model/logic/index.js';
import type { PlaytestGame } from '../../../parse/playtest.js';
import { handedOn, isClosed, mostPlayers, replay, restart, startGame } from '../../../runtime/game.js';
import { type Fields, fieldsOf, isFields, isTexts } from '../../../runtime/json.js';
import type { Reason } from '../../../runtime/refusals.js';
import { loadGame, saveGame } from '../../../runtime/saves.js';
import type { State } from '../../../runtime/state.js';
import { countTo } from '../parts/group.js';
import { recall, recallTexts, remember } from '../parts/storage.js';
import { hasBegun } from '../table/position.js';
import { sheetKey } from '../table/questions.js';

/** What the browser holds of a game, whether or not the case still fits it. */
interface Stored {
  save: Fields & { moves: string[] };
  /** The playing time up to each move. */
  seconds: (number | null)[];
  began?: string;
}

export interface Game {
  kase: Case;
  /** Under which the browser keeps it. */
  key: string;
  stored: Stored;
  /** As far as the moves fit. */
  state: State;
  closed: boolean;
  /** The first saved move that the case now refuses. */
  misfit?: { index: number; because?: Reason };
}

function storedUnder(key: string, kase: Case): Stored | undefined {
  const { save, seconds, began } = fieldsOf(recall(`${key}/game`)) ?? {};
  if (isFields(save) && isTexts(save.moves)) {
    return {
      save: { ...save, moves: save.moves },
      seconds: Array.isArray(seconds) ? seconds : [],
      began: typeof began === 'string' ? began : undefined,
    };
  }
  // The first release kept the moves alone.
  const moves = recallTexts(`${key}/moves`);
  return moves.length > 0 ? { save: { format: 1, case: kase.id, moves }, seconds: [] } : undefined;
}

function storedOf(kase: Case, state: State, times: Omit<Stored, 'save'>): Stored {
  return { ...times, save: JSON.parse(saveGame(state, kase)) };
}

/** Until its first move, a case takes its players and carried facts from the one before. */
function unbegun(kase: Case, before: Game | undefined, seated: string[] | undefined): State {
  const players = Math.min(before?.state.players ?? 1, mostPlayers(kase));
  const start = startGame(kase, before && handedOn(before.kase, before.state));
  return replay(kase, seated ?? (players > 1 ? [`players ${players}`] : []), start).state;
}

function gameOf(site: string, kase: Case, before: Game | undefined): Game {
  const key = `${site}/${kase.id}`;
  const stored = storedUnder(key, kase);
  if (!stored || !hasBegun(stored.save.moves)) {
    const state = unbegun(kase, before, stored?.save.moves);
    return {
      kase,
      key,
      state,
      stored: storedOf(kase, state, { seconds: [] }),
      closed: isClosed(kase, state),
    };
  }
  const loaded = loadGame(kase, stored.save);
  if (loaded.ok) return { kase, key, stored, state: loaded.state, closed: isClosed(kase, loaded.state) };
  const { state, ...misfit } = 'state' in loaded ? loaded : { state: unbegun(kase, before, []), index: 0 };
  return { kase, key, stored, state, closed: false, misfit };
}

export function loadGames(site: string, cases: Case[]): Game[] {
  const games: Game[] = [];
  for (const kase of cases) games.push(gameOf(site, kase, games.at(-1)));
  return games;
}

/**
 * A game from the first release does not say what its moves meant, so that is noted while it still fits.
 * It was played in the cases' own language, which these must be in.
 */
export function noteMeanings(site: string, cases: Case[]): void {
  for (const { kase, key, stored, state, misfit } of loadGames(site, cases)) {
    if (!misfit && !stored.save.seen) remember(`${key}/game`, storedOf(kase, state, stored));
  }
}

/** `spent` is the playing time since the last move, in seconds. */
export function keepMoves({ kase, key, stored, state }: Game, moves: string[], spent: number): void {
  const now = (stored.seconds.findLast((one) => one !== null) ?? 0) + spent;
  const isNew = (index: number) => index >= state.moves.length;
  const seconds = moves.map((_, index) => (isNew(index) ? now : (stored.seconds[index] ?? null)));
  const began = hasBegun(state.moves) ? stored.began : new Date().toISOString();
  const played = replay(kase, moves, restart(kase, state)).state;
  remember(`${key}/game`, storedOf(kase, played, { seconds, began }));
}

/** The players stay seated, and their notes for the designer stay too. */
export function startAgain(game: Game): void {
  const seating = game.state.moves.filter((move) => !hasBegun([move]));
  keepMoves(game, seating, 0);
  for (const player of countTo(mostPlayers(game.kase))) remember(sheetKey(game.key, player), []);
}

/** A case opens when the one before it is closed, and stays open once it is begun. */
export function isOpen(games: Game[], index: number): boolean {
  return index === 0 || Boolean(games[index - 1]?.closed) || hasBegun(games[index]?.stored.save.moves ?? []);
}

/** By the id of the card. */
export function notesOf({ key }: Game): Map<string, string> {
  const entries = Object.entries(fieldsOf(recall(`${key}/notes`)) ?? {});
  return new Map(entries.map(([card, text]) => [card, String(text)]));
}

export function keepNote(game: Game, card: string, text: string): void {
  remember(`${game.key}/notes`, Object.fromEntries(notesOf(game).set(card, text)));
}

/** Every game that has a move or a note, whole, even if it no longer fits. */
export function playtestOf(games: Game[]): Omit<PlaytestGame, 'lines'>[] {
  const all = games.map((game) => {
    const { save, seconds, began } = game.stored;
    const notes = [...notesOf(game)].map(([card, text]) => ({ card, text: text.trim() }));
    const carried = isTexts(save.carried) ? save.carried : [];
    return {
      case: game.kase.id,
      began,
      moves: save.moves,
      seconds: save.moves.map((_, index) => seconds[index] ?? null),
      notes: notes.filter(({ text }) => text !== ''),
      carried: logicOf(game.kase).carry.length > 0 ? carried : undefined,
      seen: save.seen,
    };
  });
  const played = all.filter(({ moves, notes }) => hasBegun(moves) || notes.length > 0);
  return played.length > 0 ? played : all.slice(0, 1);
}
