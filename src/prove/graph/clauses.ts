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
