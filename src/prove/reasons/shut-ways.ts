// Why a way in to a card is shut whatever players can afford, read off the last relaxation.
import { holds } from '../../model/conditions.js';
import type { CardLogic, TokenCounter } from '../../model/logic/index.js';
import { keyOf } from '../graph/keys.js';
import type { Node } from '../graph/node.js';
import type { SearchSpace } from '../search/space.js';

export type ShutWay =
  | { why: 'lock' | 'dead-branch' | 'evidence' | 'pair' }
  | { why: 'price'; counter: TokenCounter }
  /** What it waits for comes from `source` at `hour` at the earliest, when its time has passed. */
  | { why: 'opened-late' | 'unlocked-late'; hour: number; source: CardLogic | undefined };

export function canHold(
  { net, position, relaxation }: SearchSpace,
  node: Node,
  hour = net.lastHour,
): boolean {
  return position.holds(node) || relaxation.canHappen(node, hour);
}

function isWayIn(node: Node): boolean {
  return node.kind === 'reading' || node.kind === 'choosing' || node.kind === 'news';
}

export function isOpenWay(space: SearchSpace, way: Node): boolean {
  if (!isWayIn(way)) return canHold(space, way);
  return way.causes.every((cause) => canHold(space, cause, way.lastHour));
}

export function whyShut(space: SearchSpace, way: Node): ShutWay {
  if (!isWayIn(way)) return { why: 'dead-branch' };
  const cause = way.causes.find((one) => !canHold(space, one, way.lastHour))!;
  const isLock = cause === way.lock;
  if (!canHold(space, cause)) return isLock ? whyLocked(space, way) : { why: 'dead-branch' };
  const hour = space.relaxation.earliest[cause.id]!;
  return { why: isLock ? 'unlocked-late' : 'opened-late', hour, source: cardBringing(space, cause, hour) };
}

/** A way's one condition stands for its price, its `requires`, and what a look-up needs. */
function whyLocked(space: SearchSpace, way: Node): ShutWay {
  const { lookUp } = way.about.card!;
  const canHave = (key: string) => canHold(space, space.net.node(key));
  const price = [way.lock!, ...way.lock!.causes].find((part) => part.about.isPrice && !canHold(space, part));
  if (price) return { why: 'price', counter: price.about.counter as TokenCounter };
  if (way.kind !== 'reading' || !lookUp) return { why: 'lock' };
  if (
    lookUp.pair?.some((id) => !canHave(keyOf.read(id)) || isDiscarded(space, space.net.node(keyOf.read(id))))
  )
    return { why: 'pair' };
  const canKnow =
    !lookUp.evidence ||
    holds(lookUp.evidence, (atom) =>
      canHave('fact' in atom ? keyOf.fact(atom.fact) : keyOf.read('card' in atom ? atom.card : '')),
    );
  return { why: canKnow ? 'lock' : 'evidence' };
}

export function isDiscarded({ position }: SearchSpace, { discarded }: Node): boolean {
  return discarded !== null && position.holds(discarded);
}

/** The nearest card behind a node that comes at just that hour. */
function cardBringing({ relaxation }: SearchSpace, node: Node, hour: number): CardLogic | undefined {
  const seen = new Set([node]);
  for (const one of seen) {
    if (one.kind === 'read') return one.about.card;
    for (const cause of one.causes) if (relaxation.earliest[cause.id] === hour) seen.add(cause);
  }
  return undefined;
}
