// Digs the corridors one by one, each by the cheapest way through the grid. A finger can follow the
// result because of three rules: corridors cross only at right angles where both run straight, they
// run together only if they lead to the same place, and the cell with a letter has just one corridor.
import type { Graph, Link } from './graph.js';
import { type Door, distance, type Place, type Plan, type Point } from './plan.js';

export interface Route {
  link: Link;
  /** From inside its junction to inside its goal. The letter stands on the second. */
  cells: Point[];
}

export interface Routing {
  routes: Route[];
  /** The later corridor passes over the earlier one here. */
  crossings: { at: Point; horizontal: boolean }[];
}

/** A cell that has a corridor. */
interface Dug {
  goal: number;
  /** The rest of the way, after this cell. */
  onward: Point[];
  /** A `bend` can be joined but not crossed, and `closed` can be neither. */
  shape: 'horizontal' | 'vertical' | 'bend' | 'closed';
}

interface Step {
  at: Point;
  heading: Point;
  /** The door by which this way left its junction. */
  origin: Door;
  previous?: Step;
}

const HEADINGS = [
  { x: 0, y: -1 },
  { x: 1, y: 0 },
  { x: 0, y: 1 },
  { x: -1, y: 0 },
];
const COST = { cell: 2, bend: 1, crossing: 12, join: 4, blockingDoor: 30 };
/** Corridors that others walled in are dug first in the next round. */
const ROUNDS = 4;
const HOPELESS_SHARE = 0.05;

/** Undefined if the plan is too cramped. */
export function routeLinks(graph: Graph, plan: Plan, places: Place[]): Routing | undefined {
  const length = ({ from, to }: Link) => {
    const [a, b] = [places[from], places[to]];
    return a && b ? distance(a.centre, b.centre) : 0;
  };
  let order = graph.links.toSorted((a, b) => length(a) - length(b));
  for (let round = 0; round < ROUNDS; round++) {
    const digger = new Digger(graph, plan, places);
    const walledIn = order.filter((link) => !digger.dig(link));
    if (walledIn.length === 0) return { routes: digger.routes, crossings: digger.crossings };
    if (walledIn.length > order.length * HOPELESS_SHARE + 1) break;
    order = [...new Set([...walledIn, ...order])];
  }
  return undefined;
}

class Digger implements Routing {
  readonly routes: Route[] = [];
  readonly crossings: Routing['crossings'] = [];
  private readonly dug = new Map<number, Dug>();
  /** The cells round every node, which only its own corridors may use. */
  private readonly doors = new Map<number, { node: number; door: Door }>();
  /** The cells straight in front of each door. A bend there can wall the door in. */
  private readonly approaches = new Map<number, Door[]>();

  constructor(
    private readonly graph: Graph,
    private readonly plan: Plan,
    private readonly places: Place[],
  ) {
    places.forEach(({ doors }, node) => {
      for (const door of doors) this.addDoor(node, door);
    });
  }

  private addDoor(node: number, door: Door): void {
    const { inside, outside } = door;
    this.doors.set(this.key(outside), { node, door });
    for (let far = 1; far <= Math.ceil(this.plan.lanes / 2); far++) {
      const at = { x: outside.x + (outside.x - inside.x) * far, y: outside.y + (outside.y - inside.y) * far };
      this.approaches.set(this.key(at), [...(this.approaches.get(this.key(at)) ?? []), door]);
    }
  }

  dig(link: Link): boolean {
    const last = this.search(link);
    if (!last) return false;
    const own: Point[] = [];
    for (let step: Step | undefined = last; step; step = step.previous) own.unshift(step.at);
    const joined = this.dug.get(this.key(last.at));
    const entrance = this.doors.get(this.key(last.at))?.door;
    const onward = joined?.onward ?? (entrance ? [entrance.inside] : []);
    const cells = [last.origin.inside, ...own, ...onward];
    own.forEach((at, index) => {
      this.occupy(at, cells, index + 1, link.to);
    });
    if (joined) joined.shape = 'closed';
    // The next corridor to this goal needs somewhere to join, so one cell is kept from being crossed.
    const spare = own.map((at) => this.dug.get(this.key(at))).findLast((dug) => dug?.shape !== 'closed');
    if (spare) spare.shape = 'bend';
    this.routes.push({ link, cells });
    return true;
  }

