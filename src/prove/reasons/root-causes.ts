// Sorts unreachable cards into those that are at fault themselves and those that are lost through them.
import { DirectedGraph } from 'graphology';
import { stronglyConnectedComponents } from 'graphology-components';
import type { CardLogic } from '../../model/logic/index.js';
import { keyOf } from '../graph/keys.js';
import type { Node } from '../graph/node.js';
import type { SearchSpace } from '../search/space.js';
import { canHold, isDiscarded, isOpenWay, type ShutWay, whyShut } from './shut-ways.js';

export interface Blocker {
  card: CardLogic;
  /** The cards that need each other, from this one round to this one. */
  cycle?: CardLogic[];
  /** Set if no way in can work at all, and empty if there is none. */
  shutWays?: ShutWay[];
  isDiscardedAtSetup: boolean;
  /** The cards that are lost only through this one. */
  dependants: CardLogic[];
}

/** Those of `others` that cannot be had without some of the `unreachable` cards. */
export function lostThrough(space: SearchSpace, unreachable: CardLogic[], others: CardLogic[]): CardLogic[] {
  return withoutCards(space, unreachable, () =>
    others.filter((card) => !canHold(space, readOf(space, card))),
  );
}

export function findBlockers(space: SearchSpace, unreachable: CardLogic[]): Blocker[] {
  return withoutCards(space, unreachable, () => {
    const needs = new DirectedGraph();
    for (const card of unreachable) needs.addNode(card.id);
    for (const card of unreachable) {
      for (const other of missingCards(space, readOf(space, card))) needs.mergeEdge(card.id, other);
    }
    const byId = new Map(unreachable.map((card) => [card.id, card]));
    const cards = (ids: string[]) => ids.map((id) => byId.get(id)!);
    const roots = rootsOf(needs);
    const claimed = new Set(roots);
    return roots.map((id) => ({
      ...ownFaults(space, byId.get(id)!),
      cycle: needs.outDegree(id) > 0 ? cards(cycleThrough(needs, id)) : undefined,
      dependants: cards(claimDependants(needs, id, claimed)),
    }));
  });
}

function withoutCards<T>(space: SearchSpace, cards: CardLogic[], work: () => T): T {
  const nodes = cards.map((card) => readOf(space, card));
  space.position.undoTo(0);
  return space.position.whileBanned(nodes, () => {
    space.relaxation.run(space.net.nodes);
    return work();
  });
}

function readOf({ net }: SearchSpace, card: CardLogic): Node {
  return net.node(keyOf.read(card.id));
}

/** The unreachable cards that stand between setup and this one, if no way in is left without them. */
function missingCards(space: SearchSpace, read: Node): string[] {
  if (isDiscarded(space, read) || read.causes.some((way) => isOpenWay(space, way))) return [];
  const missing: string[] = [];
  const seen = new Set(read.causes);
  for (const node of seen) {
    if (node.kind === 'read') missing.push(node.about.card!.id);
    else if (node.kind !== 'not')
      for (const cause of node.causes) if (!canHold(space, cause)) seen.add(cause);
  }
  return missing.filter((id) => space.position.banned[space.net.node(keyOf.read(id)).id]);
}

/** The first card of each set that needs nothing outside itself, in source order. */
function rootsOf(needs: DirectedGraph): string[] {
  const order = new Map(needs.nodes().map((id, index) => [id, index]));
  const bySource = (a: string, b: string) => order.get(a)! - order.get(b)!;
  const direct = needs.filterNodes((id) => needs.outDegree(id) === 0);
  // Whatever leads to a card that is at fault itself is settled, which leaves only tangles of cycles.
  const settled = new Set(direct);
  for (const id of settled) for (const other of needs.inNeighbors(id)) settled.add(other);
  const rest = needs.copy();
  for (const id of settled) rest.dropNode(id);
  const closed = stronglyConnectedComponents(rest).filter((ids) => {
    const members = new Set(ids);
    return ids.every((id) => rest.outNeighbors(id).every((other) => members.has(other)));
  });
  return [...direct, ...closed.map((ids) => ids.sort(bySource)[0]!)].sort(bySource);
}

function cycleThrough(needs: DirectedGraph, start: string): string[] {
  const paths = new Map([[start, [start]]]);
  for (const [id, path] of paths) {
    for (const next of needs.outNeighbors(id)) {
      if (next === start) return [...path, start];
      if (!paths.has(next)) paths.set(next, [...path, next]);
    }
  }
  return [start, start];
}

function claimDependants(needs: DirectedGraph, root: string, claimed: Set<string>): string[] {
  const found = [root];
  for (const id of found) {
    for (const other of needs.inNeighbors(id)) {
      if (!claimed.has(other)) found.push(other);
      claimed.add(other);
    }
  }
  return found.slice(1);
}

function ownFaults(space: SearchSpace, card: CardLogic): Omit<Blocker, 'dependants'> {
  const read = readOf(space, card);
  const isShut = !read.causes.some((way) => isOpenWay(space, way));
  const shutWays = isShut ? read.causes.map((way) => whyShut(space, way)) : undefined;
  return { card, shutWays, isDiscardedAtSetup: isDiscarded(space, read) };
}
