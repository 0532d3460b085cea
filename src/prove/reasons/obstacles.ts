// Names the doors in a goal's slice: what can shut the goal out, and what one move has just shut.
import type { Condition } from '../../model/bundle.js';
import type { CardLogic } from '../../model/logic/index.js';
import { choiceOf, type Node } from '../graph/node.js';
import { goAfter } from '../plays.js';
import type { SearchSpace } from '../search/space.js';

/** A card is undefined where the `start` effects are meant. */
export type Obstacle =
  | { kind: 'choice'; owner: CardLogic | undefined; options: CardLogic[] }
  | { kind: 'discard'; by: (CardLogic | undefined)[]; card: CardLogic; neededBy: CardLogic | undefined }
  /** `name` is a fact or a card whose coming makes a `not` fail. */
  | { kind: 'not'; name: string; guarded: CardLogic | undefined }
  | { kind: 'branch'; owner: CardLogic | undefined; test: Condition }
  /** A choice that comes before the moment at which it would do good, or no harm. */
  | { kind: 'early-choice'; owner: CardLogic | undefined }
  /** `name` is a fact or a card whose coming lets harmful news, a branch or an option of `card` through. */
  | { kind: 'threat'; name: string; through: 'news' | 'side' | 'choosing'; card: CardLogic | undefined }
  | { kind: 'used-up'; card: CardLogic };

function cutSlice(space: SearchSpace, goal: readonly Node[]): Node[] {
  space.relaxation.run(space.net.nodes);
  return space.cutSlice(goal);
}

/** The choice of which every play to the goal would need two options, if there is one. */
export function impossibleChoice(space: SearchSpace, goal: readonly Node[]): Obstacle | undefined {
  space.position.undoTo(0);
  const nodes = cutSlice(space, goal);
  if (space.landmarks.find(goal, space.net.lastHour)) return undefined;
  const isNeeded = (option: Node) => space.landmarks.has(option);
  const needed = nodes.find((node) => node.kind === 'queued' && node.uses.filter(isNeeded).length > 1);
  return (
    needed && { kind: 'choice', owner: needed.about.card, options: cardsOf(needed.uses.filter(isNeeded)) }
  );
}

/** All that can get in the way of a goal in the cost-free game. */
export function obstaclesTo(space: SearchSpace, goal: readonly Node[]): Obstacle[] {
  const { slice } = space;
  space.position.undoTo(0);
  return cutSlice(space, goal).flatMap((node): Obstacle[] => {
    if (node.kind !== 'queued') return doorAt(space, node);
    const options = cardsOf(node.uses.filter((option) => slice.isWanted(option)));
    return options.length > 1 ? [{ kind: 'choice', owner: node.about.card, options }] : [];
  });
}

/** What the last move of a play shuts, of all that the goal could use. */
export function doorsShutBy(space: SearchSpace, goal: readonly Node[], play: readonly string[]): Obstacle[] {
  const { position, slice } = space;
  goAfter(position, play);
  const trap = position.moves.at(-1)!;
  const changed = position.trail.slice(position.trailBefore(play.length - 1));
  const fired = new Set(changed);
  position.undoTo(play.length - 1);
  cutSlice(space, goal);

  const feared = changed.filter((node) => slice.isFeared(node));
  const missed = feared.flatMap((node) => node.sides).filter((side) => !fired.has(side));
  const failing = slice.nodes.filter((node) => node.kind === 'not' && fired.has(node.causes[0]!));
  const doors = [...feared, ...missed, ...failing].flatMap((node) => doorAt(space, node, trap));
  const rivals =
    trap.kind === 'choosing' ? choiceOf(trap).uses.filter((one) => one !== trap && slice.isWanted(one)) : [];
  if (rivals.length > 0)
    doors.unshift({ kind: 'choice', owner: choiceOf(trap).about.card, options: cardsOf(rivals) });
  position.undoTo(0);
  if (doors.length > 0) return doors;

  const threats = feared.flatMap((atom) => threatsFrom(space, atom, atom, fired));
  if (threats.length > 0) return threats;
  const choice = feared.find((node) => node.kind === 'queued');
  if (choice) return [{ kind: 'early-choice', owner: choice.about.card }];
  const isOption = (node: Node) => node.causes.some((way) => way.kind === 'choosing' && slice.isWanted(way));
  const card = feared.findLast(isOption) ?? trap;
  return [{ kind: 'used-up', card: card.about.card! }];
}

/** The harm still to come whose test this atom helps to pass, by way of `part`. */
function threatsFrom(space: SearchSpace, atom: Node, part: Node, fired: Set<Node>): Obstacle[] {
  const name = atom.about.fact ?? atom.about.card?.id;
  if (name === undefined) return [];
  return part.uses.flatMap((use): Obstacle[] => {
    if (!space.slice.isFeared(use)) return [];
    if (use.kind === 'gate') return threatsFrom(space, atom, use, fired);
    if (use.kind !== 'news' && use.kind !== 'side' && use.kind !== 'choosing') return [];
    const isTested = use.kind === 'news' || use.causes[1] === part;
    const isPast = fired.has(use.reveals ?? use.causes[0]!);
    return isTested && !isPast ? [{ kind: 'threat', name, through: use.kind, card: use.about.card }] : [];
  });
}

function doorAt(space: SearchSpace, node: Node, trap?: Node): Obstacle[] {
  const { logic } = space.net;
  const { slice } = space;
  const { card, branch } = node.about;
  if (node.kind === 'discarded' && slice.isFeared(node)) {
    const by = trap ? [] : node.causes.filter((cause) => slice.has(cause)).map((cause) => cause.about.card);
    const guard = space.net.find(`not:${node.key}`);
    return [{ kind: 'discard', by, card: card!, neededBy: guard && guardedBy(space, guard) }];
  }
  if (node.kind === 'not' && slice.isWanted(node) && node.causes[0]!.kind !== 'discarded') {
    const { fact, card: named } = node.causes[0]!.about;
    return [{ kind: 'not', name: fact ?? named!.id, guarded: guardedBy(space, node) }];
  }
  if (branch && slice.isWanted(node) && slice.has(node.causes[1]!)) {
    return [{ kind: 'branch', owner: card, test: (card ?? logic.start).branches[branch.index]! }];
  }
  return [];
}

/** The wanted card in whose lock or branch this part of a condition stands. */
function guardedBy(space: SearchSpace, part: Node): CardLogic | undefined {
  for (const use of part.uses.filter((node) => space.slice.isWanted(node))) {
    const card = use.kind === 'gate' ? guardedBy(space, use) : use.about.card;
    if (card) return card;
  }
  return undefined;
}

function cardsOf(nodes: Node[]): CardLogic[] {
  return nodes.map((node) => node.about.card!);
}
