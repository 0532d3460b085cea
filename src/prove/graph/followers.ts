// Most cards simply follow from others: once a card that opens, takes or offers them has been read,
// nothing can keep them from players in the cost-free game. A `read` that soft-locks such a follower
// soft-locks the card that it would have come by too, and so in the end one that is no follower.
import type { Net } from './net.js';
import type { Node } from './node.js';

export function isFollower(net: Net, card: Node): boolean {
  // Where the investigation can be cut short, nothing is sure.
  return !net.ends && card.discarded === null && card.causes.every((way) => isSureWay(net, way));
}

function isSureWay(net: Net, node: Node): boolean {
  if (node.kind === 'read' || node.kind === 'start') return true;
  if (node.kind === 'side' || node.kind === 'news') return false;
  if (node.lock) return false;
  if (node.kind === 'reading' && node.lastHour < net.lastHour) return false;
  return node.causes.every((cause) => isSureWay(net, cause));
}
