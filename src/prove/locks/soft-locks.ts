// Decides which moves soft-lock one goal, from the cheapest means to the dearest.

import type { Node } from '../graph/node.js';
import type { Rules } from '../graph/position.js';
import { GoalSearch } from '../search/goal-search.js';
import { findNeeds, type Needs } from '../search/needs.js';
import type { SearchSpace } from '../search/space.js';
import { Grouping, nameOfGroup } from './groups.js';
import { LockSearch, trapLoses } from './lock-search.js';
import { threatsIn } from './stakes.js';

/** Each move that may soft-lock the goal. No other move can. */
export function suspectsOf(space: SearchSpace, goal: readonly Node[]): Set<Node> {
  space.position.undoTo(0);
  space.relaxation.run(space.net.nodes);
  space.cutSlice(goal);
  return threatsIn(space);
}

export class LockFinder {
  readonly suspects: Set<Node>;
  private knownNeeds?: Needs;
  private grouping?: Grouping;
  private readonly groups = new Map<string, GoalSearch>();
  private readonly scopes = new Map<GoalSearch, readonly Node[]>();
  private readonly searches = new Map<string, LockSearch[]>();

  constructor(
    private readonly space: SearchSpace,
    private readonly goal: GoalSearch,
  ) {
    this.suspects = suspectsOf(space, goal.aim.nodes);
  }

  /**
   * The real moves before the trap in a play where it soft-locks the goal, or null if there is none.
   * `witness` is a real play from setup that meets the goal, and `hints` are plays worth a try.
   */
  find(trap: Node, witness: readonly Node[], hints: readonly Node[][]): Node[] | null {
    // What comes before the searches looks at the whole graph, and must end when they have to.
    this.space.budget.count(this.space.net.nodes.length);
    const hinted = hints.find((play) => this.locksAfter(play, trap));
    if (hinted) return hinted;
    const { doomed } = this.needs;
    if (doomed.includes(trap)) return this.findFor(trap, [this.goal], witness);
    // No play that can still meet the goal makes a doomed choice, so the game is the same without them.
    return this.space.position.whileBanned(doomed, () =>
      this.findFor(trap, this.groupsThreatenedBy(trap), witness),
    );
  }

  /** Whether the trap soft-locks the goal after exactly these moves. */
  locksAfter(play: readonly Node[], trap: Node, group = this.goal): boolean {
    const { space, goal } = this;
    if (!this.suspects.has(trap) || !space.position.goTo(play, 'real')) return false;
    return trapLoses(space, trap, group, 'real') && goal.canWin();
  }

  get needs(): Needs {
    this.space.position.undoTo(0);
    this.knownNeeds ??= findNeeds(this.space, this.goal.aim.nodes);
    return this.knownNeeds;
  }

  private groupsThreatenedBy(trap: Node): GoalSearch[] {
    if (!this.space.uses('groups')) return [this.goal];
    this.grouping ??= new Grouping(this.space, this.goal.aim.nodes, this.needs.due);
    return this.grouping.threatenedBy(trap).map((nodes) => {
      const group = this.groups.get(nameOfGroup(nodes)) ?? new GoalSearch(this.space, { nodes });
      this.groups.set(nameOfGroup(nodes), group);
      return group;
    });
  }

  private findFor(trap: Node, groups: GoalSearch[], witness: readonly Node[]): Node[] | null {
    for (const group of groups) {
      const play = this.deviate(trap, group, witness);
      if (play) return play;
    }
    for (const group of groups) {
      const play = this.search(trap, group);
      if (play) return play;
    }
    return null;
  }

  /** Along the witness the goal is known to be within reach, so only the loss has to be shown. */
  private deviate(trap: Node, group: GoalSearch, witness: readonly Node[]): Node[] | null {
    const { position } = this.space;
    position.undoTo(0);
    const scope = this.scopeOf(group);
    for (const move of witness) {
      if (move !== trap && trapLoses(this.space, trap, group, 'real', scope)) return [...position.moves];
      position.play(move, 'real');
    }
    return null;
  }

  /** The slice at setup has all that matters to a goal in any state, as long as the same moves are banned. */
  private scopeOf(group: GoalSearch): readonly Node[] {
    const { net, relaxation } = this.space;
    if (group === this.goal) return net.nodes;
    if (!this.scopes.has(group)) {
      relaxation.run(net.nodes);
      this.scopes.set(group, this.space.cutSlice(group.aim.nodes));
    }
    return this.scopes.get(group)!;
  }

  /**
   * Each search asks a harder form of the question than the one before, with far more states. Every
   * real lock is one in the easier forms too, so they can rule a lock out, but not prove one.
   */
  private search(trap: Node, group: GoalSearch): Node[] | null {
    for (const search of this.searchesFor(trap, group)) {
      const play = search.findPlay();
      if (!play || this.locksAfter(play, trap, group)) return play;
    }
    throw new Error(`The checker found a soft-lock by ${trap.key} that it cannot show.`);
  }

  /** They are kept, so that a second try with more states goes on from where the first one ended. */
  private searchesFor(trap: Node, group: GoalSearch): LockSearch[] {
    const name = `${trap.id} ${nameOfGroup(group.aim.nodes)}`;
    const known = this.searches.get(name);
    if (known) return known;
    const { space, goal } = this;
    const question = { trap, goal, group, needed: this.needs.due };
    const groupAlone = new LockSearch(space, { ...question, goal: group }, 'cost-free');
    const guided = (rules: Rules) => new LockSearch(space, question, rules, groupAlone);
    const isWhole = nameOfGroup(group.aim.nodes) === nameOfGroup(goal.aim.nodes);
    const costFree = isWhole ? [groupAlone] : [groupAlone, guided('cost-free')];
    const searches = space.uses('easier-rules')
      ? [...costFree, guided('lenient'), guided('real')]
      : [new LockSearch(space, question, 'real')];
    this.searches.set(name, searches);
    return searches;
  }
}
