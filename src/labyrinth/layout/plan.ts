// The floor plan: a grid of cells with places for junctions inside it and gates for exits on its rim.
import type { Graph } from './graph.js';

export interface Point {
  x: number;
  y: number;
}

export type Rim = 'top' | 'right' | 'bottom' | 'left';

/** `outside` is a free cell, and `inside` its neighbour in the junction or beyond the rim. */
export interface Door {
  inside: Point;
  outside: Point;
}

export interface Place {
  centre: Point;
  doors: Door[];
}

export interface Gate extends Place {
  rim: Rim;
  /** How many cells of the rim are its own. */
  span: number;
}

export interface Plan {
  columns: number;
  rows: number;
  /** The cells along one wall of a junction. */
  roomSize: number;
  /** How many corridors fit side by side between the doors of two junctions. */
  lanes: number;
  /** The middle one is first. */
  rooms: Place[];
  gates: Gate[];
}

const MOST_EXITS_ON_TWO_RIMS = 8;
const FEWEST_CELLS_FOR_A_GATE = 3;
/** Width to height, of the space that a sheet of paper has for the drawing. */
const SHAPE = 0.8;

export function distance(a: Point, b: Point): number {
  return Math.abs(a.x - b.x) + Math.abs(a.y - b.y);
}

export function planFor(graph: Graph, lanes: number): Plan {
  const mostBranches = Math.max(
    ...graph.junctions.map((_, node) => graph.links.filter((link) => link.from === node).length),
  );
  // Each branch needs a door, and so does the way in.
  const roomSize = Math.ceil((Math.max(mostBranches, 0) + 1) / 4);
  const pitch = roomSize + 2 + lanes;
  const rims: Rim[] = ['top', 'bottom'];
  if (graph.exits.length > MOST_EXITS_ON_TWO_RIMS) rims.push('left', 'right');

  const gateCells = Math.ceil(graph.exits.length / rims.length) * FEWEST_CELLS_FOR_A_GATE;
  const fewest = Math.max(3, Math.ceil(gateCells / pitch));
  const across = Math.max(fewest, Math.ceil(Math.sqrt(graph.junctions.length * SHAPE)));
  const down = Math.max(fewest, Math.ceil(graph.junctions.length / across));
  const size = { columns: across * pitch + lanes + 2, rows: down * pitch + lanes + 2 };

  const middle = { x: size.columns / 2, y: size.rows / 2 };
  const rooms = Array.from({ length: across * down }, (_, index) => {
    const corner = { x: (index % across) * pitch, y: Math.floor(index / across) * pitch };
    return roomAt({ x: corner.x + lanes + 2, y: corner.y + lanes + 2 }, roomSize);
  }).sort((a, b) => distance(a.centre, middle) - distance(b.centre, middle));

  const gates = rims.flatMap((rim, index) =>
    gatesOn(rim, Math.ceil((graph.exits.length - index) / rims.length), size),
  );
  return { ...size, roomSize, lanes, rooms, gates };
}

function roomAt({ x, y }: Point, size: number): Place {
  const last = size - 1;
  const doors = Array.from({ length: size }, (_, step) => [
    { inside: { x: x + step, y }, outside: { x: x + step, y: y - 1 } },
    { inside: { x: x + last, y: y + step }, outside: { x: x + size, y: y + step } },
    { inside: { x: x + step, y: y + last }, outside: { x: x + step, y: y + size } },
    { inside: { x, y: y + step }, outside: { x: x - 1, y: y + step } },
  ]);
  return { centre: { x: x + last / 2, y: y + last / 2 }, doors: doors.flat() };
}

function gatesOn(rim: Rim, count: number, { columns, rows }: { columns: number; rows: number }): Gate[] {
  const span = (rim === 'top' || rim === 'bottom' ? columns : rows) / count;
  return Array.from({ length: count }, (_, index) => {
    const along = Math.floor((index + 0.5) * span);
    const door = {
      top: { inside: { x: along, y: -1 }, outside: { x: along, y: 0 } },
      bottom: { inside: { x: along, y: rows }, outside: { x: along, y: rows - 1 } },
      left: { inside: { x: -1, y: along }, outside: { x: 0, y: along } },
      right: { inside: { x: columns, y: along }, outside: { x: columns - 1, y: along } },
    }[rim];
    return { rim, span, centre: door.inside, doors: [door] };
  });
}