  private occupy(at: Point, cells: Point[], index: number, goal: number): void {
    const [before = at, after = at] = [cells[index - 1], cells[index + 1]];
    const horizontal = before.y === after.y;
    const earlier = this.dug.get(this.key(at));
    if (earlier) {
      if (earlier.goal !== goal) this.crossings.push({ at, horizontal });
      earlier.shape = 'closed';
      return;
    }
    let shape: Dug['shape'] = before.x === after.x ? 'vertical' : 'bend';
    if (horizontal) shape = 'horizontal';
    if (this.doors.has(this.key(at))) shape = 'closed';
    this.dug.set(this.key(at), { goal, onward: cells.slice(index + 1), shape });
  }

  /** Dijkstra's search, with one bucket for each cost. */
  private search(link: Link): Step | undefined {
    const first = this.freeDoors(link.from).map((door) => ({
      at: door.outside,
      heading: { x: door.outside.x - door.inside.x, y: door.outside.y - door.inside.y },
      origin: door,
    }));
    const buckets: Step[][] = [first];
    const seen = new Set<number>();
    const mayEnter = this.hasSpareDoor(link.to);
    for (let cost = 0; cost < buckets.length; cost++) {
      for (const step of buckets[cost] ?? []) {
        const key = this.key(step.at);
        if (step.previous && (this.doors.has(key) || this.dug.get(key)?.goal === link.to)) return step;
        const state = key * 9 + step.heading.x * 3 + step.heading.y;
        if (seen.has(state)) continue;
        seen.add(state);
        for (const heading of HEADINGS) {
          const at = { x: step.at.x + heading.x, y: step.at.y + heading.y };
          const next = { at, heading, origin: step.origin, previous: step };
          const price = this.price(step, next, link.to, mayEnter);
          if (price === undefined) continue;
          buckets[cost + price] ??= [];
          buckets[cost + price]?.push(next);
        }
      }
    }
    return undefined;
  }

  /** Undefined where a corridor may not go. */
  private price(from: Step, { at, heading }: Step, goal: number, mayEnter: boolean): number | undefined {
    if (at.x < 0 || at.y < 0 || at.x >= this.plan.columns || at.y >= this.plan.rows) return undefined;
    const turn = distance(heading, from.heading) > 0;
    const back = heading.x === -from.heading.x && heading.y === -from.heading.y;
    if (back || (turn && this.dug.has(this.key(from.at)))) return undefined;

    const base = COST.cell + (turn ? COST.bend + this.priceOfClosing(from.at, from.origin, goal) : 0);
    const dug = this.dug.get(this.key(at));
    if (dug?.shape === 'closed') return undefined;
    const atLetter = !from.previous;
    if (atLetter && (dug?.goal === goal || this.doors.has(this.key(at)))) return undefined;
    if (dug?.goal === goal) return base + COST.join + this.priceOfClosing(at, from.origin, goal);
    if (dug)
      return dug.shape === (heading.x === 0 ? 'horizontal' : 'vertical') ? base + COST.crossing : undefined;
    const door = this.doors.get(this.key(at));
    if (!door) return base;
    return door.node === goal && mayEnter && door.door !== from.origin ? base : undefined;
  }

  private priceOfClosing(at: Point, origin: Door, goal: number): number {
    const isNeeded = (door: Door) => {
      const key = this.key(door.outside);
      return door !== origin && !this.dug.has(key) && this.doors.get(key)?.node !== goal;
    };
    return this.approaches.get(this.key(at))?.some(isNeeded) ? COST.blockingDoor : 0;
  }

  private freeDoors(node: number): Door[] {
    return this.places[node]?.doors.filter((door) => !this.dug.has(this.key(door.outside))) ?? [];
  }

  /** A junction keeps a door for each of its branches that is still to be dug. */
  private hasSpareDoor(node: number): boolean {
    const branches = this.graph.links.filter((link) => link.from === node).length;
    const done = this.routes.filter((route) => route.link.from === node).length;
    return this.freeDoors(node).length > branches - done;
  }

  private key({ x, y }: Point): number {
    return y * this.plan.columns + x;
  }
}
