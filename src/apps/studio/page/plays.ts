// The play on the studio's table, one for each case. It is kept whole even when an edit breaks it,
// so that it comes back when the edit is undone.
import { recall, recallTexts, remember } from '../../player/parts/storage.js';
import { go, NO_INSPECTOR } from './route.js';

export interface Play {
  moves: string[];
  /** How many of them are on the table. */
  shown: number;
}

/** For browsers that refuse storage. */
const plays = new Map<string, Play>();

export const playEvents = new EventTarget();

export function playOf(kase: string): Play {
  const known = plays.get(kase);
  if (known) return known;
  const moves = recallTexts(`studio/${kase}/moves`);
  const shown = recall(`studio/${kase}/shown`);
  return { moves, shown: typeof shown === 'number' ? shown : moves.length };
}

export function setPlay(kase: string, play: Play): void {
  plays.set(kase, play);
  remember(`studio/${kase}/moves`, play.moves);
  remember(`studio/${kase}/shown`, play.shown);
  playEvents.dispatchEvent(new Event('change'));
}

/** Lays a play on the table, before its first move. */
export function stepThrough(kase: string, moves: string[]): void {
  setPlay(kase, { moves, shown: 0 });
  go({ ...NO_INSPECTOR, case: kase, view: 'playtest' });
}
