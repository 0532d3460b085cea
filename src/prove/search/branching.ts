// Step 5 at each state: which moves to try. Trying these is as good as trying all.

import { NEVER, type Node } from '../graph/node.js';
import type { Rules } from '../graph/position.js';
import type { Engine } from './engine.js';

/** Makes the wanted moves that cost nothing and risk nothing, and says whether there were any. */
export function playHarmless(engine: Engine, rules: Rules, isDone: () => boolean): boolean {
  const { position, slice } = engine;
  if (!engine.uses('harmless-moves')) return false;
  const harmless = slice.nodes.filter(
    (node) => node.kind === 'reading' && isFree(node, rules) && slice.isWanted(node) && !slice.isRisky(node),
  );
  const before = position.moves.length;
  for (let played = -1; played < position.moves.length; ) {
    played = position.moves.length;
    answerPlainChoices(engine, rules, isDone);
    for (let i = harmless.length - 1; i >= 0 && !isDone(); i--) {
      if (position.isLegal(harmless[i]!, rules)) position.play(harmless[i]!, rules);
      answerPlainChoices(engine, rules, isDone);
    }
  }
  return position.moves.length > before;
}

function answerPlainChoices(engine: Engine, rules: Rules, isDone: () => boolean): void {
  const { position } = engine;
  while (position.choice && !isDone()) {
    const options = optionsToTry(engine, rules);
    if (options.length !== 1 || engine.slice.isRisky(options[0]!)) return;
    position.play(options[0]!, rules);
  }
}

function isFree(read: Node, rules: Rules): boolean {
  return rules === 'cost-free' || read.actions + read.visits === 0;
}

/** The wanted options, and if each of those is risky, one that is not. */
export function optionsToTry(engine: Engine, rules: Rules): Node[] {
  const { position, slice } = engine;
  const legal = position.choice!.uses.filter((option) => position.isLegal(option, rules));
  if (!engine.uses('safe-options')) return legal;
  const wanted = legal.filter((option) => slice.isWanted(option));
  if (wanted.some((option) => !slice.isRisky(option))) return wanted;
  const safe = legal.find((option) => !slice.isRisky(option));
  return safe ? [...wanted, safe] : legal;
}

export function wantedReads({ position, slice }: Engine, rules: Rules): Node[] {
  return slice.nodes.filter(
    (node) => node.kind === 'reading' && slice.isWanted(node) && position.isLegal(node, rules),
  );
}

/**
 * A stubborn set: a landmark of reads that are legal now and can be brought forward. Every play makes
 * one of them, and would be as good with that one first. The needs of the goal must have been found.
 */
export function stubbornReads(engine: Engine, rules: Rules, reads: Node[]): Node[] | undefined {
  const { landmarks, net } = engine;
  const movable = new Set(reads.filter((read) => canGoFirst(engine, rules, read)));
  if (movable.size === 0 || !engine.uses('stubborn-sets')) return undefined;
  landmarks.setTolls((read) => (movable.has(read) ? 1 : 0));
  const first = landmarks.nextLandmark();
  if (!first || rules !== 'real' || net.kase.actions === null) return first;
  // The read that pays the last action may have to come last. Of two landmarks, one is met earlier.
  landmarks.lowerTolls(first, 1);
  const second = landmarks.nextLandmark();
  return second && [...first, ...second];
}

function canGoFirst(engine: Engine, rules: Rules, read: Node): boolean {
  const { net, position, relaxation, slice } = engine;
  if (slice.isRisky(read)) return false;
  if (!position.usesVisit(read)) return true;
  // A visit cannot be moved to another hour, nor ahead of the gain that pays for a later one.
  if (Math.min(read.wanted, read.due) > position.hour) return false;
  return (rules === 'lenient' && read.reveals!.gain > 0) || !relaxation.canHappen(net.discs, position.hour);
}

/** Whether waiting now would throw away a visit that could only help. */
export function wouldWasteVisit(engine: Engine, reads: Node[], seeksPar: boolean): boolean {
  const { position, slice } = engine;
  if (position.visited) return false;
  return reads.some(
    (read) =>
      read.visits > 0 && read.actions === 0 && !slice.isRisky(read) && (!seeksPar || read.due !== NEVER),
  );
}

/** The most promising first. This changes how soon a play is found, never whether. */
export function inOrder(engine: Engine, moves: Node[]): Node[] {
  const ranked = moves.map((move) => ({ move, rank: rankOf(engine, move) }));
  return ranked.sort((a, b) => a.rank - b.rank).map(({ move }) => move);
}

const RANK_OF_WAIT = 5000;

function rankOf({ position, slice }: Engine, move: Node): number {
  if (move.kind === 'wait') return RANK_OF_WAIT;
  if (!slice.isWanted(move)) return RANK_OF_WAIT;
  const isNeeded = move.due !== NEVER;
  const hoursLeft = Math.min(move.wanted, move.due) - position.hour;
  const gains = move.reveals!.gain > 0;
  const worth = isNeeded ? 0 : move.counted ? 1000 : 2000;
  const rank = worth + Math.min(hoursLeft, 100) * 4 + (gains ? 0 : 2) + (slice.isRisky(move) ? 1 : 0);
  const spendsDisc = position.usesVisit(move) && position.visited;
  const canWait = hoursLeft > 0 || worth === 2000;
  return spendsDisc && canWait ? RANK_OF_WAIT + 1 + rank : rank;
}
