// Names the doors in a goal's slice: what can shut the goal out.
import type { Condition } from '../../model/bundle.js';
import type { CardLogic } from '../../model/logic/index.js';
import type { Node } from '../graph/node.js';
import type { SearchSpace } from '../search/space.js';

/** Undefined where the `start` effects are meant. */
export type Owner = CardLogic | undefined;

export type Obstacle =
  | { kind: 'choice'; owner: Owner; options: CardLogic[] }
  | { kind: 'discard'; by: Owner[]; card: CardLogic; neededBy: Owner }
  /** `name` is a fact, card or token, or `hour`, whose change makes a condition of `guarded` fail. */
  | { kind: 'test'; name: string; guarded: Owner }
  | { kind: 'branch'; owner: Owner; test: Condition };

export function cutSlice(space: SearchSpace, goal: readonly Node[]): Node[] {
  space.relaxation.run(space.net.nodes);
  return space.cutSlice(goal);
}

/** The choice of which every play to the goal would need two options, if there is one. */
export function impossibleChoice(space: SearchSpace, goal: readonly Node[]) {
  space.position.undoTo(0);
  const nodes = cutSlice(space, goal);
  if (space.landmarks.find(goal, space.net.lastHour)) return undefined;
  const isNeeded = (option: Node) => space.landmarks.has(option);
  const needed = nodes.find((node) => node.kind === 'queued' && node.uses.filter(isNeeded).length > 1);
  return needed && { owner: needed.about.card, options: cardsOf(needed.uses.filter(isNeeded)) };
}

/** All that can get in the way of a goal in the cost-free game. */
export function obstaclesTo(space: SearchSpace, goal: readonly Node[]): Obstacle[] {
  space.position.undoTo(0);
  return cutSlice(space, goal).flatMap((node): Obstacle[] => {
    if (node.kind !== 'queued') return obstacleAt(space, node);
    const options = cardsOf(node.uses.filter((option) => space.slice.isWanted(option)));
    return options.length > 1 ? [{ kind: 'choice', owner: node.about.card, options }] : [];
  });
}

export function obstacleAt(space: SearchSpace, node: Node): Obstacle[] {
  const { slice, net } = space;
  const { card, branch, counter, isPrice } = node.about;
  if (node.kind === 'discarded' && slice.isFeared(node)) {
    const by = node.causes.filter((cause) => slice.has(cause)).map((cause) => cause.about.card);
    const guard = net.find(`not:${node.key}`);
    return [{ kind: 'discard', by, card: card!, neededBy: guard && guardedBy(space, guard)[0] }];
  }
  if (!slice.isWanted(node)) return [];
  if (branch && slice.has(node.causes[1]!)) {
    return [{ kind: 'branch', owner: card, test: (card ?? net.logic.start).branches[branch.index]! }];
  }
  const isComparison = (node.kind === 'at-least' || node.kind === 'below') && !isPrice;
  const name = isComparison
    ? counter!.replace('token:', '')
    : node.kind === 'not' && nameOfAtom(node.causes[0]!);
  return name
    ? guardedBy(space, node)
        .slice(0, 1)
        .map((guarded) => ({ kind: 'test', name, guarded }))
    : [];
}

export function nameOfAtom({ kind, about }: Node): string | undefined {
  if (kind === 'hour') return 'hour';
  return kind === 'read' ? about.card!.id : about.fact;
}

/** The wanted cards in whose lock, price or branch this part of a condition stands. */
export function guardedBy(space: SearchSpace, part: Node): CardLogic[] {
  const uses = part.uses.filter((node) => space.slice.isWanted(node));
  return uses.flatMap((use) => (use.kind === 'gate' ? guardedBy(space, use) : (use.about.card ?? [])));
}

export function cardsOf(nodes: Node[]): CardLogic[] {
  return nodes.map((node) => node.about.card!);
}
