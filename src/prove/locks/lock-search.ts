// Looks for moves from setup after which one move, the trap, is a soft-lock: it is legal, the goal can
// still be met before it, and a group of the goal cannot be met after it even in the cost-free game.
//
// The search goes depth first, and tries the trap at each state where it branches. It cuts three
// slices there: the group's, the goal's, and its own, which marks what the moves before the trap do:
//
// - To spring the trap, it wants the trap, and fears that its card is read or discarded first.
// - To lose the group, it wants what the group fears, and fears what the group wants.
// - To keep the goal, it wants what the goal wants, and fears what the goal fears.
//
// Of what the group and the goal want, only fragile nodes count. One that is not fragile stays within
// reach until the trap's last hour, so having it first neither saves the group nor is needed to keep
// the goal. No mark outlasts that hour.
//
// Why no lock is missed: take the moves before the trap in any lock, and apply the argument of
// `slice.ts` to the search's own slice. Leaving out unwanted reads and making harmless ones sooner keeps
// the trap legal, the goal within reach and the group lost. States with the same three slices pose the
// same problem, and more to pay with is never worse, so they share an entry in the memo. A goal that is
// out of reach stays so, which ends a line of play.
//
// Under the easier rules, or with the group as the goal, what it finds need not be a real lock.
// `soft-locks.ts` checks each play.

import { OutOfStates } from '../budget.js';
import { choiceOf, type Node } from '../graph/node.js';
import type { Rules } from '../graph/position.js';
import { inOrder, optionsToTry, playHarmless, stubbornReads, wantedReads } from '../search/branching.js';
import type { GoalSearch } from '../search/goal-search.js';
import { Fingerprint, Memo } from '../search/memo.js';
import { MOST_BRANCHINGS } from '../search/search.js';
import type { SearchSpace } from '../search/space.js';
import { type Mark, marksToKeep, marksToLose } from './prefix-marks.js';
import { canHarm } from './stakes.js';

export interface LockQuestion {
  trap: Node;
  /** What must be within reach before the trap. */
  goal: GoalSearch;
  /** The part of it that must be lost after the trap. */
  group: GoalSearch;
  /** What every play to the whole goal needs. */
  needed: ReadonlyMap<Node, number>;
}

export class LockSearch {
  private readonly memo = new Memo();
  private needsPlay = true;

  /** `guide` asks an easier form of the question. Where it finds no lock, there is none. */
  constructor(
    private readonly space: SearchSpace,
    private readonly question: LockQuestion,
    private readonly rules: Rules,
    private readonly guide?: LockSearch,
  ) {}

  /** The moves from setup to just before the trap, or null. */
  findPlay(): Node[] | null {
    const { net, position } = this.space;
    position.undoTo(0);
    this.needsPlay = true;
    return this.visit(net.nodes, 0) ? [...position.moves] : null;
  }

  private canLock(scope: readonly Node[]): boolean {
    const { position } = this.space;
    const start = position.moves.length;
    this.needsPlay = false;
    const isPossible = this.visit(scope, 0);
    position.undoTo(start);
    return isPossible;
  }

  private visit(scope: readonly Node[], depth: number): boolean {
    const { space, rules } = this;
    if (depth > MOST_BRANCHINGS) throw new OutOfStates();
    const key = new Fingerprint();
    const nodes = space.position.over ? null : this.cutSlices(scope, key);
    if (!nodes) return false;
    const means = space.means(rules);
    const known = this.memo.recall(key, means);
    if (known === false || (known && !this.needsPlay)) return known;

    const isWin = playHarmless(space, rules, this.isAtChoice)
      ? this.visit(nodes, depth + 1)
      : this.branch(nodes, depth);
    if (space.uses('memo')) this.memo.remember(key, means, isWin);
    return isWin;
  }

  private readonly isAtChoice = (): boolean => {
    const { trap } = this.question;
    return trap.kind === 'choosing' && this.space.position.choice === choiceOf(trap);
  };

