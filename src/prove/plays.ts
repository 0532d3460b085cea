// Plays cross between the search and the rest of the world here, and the runtime checks each one.
import type { Case } from '../model/bundle.js';
import { replay, startGame } from '../runtime/game.js';
import { isTrue, supports } from '../runtime/reveal.js';
import { type Table, toTable } from '../runtime/state.js';
import { keyOf } from './graph/keys.js';
import type { Node } from './graph/node.js';
import type { Position } from './graph/position.js';

export function writeMove(move: Node): string {
  if (!move.reveals) return move.kind;
  return `${move.kind === 'choosing' ? 'choose' : 'read'} ${move.about.card!.id}`;
}

/** Plays written moves from setup. False if they are illegal or end the investigation. */
export function goAfter(position: Position, moves: readonly string[]): boolean {
  position.undoTo(0);
  return playWritten(position, moves, true);
}

/** The same from the position. Players, but not the engines, may miss a look-up or find one by luck. */
export function playWritten(position: Position, moves: readonly string[], mayGuess = false): boolean {
  for (const text of moves) {
    if (text.startsWith('players ')) continue;
    const move = findMove(position, text);
    if (!move || !(position.isLegal(move, 'real') || (mayGuess && isGuess(position, move)))) return false;
    position.play(move, 'real');
  }
  return !position.over;
}

function findMove({ net, choice }: Position, text: string): Node | undefined {
  const [verb, id = ''] = text.split(' ');
  if (verb === 'choose') return choice?.uses.find((option) => option.about.card!.id === id);
  if (verb === 'read') return net.find(keyOf.reading(id));
  return [net.wait, net.miss].find(({ kind }) => kind === verb);
}

/** Makes a move if it is legal in the real game. Any choice that offers its card will do for a `choose`. */
export function tryMove(position: Position, move: Node): boolean {
  const same =
    move.kind === 'choosing' ? position.choice?.uses.find(({ reveals }) => reveals === move.reveals) : move;
  if (!same || !position.isLegal(same, 'real')) return false;
  position.play(same, 'real');
  return true;
}

function isGuess(position: Position, { kind, about }: Node): boolean {
  return !position.over && (kind === 'miss' || (kind === 'reading' && about.card?.lookUp !== undefined));
}

/**
 * Leaves moves out of a play, the later ones first, until none can go. `tryOut` gives what is left of
 * some moves if they still do the job, and null if not.
 */
export function withoutSpareMoves(
  given: Node[],
  tryOut: (moves: Node[]) => Node[] | null,
  isNeeded: (move: Node) => boolean = () => false,
): Node[] {
  let play = given;
  // A move that had to stay may be spare once an earlier one has gone, so this goes round.
  for (let index = play.length - 1, kept = 0; kept < play.length; index = (index || play.length) - 1) {
    const shorter = isNeeded(play[index]!) ? null : tryOut(play.toSpliced(index, 1));
    kept = shorter ? 0 : kept + 1;
    play = shorter ?? play;
    index = Math.min(index, play.length);
  }
  return play;
}

/** Where plays begin. */
export interface Origin {
  kase: Case;
  /** The facts that are known before the `start`. */
  carried: readonly string[];
}

/** The play in words, once the runtime has accepted it and agrees that these nodes hold after it. */
export function confirm(
  { kase, carried }: Origin,
  play: readonly Node[],
  nodes: readonly Node[],
  after: readonly string[] = [],
): string[] {
  const moves = [...after, ...play.map(writeMove)];
  const result = replay(kase, moves, carried.length > 0 ? startGame(kase, carried) : undefined);
  const table = toTable(result.state);
  if (result.ok && nodes.every((node) => runtimeAgrees(table, node))) return moves;
  throw new Error(`The checker and the rules disagree about this play of ${kase.id}: ${moves.join(', ')}.`);
}

function runtimeAgrees(table: Table, { kind, about }: Node): boolean {
  if (about.state) return isTrue(table, about.state);
  if (about.condition) return supports(table, about.condition);
  if (kind === 'fact') return table.facts.has(about.fact!);
  if (kind === 'discarded') return table.discarded.has(about.card!.id);
  // The runtime keeps no record of a branch, beyond its card being read.
  return kind === 'opened' || about.card === undefined || table.read.has(about.card.id);
}
