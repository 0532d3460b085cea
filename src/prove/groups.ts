// Splits a goal into groups that cannot get in each other's way in the cost-free game. There the goal
// can be met exactly when each group can, so a move loses the goal only by losing one group.
import type { Engine } from './engine.js';
import { choiceOf, holds, type Node } from './node.js';

export interface Group {
  clauses: Node[];
  /** Every move that can harm the group, in any play. */
  threats: Set<Node>;
}

/** The parts of a goal that must all hold, with `and` taken apart. */
export function clausesOf(nodes: readonly Node[]): Node[] {
  const isAll = (node: Node) => node.kind === 'gate' && node.need === node.causes.length;
  return [...new Set(nodes.flatMap((node) => (isAll(node) ? clausesOf(node.causes) : [node])))];
}

/** Whether a move, made at the wrong moment, can harm the goal whose slice has been cut. */
export function canHarm({ slice }: Engine, move: Node): boolean {
  if (slice.isRisky(move)) return true;
  if (move.kind !== 'choosing') return false;
  return choiceOf(move).uses.some((rival) => rival !== move && slice.isWanted(rival));
}

/** The position must be at setup. */
export function independentGroups(engine: Engine, clauses: readonly Node[]): Group[] {
  engine.relaxation.run(engine.net.nodes);
  let groups: (Group & Claims)[] = [];
  for (const clause of clauses) {
    if (holds(clause)) continue;
    const group = { clauses: [clause], ...claimsOf(engine, clause) };
    const clashing = groups.filter((other) => clash(group, other));
    for (const other of clashing) absorb(group, other);
    groups = [...groups.filter((other) => !clashing.includes(other)), group];
  }
  return groups.map(({ clauses }) => ({ clauses, threats: threatsTo(engine, clauses) }));
}

interface Claims {
  wanted: Set<Node>;
  feared: Set<Node>;
  threats: Set<Node>;
}

function cutSlice({ net, slice }: Engine, clauses: Node[]): void {
  slice.clear();
  for (const clause of clauses) slice.want(clause, net.lastHour);
  slice.spread();
}

/** To want one option is to fear its rivals, and to fear one is to want the others as ways out. */
function claimsOf(engine: Engine, clause: Node): Claims {
  const { slice } = engine;
  cutSlice(engine, [clause]);
  const wanted = new Set(slice.nodes.filter((node) => slice.isWanted(node)));
  const feared = new Set(slice.nodes.filter((node) => slice.isFeared(node)));
  for (const option of slice.nodes.filter((node) => node.kind === 'choosing')) {
    for (const rival of choiceOf(option).uses.filter((other) => other !== option)) {
      if (slice.isWanted(option)) feared.add(rival);
      if (slice.isFeared(option)) wanted.add(rival);
    }
  }
  return { wanted, feared, threats: new Set() };
}

function clash(a: Claims, b: Claims): boolean {
  return overlap(a.feared, b.wanted) || overlap(b.feared, a.wanted);
}

function overlap(few: Set<Node>, many: Set<Node>): boolean {
  for (const node of few) if (many.has(node)) return true;
  return false;
}

function absorb(group: Group & Claims, other: Group & Claims): void {
  group.clauses.push(...other.clauses);
  for (const node of other.wanted) group.wanted.add(node);
  for (const node of other.feared) group.feared.add(node);
}

function threatsTo(engine: Engine, clauses: Node[]): Set<Node> {
  cutSlice(engine, clauses);
  const nearby = engine.slice.nodes.flatMap((node) => {
    if (node.kind === 'choosing') return choiceOf(node).uses;
    return node.kind === 'read' ? node.causes.filter((way) => way.kind === 'reading') : [];
  });
  const { lastHour } = engine.net;
  return new Set(
    nearby.filter((move) => engine.relaxation.canHappen(move, lastHour) && canHarm(engine, move)),
  );
}
