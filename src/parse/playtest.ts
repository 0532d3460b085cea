// A file of moves. What a site adds when it exports one (cases, times, notes) stands in comments that
// begin with `#:`, so the file is still one move a line to anything that knows nothing of them.
import type { Case } from '../model/bundle.js';
import { type Replayed, replay, startGame } from '../runtime/game.js';
import { fieldsOf, isFields, isTexts } from '../runtime/json.js';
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
  /** The line of each move in its file. */
  lines: number[];
}

export interface ReplayedGame {
  kase: Case;
  game: PlaytestGame;
  start: State;
  replayed: Replayed;
}

const REMARK = /^#: (\w+) (.*)$/s;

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
  return games.filter(isFields).flatMap(({ case: id, moves }) => {
    if (typeof id !== 'string' || !isTexts(moves)) return [];
    return [{ case: id, moves, seconds: moves.map(() => null), notes: [], lines: moves.map(() => 1) }];
  });
}

export function writePlaytest(games: Omit<PlaytestGame, 'lines'>[]): string {
  return games.map((game) => `${linesOf(game).join('\n')}\n`).join('\n');
}

function linesOf({ case: id, began, moves, seconds, notes }: Omit<PlaytestGame, 'lines'>): string[] {
  const isTimed = seconds.some((one) => one !== null);
  const remarks = {
    case: id,
    began,
    seconds: isTimed ? seconds.map((one) => one ?? '?').join(' ') : undefined,
  };
  return [
    ...Object.entries(remarks).flatMap(([key, value]) => (value ? [`#: ${key} ${value}`] : [])),
    ...moves,
    ...notes.flatMap(({ card, text }) => text.split(/\r\n?|\n/).map((line) => `#: note ${card} ${line}`)),
  ];
}

/** A game that names no case is of the first. One that names a case which is not given is left out. */
export function replayPlaytest(cases: Case[], games: PlaytestGame[]): ReplayedGame[] {
  return games.flatMap((game) => {
    const kase = cases.find(({ id }) => id === (game.case ?? id));
    if (!kase) return [];
    const start = startGame(kase);
    return [{ kase, game, start, replayed: replay(kase, game.moves, start) }];
  });
}
