// Names the doors in a goal's slice: what can shut the goal out, and what one move has just shut.
import type { Card, Condition } from '../../model/bundle.js';
import { choiceOf, NEVER, type Node } from '../graph/node.js';
import { goAfter } from '../plays.js';
import type { Engine } from '../search/engine.js';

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

function cutSlice(engine: Engine, goal: readonly Node[]): Node[] {
  engine.relaxation.run(engine.net.nodes);
  return engine.cutSlice(goal);
}

/** The choice of which every play to the goal would need two options, if there is one. */
export function impossibleChoice(engine: Engine, goal: readonly Node[]): Obstacle | undefined {
  engine.position.undoTo(0);
  const nodes = cutSlice(engine, goal);
  if (engine.landmarks.findNeeds(goal, engine.net.lastHour)) return undefined;
  const isNeeded = (option: Node) => engine.slice.has(option) && option.due !== NEVER;
  const needed = nodes.find((node) => node.kind === 'queued' && node.uses.filter(isNeeded).length > 1);
  return (
    needed && { kind: 'choice', owner: needed.about.card, options: cardsOf(needed.uses.filter(isNeeded)) }
  );
}

/** All that can get in the way of a goal in the cost-free game. */
export function obstaclesTo(engine: Engine, goal: readonly Node[]): Obstacle[] {
  const { slice } = engine;
  engine.position.undoTo(0);
  return cutSlice(engine, goal).flatMap((node): Obstacle[] => {
    if (node.kind !== 'queued') return doorAt(engine, node);
    const options = cardsOf(node.uses.filter((option) => slice.isWanted(option)));
    return options.length > 1 ? [{ kind: 'choice', owner: node.about.card, options }] : [];
  });
}

/** What the last move of a play shuts, of all that the goal could use. */
export function doorsShutBy(engine: Engine, goal: readonly Node[], play: readonly string[]): Obstacle[] {
  const { position, slice } = engine;
  goAfter(position, play);
  const trap = position.moves.at(-1)!;
  const changed = position.trail.slice(position.trailBefore(play.length - 1));
  const fired = new Set(changed);
  position.undoTo(play.length - 1);
  cutSlice(engine, goal);

  const feared = changed.filter((node) => slice.isFeared(node));
  const missed = feared.flatMap((node) => node.sides).filter((side) => !fired.has(side));
  const failing = slice.nodes.filter((node) => node.kind === 'not' && fired.has(node.causes[0]!));
  const doors = [...feared, ...missed, ...failing].flatMap((node) => doorAt(engine, node, trap));
  const rivals =
    trap.kind === 'choosing' ? choiceOf(trap).uses.filter((one) => one !== trap && slice.isWanted(one)) : [];
  if (rivals.length > 0)
    doors.unshift({ kind: 'choice', owner: choiceOf(trap).about.card, options: cardsOf(rivals) });
  position.undoTo(0);
  if (doors.length > 0) return doors;

  const threats = feared.flatMap((atom) => threatsFrom(engine, atom, atom, fired));
  if (threats.length > 0) return threats;
  const choice = feared.find((node) => node.kind === 'queued');
  if (choice) return [{ kind: 'early-choice', owner: choice.about.card }];
  const isOption = (node: Node) => node.causes.some((way) => way.kind === 'choosing' && slice.isWanted(way));
  const card = feared.findLast(isOption) ?? trap;
  return [{ kind: 'used-up', card: card.about.card! }];
}

/** The harm still to come whose test this atom helps to pass, by way of `part`. */
function threatsFrom(engine: Engine, atom: Node, part: Node, fired: Set<Node>): Obstacle[] {
  const name = atom.about.fact ?? atom.about.card?.id;
  if (name === undefined) return [];
  return part.uses.flatMap((use): Obstacle[] => {
    if (!engine.slice.isFeared(use)) return [];
    if (use.kind === 'gate') return threatsFrom(engine, atom, use, fired);
    if (use.kind !== 'news' && use.kind !== 'side' && use.kind !== 'choosing') return [];
    const isTested = use.kind === 'news' || use.causes[1] === part;
    const isPast = fired.has(use.reveals ?? use.causes[0]!);
    return isTested && !isPast ? [{ kind: 'threat', name, through: use.kind, card: use.about.card }] : [];
  });
}

function doorAt(engine: Engine, node: Node, trap?: Node): Obstacle[] {
  const { kase } = engine.net;
  const { slice } = engine;
  const { card, branch } = node.about;
  if (node.kind === 'discarded' && slice.isFeared(node)) {
    const by = trap ? [] : node.causes.filter((cause) => slice.has(cause)).map((cause) => cause.about.card);
    const guard = engine.net.find(`not:${node.key}`);
    return [{ kind: 'discard', by, card: card!, neededBy: guard && guardedBy(engine, guard) }];
  }
  if (node.kind === 'not' && slice.isWanted(node) && node.causes[0]!.kind !== 'discarded') {
    const { fact, card: named } = node.causes[0]!.about;
    return [{ kind: 'not', name: fact ?? named!.id, guarded: guardedBy(engine, node) }];
  }
  if (branch && slice.isWanted(node) && slice.has(node.causes[1]!)) {
    return [{ kind: 'branch', owner: card, test: (card ?? kase.start).branches[branch.index]!.if }];
  }
  return [];
}

/** The wanted card in whose lock or branch this part of a condition stands. */
function guardedBy(engine: Engine, part: Node): Card | undefined {
  for (const use of part.uses.filter((node) => engine.slice.isWanted(node))) {
    const card = use.kind === 'gate' ? guardedBy(engine, use) : use.about.card;
    if (card) return card;
  }
  return undefined;
}

function cardsOf(nodes: Node[]): Card[] {
  return nodes.map((node) => node.about.card!);
}
