// The rules again, with types that take their ids from the case that they are given. The rules
// themselves work on plain strings; this is the one place where those are narrowed.
import type { Case } from '../model/bundle.js';
import * as game from './game.js';
import type { State as PlainState } from './state.js';

type CardIdOf<C extends Case> = C['cards'][number]['id'];
type FactIdOf<C extends Case> = C['facts'][number]['id'];
type PersonIdOf<C extends Case> = NonNullable<C['solution']['accusation']>['culprit'];

/** A game in progress, as plain JSON. Show players `playerView`, not this: ids are spoilers. */
export type State<C extends Case = Case> = PlainState<C['id'], CardIdOf<C>, FactIdOf<C>>;

/** In `answer` and `mark`, the player comes first and then the question, both counted from 1. */
export type Move<C extends Case = Case> =
  | `${'read' | 'choose' | 'help'} ${CardIdOf<C>}`
  | `accuse ${PersonIdOf<C>}`
  | `enter ${string}`
  | `combine ${string} ${string}`
  | 'miss'
  | 'wait'
  | 'finish'
  | 'give-up'
  | `players ${number}`
  | `answer ${number} ${number} ${string}`
  | `mark ${number} ${number} ${'right' | 'wrong'}`;

export type Stepped<C extends Case = Case> = game.Stepped<State<C>>;
export type Replayed<C extends Case = Case> = game.Replayed<State<C>>;

/** Sets the table. To seat more than one player, make `players N` the first move. */
export function startGame<C extends Case>(kase: C): State<C>;
/** `carried` are the facts that players bring from the pack's earlier cases. */
export function startGame<C extends Case>(kase: C, carried: readonly FactIdOf<NoInfer<C>>[]): State<C>;
export function startGame(kase: Case, carried?: readonly string[] | number): State {
  return game.startGame(kase, carried);
}

/** The moves that are legal now, apart from `players`, `answer`, `mark`, `enter`, `combine` and `miss`. */
export function legalMoves<C extends Case>(kase: C, state: NoInfer<State<C>>): Move<C>[] {
  return game.legalMoves(kase, state) as Move<C>[];
}

/** The state after a move, or the reason why it is illegal. The given state is never changed. */
export function step<C extends Case>(kase: C, state: NoInfer<State<C>>, move: NoInfer<Move<C>>): Stepped<C> {
  return game.step(kase, state, move);
}

/** As `step`, for what a person typed and for the player view's moves, which go by printed number. */
export function stepText<C extends Case>(kase: C, state: NoInfer<State<C>>, text: string): Stepped<C> {
  return game.step(kase, state, text);
}

/** Plays moves from the start, up to the first that is illegal. */
export function replay<C extends Case>(
  kase: C,
  moves: readonly NoInfer<Move<C>>[],
  carried: readonly FactIdOf<NoInfer<C>>[] = [],
): Replayed<C> {
  return game.replay(kase, moves, game.startGame(kase, carried));
}

/** The game as it stood before its last move. At the start, nothing changes. */
export function undo<C extends Case>(kase: C, state: NoInfer<State<C>>): State<C> {
  return game.replay(kase, state.moves.slice(0, -1), game.restart(kase, state)).state;
}
