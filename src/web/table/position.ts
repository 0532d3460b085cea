import type { Case } from '../../model/bundle.js';
import { indexOf } from '../../model/cards.js';
import { finaleCardOf } from '../../runtime/accusation.js';
import { hiddenSide, visibleSide } from '../../runtime/faces.js';
import { replay } from '../../runtime/game.js';
import type { State } from '../../runtime/state.js';
import { type CardView, type PlayerView, playerView } from '../../runtime/view.js';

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
  const fresh = state.moves.every((move) => move.startsWith('players '));
  const before = fresh ? undefined : replay(kase, state.moves.slice(0, -1)).state;
  const ids = new Set([
    ...state.read.slice(before?.read.length),
    ...verdictOn(kase, state.accused.slice(before?.accused.length)),
    ...state.finaleRead.slice(before?.finaleRead.length),
  ]);
  const turned = [...ids]
    .map((id) => indexOf(kase).card(id))
    .filter((card) => card.kind !== 'person')
    .map((card) => ({ visible: visibleSide(kase, card), hidden: hiddenSide(card) }));
  return { state, view: playerView(kase, state), fresh, turned };
}

/** An accusation turns its finale card even if an earlier one has turned it too. */
function verdictOn(kase: Case, accused: string[]): string[] {
  return accused.flatMap((id) => finaleCardOf(kase, indexOf(kase).card(id))?.id ?? []);
}

/** A player hands in all answers at once, so they are taken back at once. */
export function withoutLastMove(moves: string[]): string[] {
  const sheet = /^answer \d+ /.exec(moves.at(-1) ?? '')?.[0];
  if (!sheet) return moves.slice(0, -1);
  return moves.slice(0, moves.findLastIndex((move) => !move.startsWith(sheet)) + 1);
}
