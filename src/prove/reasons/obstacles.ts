// Names the doors in a goal's slice: what can shut the goal out, and what one move has just shut.
import type { Condition } from '../../model/bundle.js';
import type { Card } from '../../model/logic/index.js';
import { choiceOf, type Node } from '../graph/node.js';
import { goAfter } from '../plays.js';
import type { SearchSpace } from '../search/prover.space.js';

/** A card is undefined where the `start` effects are meant. */
export type Obstacle =
  | { kind: 'choice'; owner: Card | undefined; options: Card[] }
  | { kind: 'discard'; by: (Card | undefined)[]; card: Card; neededBy: Card | undefined }
  /** `name` is a fact or a card whose coming makes a `not` fail. */
  | { kind: 'not'; name: string; guarded: Card | undefined }
  | { kind: 'branch'; owner: Card | undefined; test: Condition }
  /** A choice that comes before the moment at which it would do good, or no harm. */
  | { kind: 'early-choice'; owner: Card | undefined }
  /** `name` is a fact or a card whose coming lets harmful news, a branch or an option of `card` through. */
  | { kind: 'threat'; name: string; through: 'news' | 'side' | 'choosing'; card: Card | undefined }
  | { kind: 'used-up'; card: Card };

function cutSlice(prover: Prover, goal: readonly Node[]): Node[] {
  prover.space.relaxation.run(prover.space.net.nodes);
  return prover.space.cutSlice(goal);
}

/** The choice of which every play to the goal would need two options, if there is one. */
export function impossibleChoice(prover: Prover, goal: readonly Node[]): Obstacle | undefined {
  prover.space.position.undoTo(0);
  const nodes = cutSlice(prover, goal);
  if (prover.space.landmarks.find(goal, prover.space.net.lastHour)) return undefined;
  const isNeeded = (option: Node) => prover.space.landmarks.has(option);
  const needed = nodes.find((node) => node.kind === 'queued' && node.uses.filter(isNeeded).length > 1);
  return (
    needed && {
      kind: 'choice',
      owner: cardAt(prover, needed),
      options: cardsOf(prover, needed.uses.filter(isNeeded)),
    }
  );
}

/** All that can get in the way of a goal in the cost-free game. */
export function obstaclesTo(prover: Prover, goal: readonly Node[]): Obstacle[] {
  const { slice } = prover.space;
  prover.space.position.undoTo(0);
  return cutSlice(prover, goal).flatMap((node): Obstacle[] => {
    if (node.kind !== 'queued') return doorAt(prover, node);
    const options = cardsOf(
      prover,
      node.uses.filter((option) => slice.isWanted(option)),
    );
    return options.length > 1 ? [{ kind: 'choice', owner: cardAt(prover, node), options }] : [];
  });
}

/** What the last move of a play shuts, of all that the goal could use. */
export function doorsShutBy(prover: Prover, goal: readonly Node[], play: readonly string[]): Obstacle[] {
  const { position, slice } = prover.space;
  goAfter(position, play);
  const trap = position.moves.at(-1)!;
  const changed = position.trail.slice(position.trailBefore(play.length - 1));
  const fired = new Set(changed);
  position.undoTo(play.length - 1);
  cutSlice(prover, goal);

  const feared = changed.filter((node) => slice.isFeared(node));
  const missed = feared.flatMap((node) => node.sides).filter((side) => !fired.has(side));
  const failing = slice.nodes.filter((node) => node.kind === 'not' && fired.has(node.causes[0]!));
  const doors = [...feared, ...missed, ...failing].flatMap((node) => doorAt(prover, node, trap));
  const rivals =
    trap.kind === 'choosing' ? choiceOf(trap).uses.filter((one) => one !== trap && slice.isWanted(one)) : [];
  if (rivals.length > 0)
    doors.unshift({
      kind: 'choice',
      owner: cardAt(prover, choiceOf(trap)),
      options: cardsOf(prover, rivals),
    });
  position.undoTo(0);
  if (doors.length > 0) return doors;

  const threats = feared.flatMap((atom) => threatsFrom(prover, atom, atom, fired));
  if (threats.length > 0) return threats;
  const choice = feared.find((node) => node.kind === 'queued');
  if (choice) return [{ kind: 'early-choice', owner: cardAt(prover, choice) }];
  const isOption = (node: Node) => node.causes.some((way) => way.kind === 'choosing' && slice.isWanted(way));
  const card = feared.findLast(isOption) ?? trap;
  return [{ kind: 'used-up', card: cardAt(prover, card)! }];
}

/** The harm still to come whose test this atom helps to pass, by way of `part`. */
function threatsFrom(prover: Prover, atom: Node, part: Node, fired: Set<Node>): Obstacle[] {
  const name = atom.about.fact ?? atom.about.card?.id;
  if (name === undefined) return [];
  return part.uses.flatMap((use): Obstacle[] => {
    if (!prover.space.slice.isFeared(use)) return [];
    if (use.kind === 'gate') return threatsFrom(prover, atom, use, fired);
    if (use.kind !== 'news' && use.kind !== 'side' && use.kind !== 'choosing') return [];
    const isTested = use.kind === 'news' || use.causes[1] === part;
    const isPast = fired.has(use.reveals ?? use.causes[0]!);
    return isTested && !isPast
      ? [{ kind: 'threat', name, through: use.kind, card: cardAt(prover, use) }]
      : [];
  });
}

function doorAt(prover: Prover, node: Node, trap?: Node): Obstacle[] {
  const { logic } = prover.space.net;
  const { slice } = prover.space;
  const { card, branch } = node.about;
  if (node.kind === 'discarded' && slice.isFeared(node)) {
    const by = trap
      ? []
      : node.causes.filter((cause) => slice.has(cause)).map((cause) => cardAt(prover, cause));
    const guard = prover.space.net.find(`not:${node.key}`);
    return [{ kind: 'discard', by, card: card!, neededBy: guard && guardedBy(prover, guard) }];
  }
  if (node.kind === 'not' && slice.isWanted(node) && node.causes[0]!.kind !== 'discarded') {
    const { fact, card: named } = node.causes[0]!.about;
    return [{ kind: 'not', name: fact ?? named!.id, guarded: guardedBy(prover, node) }];
  }
  if (branch && slice.isWanted(node) && slice.has(node.causes[1]!)) {
    return [{ kind: 'branch', owner: card, test: (card ?? logic.start).branches[branch.index]! }];
  }
  return [];
}

/** The wanted card in whose lock or branch this part of a condition stands. */
function guardedBy(prover: Prover, part: Node): Card | undefined {
  for (const use of part.uses.filter((node) => prover.space.slice.isWanted(node))) {
    const card = use.kind === 'gate' ? guardedBy(prover, use) : cardAt(prover, use);
    if (card) return card;
  }
  return undefined;
}

function cardsOf(prover: Prover, nodes: Node[]): Card[] {
  return nodes.map((node) => cardAt(prover, node)!);
}
