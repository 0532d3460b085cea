// Takes a goal apart into clauses, and makes them simpler with what is known to hold anyway.
import type { Node } from './node.js';
import type { Position } from './position.js';

/** The parts of a goal that must all hold, with `and` taken apart. */
export function clausesOf(nodes: readonly Node[]): Node[] {
  const isAll = (node: Node) => node.kind === 'gate' && node.need === node.causes.length;
  return [...new Set(nodes.flatMap((node) => (isAll(node) ? clausesOf(node.causes) : [node])))];
}

export function atomsIn(clause: Node): Node[] {
  return clause.kind === 'gate' ? clause.causes.flatMap(atomsIn) : [clause];
}

/** What is left of a clause if some atoms are taken as true: nothing, itself, or a smaller one. */
export function assuming(
  position: Position,
  clause: Node,
  isGiven: (atom: Node) => boolean,
): Node | undefined {
  if (clause.kind !== 'gate') return position.holds(clause) || isGiven(clause) ? undefined : clause;
  const parts = clause.causes.flatMap((part) => assuming(position, part, isGiven) ?? []);
  const need = clause.need - (clause.causes.length - parts.length);
  if (need <= 0) return undefined;
  const isSame = need === clause.need && parts.every((part, index) => part === clause.causes[index]);
  return isSame ? clause : position.net.gate(need, parts);
}

/**
 * The same goal for the cost-free game, given its landmarks. An atom that some landmark brings about gives
 * way to that landmark, so that its other ways no longer matter, and is taken as true in the other clauses.
 */
export function simplerGoal(
  position: Position,
  goal: readonly Node[],
  landmarks: ReadonlyMap<Node, number>,
): Node[] {
  const sure = new Set<Node>();
  const isGiven = (atom: Node) => {
    const source = sourceOf(position, atom, landmarks);
    if (source) sure.add(source);
    return source !== undefined;
  };
  const rest = clausesOf(goal).flatMap((clause) => assuming(position, clause, isGiven) ?? []);
  return [...sure, ...clausesOf(rest)];
}

/** A landmark whose effects are sure to make this atom true, or else the atom itself if it is one. */
function sourceOf(position: Position, atom: Node, landmarks: ReadonlyMap<Node, number>): Node | undefined {
  const sources = new Set([atom]);
  let found: Node | undefined;
  for (const node of sources) {
    if (landmarks.has(node)) found = node;
    if (node.kind === 'side' || position.isGone(node) || node.discarded) continue;
    for (const cause of node.causes) if (cause.effects || cause.kind === 'opened') sources.add(cause);
  }
  return found;
}
