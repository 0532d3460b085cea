// Splits what is left of a goal after a trap into groups that cannot get in each other's way in the
// cost-free game. There the goal can be met exactly when each group can, so a trap loses the goal only
// by losing one group, and a group is far quicker to search than the whole.

import { assuming, atomsIn, clausesOf, simplerGoal } from '../graph/clauses.js';
import { choiceOf, type Node } from '../graph/node.js';
import { landmarksOf } from '../search/needs.js';
import type { SearchSpace } from '../search/space.js';
import { Assured } from './assured.js';
import { type Stakes, stakesOf, turnOf } from './stakes.js';

/** The position must be at setup whenever this is used. */
export class Grouping {
  private readonly clauses: Node[];
  private readonly feared: Set<Node>;
  private readonly stakes = new Map<string, Stakes>();

  /** `due` holds what every play to the goal needs. */
  constructor(
    private readonly space: SearchSpace,
    goal: readonly Node[],
    private readonly due: Map<Node, number>,
  ) {
    space.relaxation.run(space.net.nodes);
    this.feared = new Set(space.cutSlice(goal).filter((node) => space.slice.isFeared(node)));
    this.clauses = simplerGoal(space.position, goal, due);
  }

  /** The groups that a trap can harm. */
  threatenedBy(trap: Node): Node[][] {
    const { net, position, relaxation } = this.space;
    relaxation.run(net.nodes);
    if (!relaxation.canHappen(trap, trap.lastHour)) return [];
    const hour = relaxation.earliest[trap.id]!;
    const before = landmarksOf(this.space, [trap]);
    const isPast = (node: Node) =>
      node === trap.reveals || before.has(node) || (this.due.get(node) ?? hour) < hour;
    const assured = new Assured(net, trap, (node) => position.on[node.id] || isPast(node), this.feared);
    const open = clausesOf(
      this.clauses.flatMap(
        (clause) =>
          assuming(position, clause, (atom) => this.space.uses('assured') && assured.has(atom)) ?? [],
      ),
    );

    const isSettled = (node: Node) =>
      isPast(node) ||
      (node.kind === 'choosing' && trap.kind === 'choosing' && choiceOf(node) === choiceOf(trap));
    return this.split(open, trap, hour, isSettled).filter((group) =>
      this.stakesOf(group, trap).threats.has(trap),
    );
  }

  /**
   * Clauses belong together if they share an atom, or one wants what another fears from `hour` on. A
   * group can fear more than its clauses do apart, as when each counts on the option that the other
   * fears. So groups that have grown are compared again, until none grows.
   */
  private split(clauses: Node[], trap: Node, hour: number, isSettled: (node: Node) => boolean): Node[][] {
    const parties = new Parties();
    for (const clause of clauses) if (clause.kind === 'gate') parties.join([clause, ...atomsIn(clause)]);
    let groups = parties.sort(clauses);
    for (let count = Number.POSITIVE_INFINITY; groups.length > 1 && groups.length < count; ) {
      count = groups.length;
      for (const rivals of this.rivalsAmong(groups, trap, hour, isSettled)) parties.join(rivals);
      groups = parties.sort(clauses);
    }
    return groups;
  }

  /** For each node that is both wanted and feared: a clause of each group that wants or fears it. */
  private rivalsAmong(
    groups: Node[][],
    trap: Node,
    hour: number,
    isSettled: (node: Node) => boolean,
  ): Node[][] {
    const contests = new Map<Node, { wanting: Node[]; fearing: Node[] }>();
    for (const group of groups) {
      for (const { node, wanted, feared } of this.stakesOf(group, trap).claims) {
        const contest = contests.get(node) ?? { wanting: [], fearing: [] };
        if (wanted >= hour) contest.wanting.push(group[0]!);
        if (feared >= hour) contest.fearing.push(group[0]!);
        contests.set(node, contest);
      }
    }
    return [...contests]
      .filter(([node, { wanting, fearing }]) => wanting.length > 0 && fearing.length > 0 && !isSettled(node))
      .map(([, { wanting, fearing }]) => [...wanting, ...fearing]);
  }

  /** Most traps set off nothing that is dormant, and so share a group's stakes. */
  private stakesOf(group: Node[], trap: Node): Stakes {
    const usual = this.stakesGiven(group, nameOfGroup(group), []);
    const turn = turnOf(trap);
    const isRoused = [...turn].some((node) => usual.dormant.has(node));
    return isRoused ? this.stakesGiven(group, `${nameOfGroup(group)} ${trap.id}`, turn) : usual;
  }

  private stakesGiven(group: Node[], name: string, given: Iterable<Node>): Stakes {
    const known = this.stakes.get(name);
    if (known) return known;
    const { claims, ...others } = stakesOf(this.space, group.flatMap(atomsIn), given);
    const contested = claims.filter(({ node }) => node.kind === 'choosing' || this.feared.has(node));
    const stakes = { claims: contested, ...others };
    this.stakes.set(name, stakes);
    return stakes;
  }
}

export function nameOfGroup(group: readonly Node[]): string {
  return group.map((clause) => clause.id).join();
}

/** Disjoint sets of nodes. */
class Parties {
  private readonly leaders = new Map<Node, Node>();

  join(nodes: Node[]): void {
    const leader = this.leaderOf(nodes[0]!);
    for (const node of nodes) {
      const other = this.leaderOf(node);
      if (other !== leader) this.leaders.set(other, leader);
    }
  }

  sort(nodes: Node[]): Node[][] {
    const parties = new Map<Node, Node[]>();
    for (const node of nodes) {
      const leader = this.leaderOf(node);
      const party = parties.get(leader) ?? [];
      party.push(node);
      parties.set(leader, party);
    }
    return [...parties.values()];
  }

  private leaderOf(node: Node): Node {
    let leader = node;
    for (let next = this.leaders.get(leader); next; next = this.leaders.get(leader)) leader = next;
    if (leader !== node) this.leaders.set(node, leader);
    return leader;
  }
}
