import type { Case } from '../../model/bundle.js';
import { isChoice } from '../links.js';
import type { CaseMap, MapLink } from '../results.js';
import { cardKey } from '../subjects.js';
import { goalKeys, linksInto } from './par-route.js';

const hinders = ({ kind }: MapLink) => kind === 'discards' || kind === 'blocks';

/**
 * The goal, its par route, and all that can help to bring them about. What only hinders is shown too,
 * as are the other options of each choice, but not what leads to those. `needs` are the ids of the cards
 * that the goal needs: some help in ways that no link shows, by a disc or by defusing a threat.
 */
export function partOf(kase: Case, map: CaseMap, needs: string[]): CaseMap {
  const into = linksInto(kase, map);
  const onRoute = map.nodes.filter((node) => node.onRoute).map(({ key }) => key);
  const helpers = new Set([...goalKeys(kase, map), ...onRoute, ...needs.map(cardKey)]);
  const used = new Set<MapLink>();
  for (const key of helpers) {
    for (const link of into(key).filter(({ kind }) => kind !== 'sways')) {
      used.add(link);
      if (hinders(link)) continue;
      helpers.add(link.from);
      // The test of a branch matters only where the branch does.
      const tests = link.when ? into(link.from).filter(({ kind }) => kind === 'sways') : [];
      for (const test of tests) {
        used.add(test);
        helpers.add(test.from);
      }
    }
  }
  const sources = new Set([...used].map(({ from }) => from));
  const isKept = (link: MapLink) =>
    used.has(link) ||
    (hinders(link) && helpers.has(link.from) && sources.has(link.to)) ||
    (isChoice(link.from) && sources.has(link.from)) ||
    (link.kind === 'teaches' && sources.has(link.to));
  const links = map.links.filter(isKept);
  const keys = new Set([...helpers, ...links.flatMap(({ from, to }) => [from, to])]);
  return { ...map, nodes: map.nodes.filter(({ key, shuts }) => keys.has(key) || shuts), links };
}
