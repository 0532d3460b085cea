// What lies on the studio's table, for each case: the designer's own game, and apart from it any play
// that they are only looking at. A game is kept whole even when an edit breaks it, so that it comes
// back when the edit is undone.
import { recall, recallTexts, remember } from '../../player/parts/storage.js';
import { go, NO_INSPECTOR } from './route.js';
import { Watched } from './watched.js';

export interface Play {
  moves: string[];
  /** How many of them are on the table. */
  shown: number;
  /** The facts that it starts with, from earlier cases. */
  carried?: string[];
}

export interface Seat {
  own: Play;
  /** Their game before they started anew, or took another turning. */
  former?: Play;
  /** While there is one, it is on the table, and their own game waits. */
  visiting?: Play & { title: string };
}

const seats = new Map<string, Watched<Seat>>();

export function seatOf(kase: string): Watched<Seat> {
  const known = seats.get(kase);
  if (known) return known;
  const former = recallPlay(`studio/${kase}/former`);
  const seat = new Watched<Seat>({
    own: recallPlay(`studio/${kase}`),
    former: former.moves.length > 0 ? former : undefined,
  });
  seat.subscribe(({ own, former }) => {
    rememberPlay(`studio/${kase}`, own);
    rememberPlay(`studio/${kase}/former`, former);
  });
  seats.set(kase, seat);
  return seat;
}

/** Changes whichever play is on the table. Moves of their own that this drops can be brought back. */
export function setPlay(kase: string, play: Play): void {
  const seat = seatOf(kase);
  const { own, former, visiting } = seat.value;
  const keepsMoves = own.moves.every((move, index) => move === play.moves[index]);
  seat.set(
    visiting
      ? { own, former, visiting: { ...visiting, ...play } }
      : { own: play, former: keepsMoves ? former : own },
  );
}

/** Lays a play on the table, and leaves the designer's own game as it is. */
export function visit(kase: string, play: Play, title: string): void {
  seatOf(kase).set({ ...seatOf(kase).value, visiting: { ...play, title } });
  go({ ...NO_INSPECTOR, case: kase, view: 'playtest' });
}

function recallPlay(key: string): Play {
  const [moves, shown] = [recallTexts(`${key}/moves`), recall(`${key}/shown`)];
  return {
    moves,
    shown: typeof shown === 'number' ? shown : moves.length,
    carried: recallTexts(`${key}/carried`),
  };
}

function rememberPlay(key: string, play: Play | undefined): void {
  for (const part of ['moves', 'shown', 'carried'] as const) remember(`${key}/${part}`, play?.[part] ?? null);
}
