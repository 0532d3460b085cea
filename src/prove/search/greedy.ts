// A play that reads all that it can. It proves nothing by what it misses, but is very cheap.

import type { Node } from '../graph/node.js';
import type { Position, Rules } from '../graph/position.js';
import type { SearchSpace } from './space.js';

/** Plays on to the last hour, makes those of `reads` that it can, and chooses cards that are new. */
export function playGreedily(
  { net, position }: SearchSpace,
  rules: Rules,
  reads: readonly Node[],
  isNew: (card: Node) => boolean,
): void {
  const tryMove = (move: Node): boolean => {
    if (!position.isLegal(move, rules)) return false;
    position.play(move, rules);
    answerChoices(position, rules, isNew);
    return true;
  };
  const allowed = new Set(reads);
  answerChoices(position, rules, isNew);
  do {
    // What a read unlocks is tried next, so that a long chain takes one round in any order.
    for (let played = -1; played < position.moves.length; ) {
      played = position.moves.length;
      const pending = reads.filter((read) => position.isLegal(read, rules)).reverse();
      for (let read = pending.pop(); read; read = pending.pop()) {
        const known = position.trail.length;
        if (!allowed.has(read) || !tryMove(read)) continue;
        for (const atom of position.trail.slice(known)) addReadsThatUse(atom, pending);
      }
    }
  } while (tryMove(net.wait));
}

function addReadsThatUse(node: Node, reads: Node[]): void {
  for (const use of node.uses) {
    if (use.kind === 'reading') reads.push(use);
    else if (use.kind === 'gate') addReadsThatUse(use, reads);
  }
}

function answerChoices(position: Position, rules: Rules, isNew: (card: Node) => boolean): void {
  for (let choice = position.choice; choice && !position.over; choice = position.choice) {
    const legal = choice.uses.filter((option) => position.isLegal(option, rules));
    position.play(legal.find((option) => isNew(option.reveals!)) ?? legal[0]!, rules);
  }
}

/** The cards that the position's last move may have locked. It has locked no other. */
export function cardsAtRisk(space: SearchSpace): Set<Node> {
  const { net, position, relaxation } = space;
  const length = position.moves.length;
  const trap = position.moves.at(-1)!;
  position.undoTo(length - 1);
  relaxation.run(net.nodes);
  const cards = new Set(
    relaxation.live.filter((node) => node.kind === 'read' && relaxation.canHappen(node, net.lastHour)),
  );
  position.play(trap, 'real');
  const reads = net.ofKind('reading');
  // The second play takes the options that the first did not.
  for (let round = 0; round < 2; round++) {
    playGreedily(space, 'cost-free', reads, (card) => cards.has(card));
    for (const atom of position.trail) cards.delete(atom);
    position.undoTo(length);
  }
  return cards;
}
