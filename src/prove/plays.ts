// Plays cross between the search and the rest of the world here, and the runtime checks each one.
import type { Case } from '../model/bundle.js';
import { replay } from '../runtime/game.js';
import { supports } from '../runtime/reveal.js';
import { type Table, toTable } from '../runtime/state.js';
import type { Node } from './graph/node.js';
import type { Position } from './graph/position.js';

export function writeMove(move: Node): string {
  if (move.kind === 'wait') return 'wait';
  return `${move.kind === 'choosing' ? 'choose' : 'read'} ${move.about.card!.id}`;
}

/** Plays written moves from setup. False if they are illegal or end the investigation. */
export function goAfter(position: Position, moves: readonly string[]): boolean {
  position.undoTo(0);
  for (const text of moves) {
    if (text.startsWith('players ')) continue;
    const move = findMove(position, text);
    if (!move || !position.isLegal(move, 'real')) return false;
    position.play(move, 'real');
  }
  return true;
}

function findMove({ net, choice }: Position, text: string): Node | undefined {
  const [verb, id] = text.split(' ');
  if (verb === 'choose') return choice?.uses.find((option) => option.about.card!.id === id);
  return verb === 'read' ? net.find(`reading:${id}`) : text === 'wait' ? net.wait : undefined;
}

/** The play in words, once the runtime has accepted it and agrees that these nodes hold after it. */
export function confirm(
  kase: Case,
  play: readonly Node[],
  nodes: readonly Node[],
  after: readonly string[] = [],
): string[] {
  const moves = [...after, ...play.map(writeMove)];
  const result = replay(kase, moves);
  const table = toTable(result.state);
  if (result.ok && nodes.every((node) => runtimeAgrees(table, node))) return moves;
  throw new Error(`The checker and the rules disagree about this play of ${kase.id}: ${moves.join(', ')}.`);
}

function runtimeAgrees(table: Table, { kind, about }: Node): boolean {
  if (about.condition) return supports(table, about.condition);
  if (kind === 'fact') return table.facts.has(about.fact!);
  if (kind === 'discarded') return table.discarded.has(about.card!.id);
  // The runtime keeps no record of a branch, beyond its card being read.
  return kind === 'opened' || about.card === undefined || table.read.has(about.card.id);
}
