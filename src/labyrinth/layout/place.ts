import { uniformInt } from 'pure-rand/distribution/uniformInt';
import { xoroshiro128plus } from 'pure-rand/generator/xoroshiro128plus';
import type { Graph } from './graph.js';
import { distance, type Place, type Plan } from './plan.js';

const SWAPS_FOR_EACH_NODE = 300;
/** Corridors to one exit run together, so their length matters less. */
const EXIT_WEIGHT = 0.4;

/**
 * The place of each node, such that corridors are short. The start stays in the middle. Random swaps
 * are kept unless they cost more than a tolerance that falls to nothing. That needs only arithmetic
 * which every machine rounds alike.
 */
export function placeNodes(graph: Graph, plan: Plan, seed: number): Place[] {
  const random = xoroshiro128plus(seed);
  const junctions = graph.junctions.length;
  const nodes = junctions + graph.exits.length;
  // After the nodes' places come the rooms that stand empty.
  const places = [...plan.rooms.slice(0, junctions), ...plan.gates, ...plan.rooms.slice(junctions)];
  const isGate = (index: number) => index >= junctions && index < nodes;
  const linksOf = places.map((_, node) => graph.links.filter(({ from, to }) => from === node || to === node));

  const lengthAt = (node: number): number =>
    (linksOf[node] ?? []).reduce((sum, { from, to }) => {
      const [a, b] = [places[from], places[to]];
      return sum + (a && b ? distance(a.centre, b.centre) : 0) * (isGate(to) ? EXIT_WEIGHT : 1);
    }, 0);
  const swap = (a: number, b: number): void => {
    const [first, second] = [places[a], places[b]];
    if (first && second) [places[a], places[b]] = [second, first];
  };

  const swaps = nodes * SWAPS_FOR_EACH_NODE;
  for (let left = swaps; left > 0; left--) {
    const [a, b] = [uniformInt(random, 1, places.length - 1), uniformInt(random, 1, places.length - 1)];
    if (isGate(a) !== isGate(b)) continue;
    const before = lengthAt(a) + lengthAt(b);
    swap(a, b);
    if (lengthAt(a) + lengthAt(b) - before > (plan.columns / 2) * (left / swaps)) swap(a, b);
  }
  return places.slice(0, nodes);
}
