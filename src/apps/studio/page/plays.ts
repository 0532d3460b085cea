// What lies on the studio's table, for each case: the designer's own game, and apart from it any play
// that they are only looking at. A game is kept whole even when an edit breaks it, so that it comes
// back when the edit is undone.
import type { Case } from '../../../model/bundle.js';
import { type Replayed, replay, startGame } from '../../../runtime/game.js';
import { type Fields, isFields, isTexts } from '../../../runtime/json.js';
import { readSeen, seenIn } from '../../../runtime/meaning.js';
import { resume } from '../../../runtime/resume.js';
import { recall, remember } from '../../player/parts/storage.js';
import { hasBegun } from '../../player/table/position.js';
import { go, NO_INSPECTOR } from './route.js';
import { Watched } from './watched.js';

export interface Play {
  moves: string[];
  /** How many of them are on the table. */
  shown: number;
  /** The facts that it starts with, from earlier cases. */
  carried?: string[];
  /** What its moves stood for when they were made, as in a save. */
  seen?: unknown;
}

export interface Seat {
  own: Play;
  /** Their games before they started anew or took another turning, the latest first. */
  former: Play[];
  /** While there is one, it is on the table, and their own game waits. */
  visiting?: Play & { title: string };
}

const MOST_FORMER = 4;
const PARTS = ['moves', 'shown', 'carried', 'seen'] as const;

const seats = new Map<string, Watched<Seat>>();

export function seatOf(kase: string): Watched<Seat> {
  const known = seats.get(kase);
  if (known) return known;
  const key = `studio/${kase}`;
  const kept = recall(`${key}/former`);
  const seat = new Watched<Seat>({
    own: readPlay(Object.fromEntries(PARTS.map((part) => [part, recall(`${key}/${part}`)]))),
    former: Array.isArray(kept) ? kept.filter(isFields).map(readPlay) : [],
  });
  seat.subscribe(({ own, former }) => {
    for (const part of PARTS) remember(`${key}/${part}`, own[part] ?? null);
    remember(`${key}/former`, former);
  });
  seats.set(kase, seat);
  return seat;
}

/** Moves that are legal now, all of them on the table. */
export function playOf(kase: Case, moves: string[], carried: string[] = []): Play {
  const { state } = replay(kase, moves, startGame(kase, carried));
  return { moves, shown: moves.length, carried, seen: seenIn(kase, state) };
}

/** Unlike a save, a finished game does not keep the budget that it had: the designer is trying the new one. */
export function replayNow(kase: Case, { moves, seen }: Play, carried: string[]): Replayed {
  const meant = resume(kase, moves, readSeen(seen), carried);
  return meant.ok ? replay(kase, meant.state.moves, startGame(kase, carried)) : meant;
}

/** Changes whichever play is on the table. Moves of their own that this drops can be brought back. */
export function setPlay(kase: string, play: Play): void {
  const seat = seatOf(kase);
  const { own, former, visiting } = seat.value;
  if (visiting) {
    seat.set({ own, former, visiting: { ...play, title: visiting.title } });
    return;
  }
  const keepsMoves = own.moves.every((move, index) => move === play.moves[index]);
  const others = former.filter((one) => one !== play);
  seat.set({ own: play, former: keepsMoves || !hasBegun(own.moves) ? others : withFormer(own, others) });
}

/** When there are too many, the shortest of the older ones goes, which is the soonest played again. */
function withFormer(latest: Play, older: Play[]): Play[] {
  const longest = older.toSorted((a, b) => b.moves.length - a.moves.length).slice(0, MOST_FORMER - 1);
  return [latest, ...older.filter((one) => longest.includes(one))];
}

/** Lays a play on the table, and leaves the designer's own game as it is. */
export function visit(kase: string, play: Play, title: string): void {
  seatOf(kase).set({ ...seatOf(kase).value, visiting: { ...play, title } });
  go({ ...NO_INSPECTOR, case: kase, view: 'playtest' });
}

function readPlay(kept: Fields): Play {
  const moves = isTexts(kept.moves) ? kept.moves : [];
  return {
    moves,
    shown: typeof kept.shown === 'number' ? kept.shown : moves.length,
    carried: isTexts(kept.carried) ? kept.carried : [],
    seen: kept.seen ?? undefined,
  };
}
