import type { Case } from '../../../model/bundle.js';
import { replay } from '../../../runtime/game.js';
import type { State } from '../../../runtime/state.js';
import { type CardView, type PlayerView, playerView } from '../../../runtime/view.js';

/** A game after some moves, as the table shows it. */
export interface Position {
  state: State;
  view: PlayerView;
  /** No move has been made, though the players may have been counted. */
  fresh: boolean;
  /** What the last move turned, in the investigation or the finale. */
  turned: CardView[];
}

export function positionAfter(kase: Case, moves: string[]): Position {
  const { state } = replay(kase, moves);
  const view = playerView(kase, state);
  const fresh = state.moves.every((move) => move.startsWith('players '));
  if (fresh)
    return { state, view, fresh, turned: view.justRead.filter(({ visible }) => visible.kind !== 'person') };
  if (!view.over) return { state, view, fresh, turned: view.justRead };

  const before = playerView(kase, replay(kase, state.moves.slice(0, -1)).state);
  return {
    state,
    view,
    fresh,
    turned: [...(before.over ? [] : view.justRead), ...turnedInFinale(view, before)],
  };
}

export function finaleCards({ questions, accusation }: PlayerView): CardView[] {
  return [...(questions?.cards ?? []), ...(accusation?.cards ?? [])];
}

function turnedInFinale(view: PlayerView, before: PlayerView): CardView[] {
  const known = new Set(
    finaleCards(before).flatMap(({ visible, hidden }) => (hidden ? [visible.number] : [])),
  );
  // An accusation turns its finale card even if an earlier one has turned it too.
  const accused = view.accusation?.accused.slice(before.accusation?.accused.length) ?? [];
  for (const { finale } of accused) known.delete(finale ?? '');
  return finaleCards(view).filter(({ visible, hidden }) => hidden && !known.has(visible.number));
}

/** A player hands in all answers at once, so they are taken back at once. */
export function withoutLastMove(moves: string[]): string[] {
  const sheet = /^answer \d+ /.exec(moves.at(-1) ?? '')?.[0];
  if (!sheet) return moves.slice(0, -1);
  return moves.slice(0, moves.findLastIndex((move) => !move.startsWith(sheet)) + 1);
}
