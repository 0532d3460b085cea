// The geometry of a labyrinth, for paper and for the screen. It is told nothing of persons or of the
// culprit, and draws all exits alike. One unit is one cell of the grid; y grows downwards.
import type { Labyrinth } from '../../model/bundle.js';
import { type Graph, graphOf } from './graph.js';
import { placeNodes } from './place.js';
import { type Place, type Plan, type Point, planFor, type Rim } from './plan.js';
import { type Route, type Routing, routeLinks } from './route.js';

export interface Box extends Point {
  width: number;
  height: number;
}

export interface Corridor {
  /** The id of its junction. */
  from: string;
  letter: string;
  to: { junction: string } | { exit: string };
  letterAt: Point;
  /** The middle of each cell on the whole way. Corridors to the same place may share their ends. */
  points: Point[];
  /** The same as SVG path data, with round corners. */
  path: string;
}

export interface LabyrinthLayout {
  width: number;
  height: number;
  /** The cells in which the corridors lie. The exits are outside it. */
  field: Box;
  /** Circles, or for many branches rounded squares, by their middle and width. */
  junctions: { id: string; at: Point; size: number; start: boolean }[];
  corridors: Corridor[];
  /** Pieces of corridor to draw again where one passes over another. The floor outreaches the walls. */
  bridges: { at: Point; walls: string; floor: string }[];
  /** Which way to go; `angle` is in degrees, clockwise from pointing right. */
  arrows: { at: Point; angle: number }[];
  /** A name on the left or right rim runs along it. */
  exits: { name: string; box: Box; rim: Rim }[];
}

/** The widths that suit the geometry. */
export const STROKES = { wall: 0.72, floor: 0.58, letter: 0.96 };

/** The ground reaches this far beyond the field, to keep the outermost corridors off its edge. */
export const VERGE = 0.25;

const TRIES_FOR_EACH_PLAN = 4;
const MOST_LANES = 30;
const GATE = { depth: 1.5, longest: 7, gap: 1 };

/** Throws a RangeError for a tangle far beyond what a sheet of paper could show. */
export function layOutLabyrinth(labyrinth: Labyrinth): LabyrinthLayout {
  const graph = graphOf(labyrinth);
  // The narrowest plan that has room gives the largest letters.
  for (let lanes = 1; lanes <= MOST_LANES; lanes += Math.ceil(lanes / 3)) {
    const plan = planFor(graph, lanes);
    const tries = Array.from({ length: TRIES_FOR_EACH_PLAN }, (_, seed) => {
      const places = placeNodes(graph, plan, lanes * TRIES_FOR_EACH_PLAN + seed);
      const routing = routeLinks(graph, plan, places);
      return routing ? [{ places, routing }] : [];
    });
    const [best] = tries.flat().sort((a, b) => a.routing.crossings.length - b.routing.crossings.length);
    if (best) return describe(graph, plan, best.places, best.routing);
  }
  throw new RangeError('The labyrinth is too tangled to draw.');
}

function describe(graph: Graph, plan: Plan, places: Place[], routing: Routing): LabyrinthLayout {
  const sideGates = plan.gates.some((gate) => gate.rim === 'left');
  const field = { x: sideGates ? GATE.depth : VERGE, y: GATE.depth, width: plan.columns, height: plan.rows };
  const onField = ({ x, y }: Point): Point => ({ x: x + field.x + 0.5, y: y + field.y + 0.5 });
  const nameOf = (node: number) => [...graph.junctions, ...graph.exits][node] ?? '';
  const gateLength = Math.min(GATE.longest, ...plan.gates.map((gate) => Math.floor(gate.span) - GATE.gap));

  return {
    width: field.width + 2 * field.x,
    height: field.height + 2 * field.y,
    field,
    junctions: places.slice(0, graph.junctions.length).map(({ centre }, node) => ({
      id: nameOf(node),
      at: onField(centre),
      size: plan.roomSize,
      start: node === 0,
    })),
    corridors: routing.routes.map(({ link, cells }) => {
      const points = cells.map(onField);
      const to = link.to < graph.junctions.length ? { junction: nameOf(link.to) } : { exit: nameOf(link.to) };
      const letterAt = points[1] ?? field;
      return {
        from: nameOf(link.from),
        letter: link.letter,
        to,
        letterAt,
        points,
        path: pathThrough(points),
      };
    }),
    bridges: routing.crossings.map(({ at: cell, horizontal }) => {
      const at = onField(cell);
      const piece = (length: number) =>
        horizontal ? `M${at.x - length / 2} ${at.y}h${length}` : `M${at.x} ${at.y - length / 2}v${length}`;
      return { at, walls: piece(0.75), floor: piece(1) };
    }),
    arrows: arrowsOn(routing.routes).map(({ at, angle }) => ({ at: onField(at), angle })),
    exits: plan.gates.map((gate) => ({
      name: nameOf(places.indexOf(gate)),
      box: gateBox(onField(gate.centre), gate.rim, gateLength, field),
      rim: gate.rim,
    })),
  };
}

function gateBox({ x, y }: Point, rim: Rim, length: number, field: Box): Box {
  if (rim === 'top' || rim === 'bottom') {
    const top = rim === 'top' ? 0 : field.y + field.height;
    return { x: x - length / 2, y: top, width: length, height: GATE.depth };
  }
  const left = rim === 'left' ? 0 : field.x + field.width;
  return { x: left, y: y - length / 2, width: GATE.depth, height: length };
}

/** Round corners make a corridor that joins another bend the way it must go, like railway points. */
function pathThrough(points: Point[]): string {
  const pieces = points.map((at, index) => {
    const [before, after] = [points[index - 1], points[index + 1]];
    if (!before) return `M${at.x} ${at.y}`;
    if (!after) return `L${at.x} ${at.y}`;
    if (before.x === after.x || before.y === after.y) return '';
    const halfway = (other: Point) => `${(at.x + other.x) / 2} ${(at.y + other.y) / 2}`;
    return `L${halfway(before)}Q${at.x} ${at.y} ${halfway(after)}`;
  });
  return pieces.join('');
}

/** On every other cell where just one straight way passes, counted back from its goal. */
function arrowsOn(routes: Route[]): LabyrinthLayout['arrows'] {
  const cells = new Map<string, { at: Point; angle: number } | undefined>();
  for (const { cells: way } of routes) {
    way.forEach((at, index) => {
      const [before, after] = [way[index - 1], way[index + 1]];
      if (index < 2 || !before || !after) return;
      const straight = before.x === after.x || before.y === after.y;
      const angle = Math.round((Math.atan2(after.y - at.y, after.x - at.x) * 180) / Math.PI);
      const key = `${at.x},${at.y}`;
      const clash = cells.has(key) && cells.get(key)?.angle !== angle;
      const due = (way.length - index) % 2 === 0;
      cells.set(key, straight && due && !clash ? { at, angle } : undefined);
    });
  }
  return [...cells.values()].filter((arrow) => arrow !== undefined);
}
