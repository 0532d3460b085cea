// Splits what is left of a goal after a trap into groups that cannot get in each other's way in the
// cost-free game. There the goal can be met exactly when each group can, so a trap loses the goal only
// by losing one group, and a group is far quicker to search than the whole.
import { Assured } from './assured.js';
import { assuming, atomsIn, clausesOf } from './clauses.js';
import type { Engine } from './engine.js';
import { needsOf } from './essentials.js';
import { choiceOf, type Node, UNMARKED } from './node.js';

/** Whether a move, made at the wrong moment, can harm the goal whose slice has been cut. */
export function canHarm({ slice }: Engine, move: Node): boolean {
  if (slice.isRisky(move)) return true;
  if (move.kind !== 'choosing') return false;
  return choiceOf(move).uses.some((rival) => rival !== move && slice.isWanted(rival));
}

/** Every move that can harm a goal in any play. The whole graph must have been relaxed at setup. */
export function threatsTo(engine: Engine, goal: readonly Node[]): Set<Node> {
  const threats = new Set<Node>();
  for (const node of engine.cutSlice(goal)) {
    if (node.kind !== 'choosing' && (node.kind !== 'read' || node.feared === UNMARKED)) continue;
    for (const move of node.kind === 'read' ? node.causes : choiceOf(node).uses) {
      const isMove = move.kind === 'reading' || move.kind === 'choosing';
      if (isMove && engine.relaxation.canHappen(move, move.lastHour) && canHarm(engine, move))
        threats.add(move);
    }
  }
  return threats;
}

/** An atom of the goal that wants or fears a node, up to an hour. */
interface Claim {
  atom: Node;
  hour: number;
}

interface Contest {
  wanting: Claim[];
  fearing: Claim[];
}

/** The position must be at setup whenever this is used. */
export class Grouping {
  private readonly clauses: Node[];
  private readonly feared: Set<Node>;
  private readonly contests = new Map<Node, Contest>();
  private readonly threats = new Map<string, Set<Node>>();

  /** `due` holds what every play to the goal needs. */
  constructor(
    private readonly engine: Engine,
    goal: readonly Node[],
    private readonly due: Map<Node, number>,
  ) {
    engine.relaxation.run(engine.net.nodes);
    this.feared = new Set(engine.cutSlice(goal).filter((node) => engine.slice.isFeared(node)));
    // An atom that is needed in any case is a clause of its own, and can be taken as true in the others.
    const written = clausesOf(goal);
    const atoms = [...new Set(written.flatMap(atomsIn))];
    const rest = written.flatMap((clause) => assuming(engine.net, clause, (atom) => due.has(atom)) ?? []);
    this.clauses = [...atoms.filter((atom) => due.has(atom)), ...clausesOf(rest)];
    if (this.clauses.length > 1) for (const atom of atoms) this.stakeClaims(atom);
  }

  /** The groups that a trap can harm. */
  threatenedBy(trap: Node): Node[][] {
    const { net, relaxation } = this.engine;
    relaxation.run(net.nodes);
    if (!relaxation.canHappen(trap, trap.lastHour)) return [];
    const hour = trap.earliest;
    const before = needsOf(this.engine, [trap]);
    const isPast = (node: Node) =>
      node === trap.reveals || before.has(node) || (this.due.get(node) ?? hour) < hour;
    const assured = new Assured(trap, isPast, this.feared);
    const open = clausesOf(
      this.clauses.flatMap((clause) => assuming(net, clause, (atom) => assured.has(atom)) ?? []),
    );

    const isSettled = (node: Node) =>
      isPast(node) ||
      (node.kind === 'choosing' && trap.kind === 'choosing' && choiceOf(node) === choiceOf(trap));
    return this.split(open, hour, isSettled).filter((group) => this.threatsOf(group).has(trap));
  }

  /** To want one option is to fear its rivals, and to fear one is to want the others as ways out. */
  private stakeClaims(atom: Node): void {
    for (const node of this.engine.cutSlice([atom])) {
      this.stake(node, atom, node.wanted, node.feared);
      if (node.kind !== 'choosing') continue;
      for (const rival of choiceOf(node).uses) {
        if (rival !== node && !rival.banned) this.stake(rival, atom, node.feared, node.wanted);
      }
    }
  }

  private stake(node: Node, atom: Node, wanted: number, feared: number): void {
    if (node.kind !== 'choosing' && !this.feared.has(node)) return;
    const contest = this.contests.get(node) ?? { wanting: [], fearing: [] };
    if (wanted !== UNMARKED) contest.wanting.push({ atom, hour: wanted });
    if (feared !== UNMARKED) contest.fearing.push({ atom, hour: feared });
    this.contests.set(node, contest);
  }

  /** Clauses belong together if they share an atom, or one wants what another fears from `hour` on. */
  private split(clauses: Node[], hour: number, isSettled: (node: Node) => boolean): Node[][] {
    const parties = new Parties();
    const atoms = new Set(clauses.flatMap(atomsIn));
    for (const clause of clauses) if (clause.kind === 'gate') parties.join([clause, ...atomsIn(clause)]);
    const atomsOf = (claims: Claim[]) =>
      claims.filter((claim) => claim.hour >= hour && atoms.has(claim.atom)).map((claim) => claim.atom);
    for (const [node, contest] of this.contests) {
      const fearing = isSettled(node) ? [] : atomsOf(contest.fearing);
      const wanting = fearing.length > 0 ? atomsOf(contest.wanting) : [];
      if (wanting.length > 0) parties.join([...wanting, ...fearing]);
    }
    return parties.sort(clauses);
  }

  private threatsOf(group: Node[]): Set<Node> {
    const name = nameOfGroup(group);
    const threats = this.threats.get(name) ?? threatsTo(this.engine, group.flatMap(atomsIn));
    this.threats.set(name, threats);
    return threats;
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
