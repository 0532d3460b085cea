// What the moves before a trap should do about the slice that has just been cut. See `lock-search.ts`.
import { choiceOf, type Node } from '../graph/node.js';
import type { Rules } from '../graph/position.js';
import { UNMARKED } from '../search/marks.js';
import type { SearchSpace } from '../search/space.js';

export interface Mark {
  node: Node;
  wanted: number;
  feared: number;
}

/** To lose the slice's goal. `kept` are the landmarks of the goal that must stay within reach. */
export function marksToLose(space: SearchSpace, trap: Node, kept: ReadonlyMap<Node, number>): Mark[] {
  const marks: Mark[] = [];
  for (const node of earlyNodes(space, trap)) {
    const wanted = space.slice.wanted[node.id]!;
    const feared = space.slice.feared[node.id]!;
    if (feared !== UNMARKED) marks.push({ node, wanted: feared, feared: UNMARKED });
    if (wanted === UNMARKED || !isFragile(space, node, trap, 'cost-free', kept)) continue;
    marks.push({ node, wanted: UNMARKED, feared: wanted });
    if (node.kind !== 'choosing') continue;
    // A choice can be wasted on any of its options.
    for (const option of choiceOf(node).uses) marks.push({ node: option, wanted, feared: wanted });
  }
  return marks;
}

export function marksToKeep(space: SearchSpace, trap: Node, rules: Rules): Mark[] {
  const { slice } = space;
  const marks: Mark[] = [];
  for (const node of earlyNodes(space, trap)) {
    const wanted =
      slice.isWanted(node) && isFragile(space, node, trap, rules) ? slice.wanted[node.id]! : UNMARKED;
    const feared = slice.feared[node.id]!;
    if (wanted !== UNMARKED || feared !== UNMARKED) marks.push({ node, wanted, feared });
  }
  return marks;
}

/** What can come by the trap's last hour, and every option, whose choice may come before it is unlocked. */
function earlyNodes({ relaxation, slice }: SearchSpace, trap: Node): Node[] {
  return slice.nodes.filter((node) => node.kind === 'choosing' || relaxation.canHappen(node, trap.lastHour));
}

/**
 * Whether a wanted node, once within reach, can be out of reach again by the trap's moment. A read
 * that is `kept` cannot miss its hours, because the goal would then be lost before the trap.
 */
function isFragile(
  space: SearchSpace,
  node: Node,
  trap: Node,
  rules: Rules,
  kept?: ReadonlyMap<Node, number>,
): boolean {
  const { net, position, slice } = space;
  if (node.kind === 'choosing') return true;
  if (node.kind === 'news') return node.lock !== null && slice.has(node.lock);
  if (node.kind === 'side') return slice.has(node.causes[1]!);
  if (node.kind !== 'read') return false;
  // The trap, or a choice before it, may end the investigation before the card can be fetched.
  if (net.ends && slice.has(net.ends)) return true;
  if (slice.isFeared(node) || (node.discarded !== null && slice.has(node.discarded))) return true;
  return node.causes.some((way) => {
    if (way.kind !== 'reading' || !slice.isWanted(way)) return false;
    const losesVisit = rules !== 'cost-free' && position.usesVisit(way);
    return way.canLapse || losesVisit || (net.hasClock && way.lastHour < trap.lastHour && !kept?.has(way));
  });
}
