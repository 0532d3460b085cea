// A file of moves. What a site adds when it exports one (cases, times, notes) stands in comments that
// begin with `#:`, so the file is still one move a line to anything that knows nothing of them.
import type { Case } from '../model/bundle.js';
import { handedOn, type Replayed, replay, startGame } from '../runtime/game.js';
import { fieldsOf, isFields, isTexts } from '../runtime/json.js';
import { readSeen } from '../runtime/meaning.js';
import { resume } from '../runtime/resume.js';
import type { State } from '../runtime/state.js';

export interface PlaytestGame {
  /** Absent in a plain list of moves. */
  case?: string;
  moves: string[];
  /** For each move, the playing time up to it, if that is known. */
  seconds: (number | null)[];
  /** `card` is an id. */
  notes: { card: string; text: string }[];
  /** An ISO time. */
  began?: string;
  /** The ids of the facts that it began with. Without them, they are what the game before it hands on. */
  carried?: string[];
  /** A save's record of what its moves stood for. */
  seen?: unknown;
  /** The line of each move in its file. */
  lines: number[];
}

export interface ReplayedGame {
  kase: Case;
  game: PlaytestGame;
  start: State;
  replayed: Replayed;
}

const REMARK = /^#: (\w+) ?(.*)$/s;

/** The games in a file of moves or a saved game, in playing order. There is always at least one. */
export function readPlaytest(text: string): PlaytestGame[] {
  const saved = gamesInSave(text);
  if (saved.length > 0) return saved;
  let game = emptyGame();
  const games = [game];
  for (const [index, line] of text.split(/\r\n?|\n/).entries()) {
    const [, key, value = ''] = REMARK.exec(line.trim()) ?? [];
    if (key === 'case' && (game.case !== undefined || game.moves.length > 0)) {
      game = emptyGame();
      games.push(game);
    }
    if (key) addRemark(game, key, value);
    else addMove(game, line, index + 1);
  }
  return games.map((one) => ({ ...one, seconds: one.moves.map((_, index) => one.seconds[index] ?? null) }));
}

function emptyGame(): PlaytestGame {
  return { moves: [], seconds: [], notes: [], lines: [] };
}

/** A `#` starts a comment, except inside an answer, which is free text. */
function addMove(game: PlaytestGame, line: string, number: number): void {
  const move = (/^\s*answer\s/i.test(line) ? line : line.replace(/(^|\s)#.*/, '')).trim();
  if (move === '') return;
  game.moves.push(move);
  game.lines.push(number);
}

function addRemark(game: PlaytestGame, key: string, value: string): void {
  if (key === 'case') game.case = value.trim();
  if (key === 'began') game.began = value.trim();
  if (key === 'carried') game.carried = value.split(' ').filter(Boolean);
  if (key === 'seen') game.seen = fieldsOf(value);
  if (key === 'seconds')
    game.seconds = value.split(' ').map((one) => (/^\d+$/.test(one) ? Number(one) : null));
  if (key !== 'note') return;
  const [card = '', ...words] = value.split(' ');
  const last = game.notes.at(-1);
  if (last?.card === card) last.text += `\n${words.join(' ')}`;
  else game.notes.push({ card, text: words.join(' ') });
}

function gamesInSave(text: string): PlaytestGame[] {
  const save = fieldsOf(text);
  const games: unknown[] = Array.isArray(save?.games) ? save.games : [save];
  return games.filter(isFields).flatMap(({ case: id, moves, carried, seen }) => {
    if (typeof id !== 'string' || !isTexts(moves)) return [];
    const unknown = { seconds: moves.map(() => null), notes: [], lines: moves.map(() => 1) };
    return [{ case: id, moves, carried: isTexts(carried) ? carried : undefined, seen, ...unknown }];
  });
}

export function writePlaytest(games: Omit<PlaytestGame, 'lines'>[]): string {
  return games.map((game) => `${linesOf(game).join('\n')}\n`).join('\n');
}

function linesOf(game: Omit<PlaytestGame, 'lines'>): string[] {
  const { moves, seconds, notes } = game;
  const remarks = (values: Record<string, string | undefined>) =>
    Object.entries(values).flatMap(([key, value]) =>
      value === undefined ? [] : `#: ${key} ${value}`.trimEnd(),
    );
  const times = seconds.some((one) => one !== null) ? seconds.map((one) => one ?? '?').join(' ') : undefined;
  return [
    ...remarks({ case: game.case, began: game.began, carried: game.carried?.join(' ') }),
    ...moves,
    ...notes.flatMap(({ card, text }) => text.split(/\r\n?|\n/).map((line) => `#: note ${card} ${line}`)),
    ...remarks({ seconds: times, seen: JSON.stringify(game.seen) }),
  ];
}

/** A game that names no case is of the first. One that names a case which is not given is left out. */
export function replayPlaytest(cases: Case[], games: PlaytestGame[]): ReplayedGame[] {
  const played: ReplayedGame[] = [];
  for (const game of games) {
    const kase = cases.find(({ id }) => id === (game.case ?? id));
    if (!kase) continue;
    const before = played.at(-1);
    const inherited =
      before && before.kase.place < kase.place ? handedOn(before.kase, before.replayed.state) : [];
    const carried = handedOn(kase, { facts: game.carried ?? inherited });
    const start = startGame(kase, carried);
    const replayed = game.seen
      ? resume(kase, game.moves, readSeen(game.seen), carried)
      : replay(kase, game.moves, start);
    played.push({ kase, game, start, replayed });
  }
  return played;
}
