// Splits what is left of a goal after a trap into groups that cannot get in each other's way in the
// cost-free game. There the goal can be met exactly when each group can, so a trap loses the goal only
// by losing one group, and a group is far quicker to search than the whole.

import { assuming, atomsIn, clausesOf } from '../graph/clauses.js';
import { choiceOf, type Node } from '../graph/node.js';
import { landmarksOf } from '../search/needs.js';
import type { SearchSpace } from '../search/space.js';
import { Assured } from './assured.js';

/** Whether a move, made at the wrong moment, can harm the goal whose slice has been cut. */
export function canHarm({ slice }: SearchSpace, move: Node): boolean {
  if (slice.isRisky(move)) return true;
  if (move.kind !== 'choosing') return false;
  return choiceOf(move).uses.some((rival) => rival !== move && slice.isWanted(rival));
}

/**
 * Every move that can harm a goal in any play. The whole graph must have been relaxed at setup. Leaves
 * the slice of the goal cut.
 */
export function threatsTo(space: SearchSpace, goal: readonly Node[]): Set<Node> {
  const threats = new Set<Node>();
  for (const node of space.cutSlice(goal)) {
    for (const move of movesBehind(space, node)) {
      const isMove = move.kind === 'reading' || move.kind === 'choosing';
      if (isMove && space.relaxation.canHappen(move, move.lastHour) && canHarm(space, move))
        threats.add(move);
    }
  }
  return threats;
}

function movesBehind({ slice }: SearchSpace, node: Node): readonly Node[] {
  if (node.kind === 'choosing') return choiceOf(node).uses;
  const isHarm = (node.kind === 'read' || node.kind === 'less') && slice.isFeared(node);
  return isHarm ? node.causes : [];
}

/** The last hours at which a group wants a node, and fears it. */
interface Claim {
  node: Node;
  wanted: number;
  feared: number;
}

/** What the slice of a group says about it. */
interface Stakes {
  claims: Claim[];
  threats: Set<Node>;
}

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
    // An atom that is needed in any case is a clause of its own, and can be taken as true in the others.
    const written = clausesOf(goal);
    const atoms = [...new Set(written.flatMap(atomsIn))];
    const rest = written.flatMap((clause) => assuming(space.position, clause, (atom) => due.has(atom)) ?? []);
    this.clauses = [...atoms.filter((atom) => due.has(atom)), ...clausesOf(rest)];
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
    return this.split(open, hour, isSettled).filter((group) => this.stakesOf(group).threats.has(trap));
  }

  /**
   * Clauses belong together if they share an atom, or one wants what another fears from `hour` on. A
   * group can fear more than its clauses do apart, as when each counts on the option that the other
   * fears. So groups that have grown are compared again, until none grows.
   */
  private split(clauses: Node[], hour: number, isSettled: (node: Node) => boolean): Node[][] {
    const parties = new Parties();
    for (const clause of clauses) if (clause.kind === 'gate') parties.join([clause, ...atomsIn(clause)]);
    let groups = parties.sort(clauses);
    for (let count = Number.POSITIVE_INFINITY; groups.length > 1 && groups.length < count; ) {
      count = groups.length;
      for (const rivals of this.rivalsAmong(groups, hour, isSettled)) parties.join(rivals);
      groups = parties.sort(clauses);
    }
    return groups;
  }

  /** For each node that is both wanted and feared: a clause of each group that wants or fears it. */
  private rivalsAmong(groups: Node[][], hour: number, isSettled: (node: Node) => boolean): Node[][] {
    const contests = new Map<Node, { wanting: Node[]; fearing: Node[] }>();
    for (const group of groups) {
      for (const { node, wanted, feared } of this.stakesOf(group).claims) {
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

  private stakesOf(group: Node[]): Stakes {
    const name = nameOfGroup(group);
    const known = this.stakes.get(name);
    if (known) return known;
    const threats = threatsTo(this.space, group.flatMap(atomsIn));
    const contested = this.space.slice.nodes.filter(
      (node) => node.kind === 'choosing' || this.feared.has(node),
    );
    const stakes = { threats, claims: contested.flatMap((node) => claimsBy(this.space, node)) };
    this.stakes.set(name, stakes);
    return stakes;
  }
}

/** To want one option is to fear its rivals, and to fear one is to want the others as ways out. */
function claimsBy({ position, slice }: SearchSpace, node: Node): Claim[] {
  const wanted = slice.wanted[node.id]!;
  const feared = slice.feared[node.id]!;
  const options = node.kind === 'choosing' ? choiceOf(node).uses : [];
  const rivals = options.filter((option) => option !== node && !position.banned[option.id]);
  return [
    { node, wanted, feared },
    ...rivals.map((rival) => ({ node: rival, wanted: feared, feared: wanted })),
  ];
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
