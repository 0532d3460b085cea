// Step 5 at each state, partial-order reduction: which moves to try. Trying these is as good as trying all.

import type { Node } from '../graph/node.js';
import type { Rules } from '../graph/position.js';
import type { SearchSpace } from './space.js';

/** Makes the wanted moves that cost nothing and risk nothing, and says whether there were any. */
export function playHarmless(space: SearchSpace, rules: Rules, isDone: () => boolean): boolean {
  const { position, slice } = space;
  if (!space.uses('harmless-moves')) return false;
  const harmless = slice.nodes.filter(
    (node) => node.kind === 'reading' && isFree(node, rules) && slice.isWanted(node) && !slice.isRisky(node),
  );
  const before = position.moves.length;
  for (let played = -1; played < position.moves.length; ) {
    played = position.moves.length;
    answerPlainChoices(space, rules, isDone);
    for (let i = harmless.length - 1; i >= 0 && !isDone(); i--) {
      if (position.isLegal(harmless[i]!, rules)) position.play(harmless[i]!, rules);
      answerPlainChoices(space, rules, isDone);
    }
  }
  return position.moves.length > before;
}

/** In the lenient game, a safe read that every play makes is a stubborn set by itself. */
export function playLandmarks(space: SearchSpace): boolean {
  const { landmarks, position, slice } = space;
  if (!space.uses('stubborn-sets')) return false;
  const before = position.moves.length;
  for (const read of landmarks.reads.toReversed()) {
    if (read.visits === 0 && !slice.isRisky(read) && position.isLegal(read, 'lenient'))
      position.play(read, 'lenient');
  }
  return position.moves.length > before;
}

function answerPlainChoices(space: SearchSpace, rules: Rules, isDone: () => boolean): void {
  const { position } = space;
  while (position.choice && !isDone()) {
    const options = optionsToTry(space, rules);
    if (options.length !== 1 || space.slice.isRisky(options[0]!)) return;
    position.play(options[0]!, rules);
  }
}

function isFree(read: Node, rules: Rules): boolean {
  return rules === 'cost-free' || read.actions + read.visits === 0;
}

/** The wanted options, and if each of those is risky, one that is not. */
export function optionsToTry(space: SearchSpace, rules: Rules): Node[] {
  const { position, slice } = space;
  const legal = position.choice!.uses.filter((option) => position.isLegal(option, rules));
  if (!space.uses('safe-options')) return legal;
  const wanted = legal.filter((option) => slice.isWanted(option));
  if (wanted.some((option) => !slice.isRisky(option))) return wanted;
  const safe = legal.find((option) => !slice.isRisky(option));
  return safe ? [...wanted, safe] : legal;
}

export function wantedReads({ position, slice }: SearchSpace, rules: Rules): Node[] {
  return slice.nodes.filter(
    (node) => node.kind === 'reading' && slice.isWanted(node) && position.isLegal(node, rules),
  );
}

/**
 * A stubborn set: a cut of reads that are legal now and can be brought forward. Every play makes
 * one of them, and would be as good with that one first. The landmarks of the goal must have been found.
 */
export function stubbornReads(space: SearchSpace, rules: Rules, reads: Node[]): Node[] | undefined {
  const { tolls, net } = space;
  const movable = new Set(reads.filter((read) => canGoFirst(space, rules, read)));
  if (movable.size === 0 || !space.uses('stubborn-sets')) return undefined;
  tolls.set((read) => (movable.has(read) ? 1 : 0));
  const first = tolls.nextCut();
  if (!first || rules !== 'real' || !net.hasBudget) return first;
  // The read that pays the last action may have to come last. Of two cuts, one is met earlier.
  tolls.lower(first, 1);
  const second = tolls.nextCut();
  return second && [...first, ...second];
}

function canGoFirst(space: SearchSpace, rules: Rules, read: Node): boolean {
  const { net, position, relaxation, slice } = space;
  if (slice.isRisky(read)) return false;
  if (!position.usesVisit(read)) return true;
  // A visit cannot be moved to another hour, nor ahead of the gain that pays for a later one.
  if (deadlineOf(space, read) > position.hour) return false;
  return (
    (rules === 'lenient' && read.reveals!.discs > 0) || !relaxation.canHappen(net.discs.more, position.hour)
  );
}

function deadlineOf({ landmarks, slice }: SearchSpace, move: Node): number {
  return Math.min(slice.wanted[move.id]!, landmarks.due[move.id]!);
}

/** Whether waiting now would throw away a visit that could only help. */
export function wouldWasteVisit(space: SearchSpace, reads: Node[], seeksPar: boolean): boolean {
  const { position, slice } = space;
  if (position.visited) return false;
  return reads.some(
    (read) =>
      read.visits > 0 &&
      read.actions === 0 &&
      !slice.isRisky(read) &&
      (!seeksPar || space.landmarks.has(read)),
  );
}

/** The most promising first. This changes how soon a play is found, never whether. */
export function inOrder(space: SearchSpace, moves: Node[]): Node[] {
  const ranked = moves.map((move) => ({ move, rank: rankOf(space, move) }));
  return ranked.sort((a, b) => a.rank - b.rank).map(({ move }) => move);
}

const RANK_OF_WAIT = 5000;

function rankOf(space: SearchSpace, move: Node): number {
  const { landmarks, position, slice, tolls } = space;
  if (move.kind === 'wait') return RANK_OF_WAIT;
  if (!slice.isWanted(move)) return RANK_OF_WAIT;
  const isNeeded = landmarks.has(move);
  const hoursLeft = deadlineOf(space, move) - position.hour;
  const gains = move.reveals!.discs > 0;
  const worth = isNeeded ? 0 : tolls.counted.has(move) ? 1000 : 2000;
  const rank = worth + Math.min(hoursLeft, 100) * 4 + (gains ? 0 : 2) + (slice.isRisky(move) ? 1 : 0);
  const spendsDisc = position.usesVisit(move) && position.visited;
  const canWait = hoursLeft > 0 || worth === 2000;
  return spendsDisc && canWait ? RANK_OF_WAIT + 1 + rank : rank;
}
