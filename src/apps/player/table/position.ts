import type { Case } from '../../../model/bundle.js';
import { replay } from '../../../runtime/game.js';
import { setUp } from '../../../runtime/investigation.js';
import { type Beginning, type State, toState } from '../../../runtime/state.js';
import { type CardView, type PlayerView, playerView } from '../../../runtime/view.js';
import { happenings, laidOut } from './happenings.js';

/** A game after some moves, as the table shows it. */
export interface Position {
  state: State;
  view: PlayerView;
  /** The same for the same moves. */
  key: string;
  /** No move has been made, though the players may have been counted. */
  fresh: boolean;
  /** The last move was a code or a pair that found nothing. */
  missed: boolean;
  /** What the last move turned, in the investigation or the finale. */
  turned: CardView[];
  /** The numbers of the face-down cards that it brought. */
  laidOut: string[];
  /** What else it did, in sentences. */
  happened: string[];
}

export type Stage = 'reading' | 'choosing' | 'accusing' | 'answering' | 'marking' | 'closed';

export function stageOf({ over, closed, choice, accusation, questions }: PlayerView): Stage {
  if (!over) return choice ? 'choosing' : 'reading';
  if (closed) return 'closed';
  if (accusation && !accusation.outcome) return 'accusing';
  return questions?.answers ? 'marking' : 'answering';
}

export function keyOf(moves: string[]): string {
  return moves.join('\n');
}

export function hasBegun(moves: string[]): boolean {
  return moves.some((move) => !move.startsWith('players '));
}

export function positionAfter(kase: Case, moves: string[], beginning: Beginning): Position {
  const start = toState(setUp(kase, beginning));
  const { state } = replay(kase, moves, start);
  const view = playerView(kase, state);
  const fresh = !hasBegun(state.moves);
  const known = { state, view, fresh, key: keyOf(state.moves), missed: state.moves.at(-1) === 'miss' };
  if (fresh) {
    const turned = view.justRead.filter(({ visible }) => visible.kind !== 'person');
    return { ...known, turned, laidOut: [], happened: [] };
  }
  const before = playerView(kase, replay(kase, state.moves.slice(0, -1), start).state);
  return {
    ...known,
    turned: [...(before.over ? [] : view.justRead), ...turnedInFinale(view, before)],
    laidOut: laidOut(before, view),
    happened: happenings(kase, before, view),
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
