// What a goal has at stake in the cost-free game: what it wants and fears, and the moves that can harm it.
//
// The search's own slice guards against every harmful choice and branch. But one that only an unwanted
// read sets off never comes, so nothing has to defuse it. The slice here leaves that out, and is far smaller.
import { choiceOf, type Node, setsOff } from '../graph/node.js';
import type { SearchSpace } from '../search/space.js';

/** The last hours at which a goal wants a node, and fears it. */
export interface Claim {
  node: Node;
  wanted: number;
  feared: number;
}

export interface Stakes {
  claims: Claim[];
  threats: Set<Node>;
  /** What would call for more claims if it were set off. */
  dormant: Set<Node>;
}

/** Whether a move, made at the wrong moment, can harm the goal whose slice has been cut. */
export function canHarm({ slice }: SearchSpace, move: Node): boolean {
  if (slice.isRisky(move)) return true;
  if (move.kind !== 'choosing') return false;
  return choiceOf(move).uses.some((rival) => rival !== move && slice.isWanted(rival));
}

/** Every move that can harm the goal whose slice has been cut. */
export function threatsIn(space: SearchSpace): Set<Node> {
  const { relaxation, slice } = space;
  const threats = new Set<Node>();
  for (const node of slice.nodes) {
    const isHarm = (node.kind === 'read' || node.kind === 'less') && slice.isFeared(node);
    if (!isHarm && node.kind !== 'choosing') continue;
    for (const move of isHarm ? node.causes : choiceOf(node).uses) {
      const isMove = move.kind === 'reading' || move.kind === 'choosing';
      if (isMove && relaxation.canHappen(move, move.lastHour) && canHarm(space, move)) threats.add(move);
    }
  }
  return threats;
}

/** All that can happen in the same turn as a move: a choice may share the queue with others. */
export function turnOf(move: Node): Set<Node> {
  const origins = new Set([move]);
  for (const node of origins) {
    if (node.kind !== 'reading')
      for (const cause of node.causes) if (setsOff(cause, node)) origins.add(cause);
  }
  return withEffects(origins);
}

/** The whole graph must have been relaxed at setup. `given` may happen, wanted or not. */
export function stakesOf(space: SearchSpace, goal: readonly Node[], given: Iterable<Node> = []): Stakes {
  const { net, position, slice } = space;
  const coming = withEffects(
    new Set([...given, ...position.queue, ...net.hours.flatMap(({ news }) => news)]),
  );
  const dormant = new Set<Node>();
  const comes = (node: Node) => {
    if (coming.has(node) || !space.uses('dormant-threats')) return true;
    dormant.add(node);
    return false;
  };
  do {
    dormant.clear();
    slice.assuming(comes, () => space.cutSlice(goal));
    const reads = slice.nodes.filter(
      (node) => node.kind === 'reading' && slice.isWanted(node) && !coming.has(node),
    );
    for (const node of withEffects(new Set(reads))) coming.add(node);
  } while ([...dormant].some((node) => coming.has(node)));
  return { claims: slice.nodes.flatMap((node) => claimsBy(space, node)), threats: threatsIn(space), dormant };
}

function withEffects(nodes: Set<Node>): Set<Node> {
  for (const node of nodes) for (const use of node.uses) if (setsOff(node, use)) nodes.add(use);
  return nodes;
}

/** To want one option is to fear its rivals, and to fear one is to want the others as ways out. */
function claimsBy({ position, slice }: SearchSpace, node: Node): Claim[] {
  const wanted = slice.wanted[node.id]!;
  const feared = slice.feared[node.id]!;
  const options = node.kind === 'choosing' ? choiceOf(node).uses : [];
  const rivals = options.filter((option) => option !== node && !position.banned[option.id]);
  return [
    { node, wanted, feared },
    ...rivals.map((rival) => ({ node: rival, wanted: feared, feared: wanted })),
  ];
}
