// The games of a site, kept in the browser as one list of moves for each case. A new draft that breaks
// one of them then costs playtesters nothing in the others.
import { useEffect, useState } from 'preact/hooks';
import type { Case } from '../../../model/bundle.js';
import { isClosed, replay } from '../../../runtime/game.js';
import { recall, recallTexts, remember } from '../parts/storage.js';

export interface Game {
  kase: Case;
  moves: string[];
  closed: boolean;
  /** The number of the first saved move that the case now refuses. */
  misfit?: number;
}

function gameOf(kase: Case, moves: string[]): Game {
  const replayed = replay(kase, moves);
  const { state } = replayed;
  return {
    kase,
    moves: state.moves,
    closed: isClosed(kase, state),
    misfit: replayed.ok ? undefined : replayed.index + 1,
  };
}

/** A case opens when the one before it is closed, and stays open once it is begun. */
export function isOpen(games: Game[], index: number): boolean {
  return index === 0 || Boolean(games[index - 1]?.closed || games[index]?.moves.length);
}

export function useGames(site: string, cases: Case[]) {
  const keyOf = (kase: Case) => `${site}/${kase.id}/moves`;
  const load = () => cases.map((kase) => gameOf(kase, recallTexts(keyOf(kase))));
  const [games, setGames] = useState(load);
  const [kept, setKept] = useState(true);

  // Otherwise a second tab would write an older game over this one.
  useEffect(() => {
    const reload = () => setGames(load());
    addEventListener('storage', reload);
    return () => removeEventListener('storage', reload);
  }, []);

  function setMoves(kase: Case, moves: string[]): void {
    setKept(remember(keyOf(kase), moves));
    setGames(games.map((game) => (game.kase === kase ? gameOf(kase, moves) : game)));
  }
  return { games, kept, setMoves };
}

/** Which of the games is on the table, as an index. */
export function useShown(site: string, games: Game[]): [number, (index: number) => void] {
  const key = `${site}/shown`;
  const [shown, setShown] = useState(() => {
    const index = games.findIndex(({ kase }) => kase.id === recall(key));
    return index >= 0 && isOpen(games, index) ? index : 0;
  });
  function show(index: number): void {
    remember(key, games[index]?.kase.id);
    setShown(index);
    scrollTo({ top: 0 });
  }
  return [shown, show];
}