  private branch(scope: readonly Node[], depth: number): boolean {
    const { position } = this.space;
    const moves = this.movesToTry();
    if (this.guide && !this.guide.canLock(scope)) return false;
    const isLocked = this.losesGroup(scope);
    // The cost-free search is quick, so it needs this test only where it would report a lock.
    const mustTest = isLocked || (this.guide !== undefined && moves.length > 1);
    if (mustTest && !this.question.goal.searchUnder(this.rules).canWin(scope)) return false;
    if (isLocked) return true;

    const here = position.moves.length;
    for (const move of moves) {
      position.play(move, this.rules);
      if (this.visit(scope, depth + 1)) return true;
      position.undoTo(here);
    }
    return false;
  }

  private losesGroup(scope: readonly Node[]): boolean {
    return trapLoses(this.space, this.question.trap, this.question.group, this.rules, scope);
  }

  private movesToTry(): Node[] {
    const { space, rules } = this;
    const { landmarks, net, position } = space;
    const { trap } = this.question;
    if (!landmarks.find(trap.causes, trap.lastHour)) return [];
    space.tolls.counted.clear();
    const isOther = (move: Node) => move.reveals !== trap.reveals;
    if (position.choice)
      return this.isAtChoice() ? [] : inOrder(space, optionsToTry(space, rules)).filter(isOther);
    const reads = wantedReads(space, rules).filter(isOther);
    const stubborn = rules === 'lenient' && stubbornReads(space, rules, reads);
    if (stubborn) return stubborn;
    const canWait = position.hour < trap.lastHour && position.isLegal(net.wait, rules);
    return inOrder(space, canWait ? [...reads, net.wait] : reads);
  }

  /** Leaves this search's slice cut, and returns all that matters from here on, or null to give up. */
  private cutSlices(scope: readonly Node[], key: Fingerprint): Node[] | null {
    const { space, rules } = this;
    const { budget, net, position, relaxation, slice } = space;
    const { trap, goal, group } = this.question;
    budget.count(scope.length);
    relaxation.run(scope);
    if (!relaxation.canHappen(trap, net.lastHour)) return null;

    const groupNodes = this.cutFor(group, 'cost-free');
    if (!groupNodes || !canHarm(space, trap)) return null;
    key.addMoment(position);
    key.addSlice(slice, position);
    const marks = marksToLose(space, trap, this.question.needed);

    const isSame = rules === 'cost-free' && goal === group;
    const goalNodes = isSame ? groupNodes : this.cutFor(goal, rules);
    if (!goalNodes) return null;
    if (!isSame) key.addSlice(slice, position);
    const keeping = marksToKeep(space, trap, rules);
    const bothNodes = isSame ? groupNodes : slice.joinedWith(groupNodes);

    this.cutOwnSlice(marks.concat(keeping));
    key.addSlice(slice, position);
    return slice.joinedWith(bothNodes);
  }

  private cutFor({ aim }: GoalSearch, rules: Rules): Node[] | null {
    const { net, position, relaxation, slice } = this.space;
    if (aim.nodes.some((node) => !position.holds(node) && !relaxation.canHappen(node, net.lastHour)))
      return null;
    this.space.cutSlice(aim.nodes);
    this.space.wantDiscs(rules);
    return slice.nodes;
  }

  private cutOwnSlice(marks: Mark[]): void {
    const { slice } = this.space;
    const { trap } = this.question;
    const card = trap.reveals!;
    const last = trap.lastHour;
    slice.clear();
    for (const { node, wanted, feared } of marks) {
      slice.want(node, Math.min(wanted, last));
      slice.fear(node, Math.min(feared, last));
    }
    slice.want(trap, last);
    slice.fear(card, last);
    if (card.discarded) slice.fear(card.discarded, last);
    slice.spread();
    this.space.wantDiscs(this.rules);
  }
}

/** Whether the trap is legal now, does not end the investigation, and puts the group out of reach. */
export function trapLoses(
  space: SearchSpace,
  trap: Node,
  group: GoalSearch,
  rules: Rules,
  scope?: readonly Node[],
): boolean {
  const { position } = space;
  if (!position.isLegal(trap, rules)) return false;
  if (rules !== 'cost-free' && trap.actions > 0 && trap.actions >= position.actions) return false;
  const here = position.moves.length;
  position.play(trap, rules);
  const isLost = !position.over && !group.costFree.canWin(scope);
  position.undoTo(here);
  return isLost;
}
