// Marks the par route on a map: its moves, and what they and the goal draw on. A card that merely
// turns up on the way is left plain.
import type { Case } from '../../model/bundle.js';
import { cardIn, logicOf } from '../../model/logic/index.js';
import { isChoice, START, stacksOf } from '../links.js';
import type { CaseMap, LinkKind, MapLink } from '../results.js';
import { routeOf } from '../route.js';
import { cardKey, evidenceSubjects, factKey } from '../subjects.js';

/** The keys that stand for a map's goal. */
export function goalKeys(kase: Case, { goal }: CaseMap): string[] {
  if (goal?.kind === 'solution') return evidenceSubjects(kase).map(({ key }) => key);
  return goal ? [goal.key] : [];
}

/** The links into a node, and for a card those into its deck or location. */
export function linksInto(kase: Case, { nodes, links }: CaseMap): (key: string) => MapLink[] {
  const byTarget = new Map<string, MapLink[]>();
  for (const link of links) byTarget.set(link.to, [...(byTarget.get(link.to) ?? []), link]);
  const cards = nodes.filter(({ kind }) => kind === 'card');
  const stacks = new Map(cards.map(({ key, id = '' }) => [key, stacksOf(cardIn(logicOf(kase), id))]));
  return (key) => [key, ...(stacks.get(key) ?? [])].flatMap((target) => byTarget.get(target) ?? []);
}

export function markRoute(kase: Case, map: CaseMap): void {
  if (!map.play) return;
  const moves = map.play.filter((move) => move !== 'wait');
  const steps = moves.map((move) => cardKey(move.split(' ')[1] ?? ''));
  const into = linksInto(kase, map);
  const timeline = new Timeline(kase, map.play, map.carried);
  const used = new Set([...steps, ...goalKeys(kase, map)]);
  for (const key of used) {
    for (const link of timeline.linksUsed(key, into)) {
      link.onRoute = true;
      used.add(link.from);
    }
  }
  for (const node of map.nodes) {
    if (used.has(node.key)) node.onRoute = true;
    if (steps.includes(node.key)) node.step = steps.indexOf(node.key) + 1;
  }
}

class Timeline {
  /** By key: the index of the step in which it comes. */
  private readonly comes = new Map([[START, 0]]);
  private readonly verbs = new Map<string, string>();

  constructor(kase: Case, play: string[], carried?: string[]) {
    for (const [index, { move, cards, facts }] of routeOf(kase, play, carried).entries()) {
      for (const key of [...cards.map(cardKey), ...facts.map(factKey)]) this.comes.set(key, index);
      const [verb = '', id] = move?.split(' ') ?? [];
      if (id) this.verbs.set(cardKey(id), verb);
    }
  }

  /** The one link that brings it, and those of the conditions that hold by then. */
  linksUsed(key: string, into: (key: string) => MapLink[]): MapLink[] {
    const stepOf = (from: string): number =>
      isChoice(from)
        ? Math.min(...into(from).map((link) => stepOf(link.from)))
        : (this.comes.get(from) ?? Number.POSITIVE_INFINITY);
    const now = this.comes.get(key) ?? Number.MAX_SAFE_INTEGER;
    const earlier = into(key).filter(({ from }) => stepOf(from) <= now);
    earlier.sort((a, b) => stepOf(a.from) - stepOf(b.from));
    const verb = this.verbs.get(key);
    const brings = ({ kind, from }: MapLink) => {
      if (verb === 'choose' || isChoice(key)) return kind === 'offers';
      if (verb === 'read') return kind === 'opens';
      return stepOf(from) === now && (kind === 'takes' || kind === 'teaches' || kind === 'opens');
    };
    const bringer = earlier.find(brings);
    const isLocked = verb !== undefined || !bringer;
    const isFinding = (kind: LinkKind) => verb === 'read' && (kind === 'pairs' || kind === 'hints');
    const tests = earlier.filter(
      ({ kind }) => kind === 'proves' || isFinding(kind) || (kind === 'unlocks' && isLocked),
    );
    return bringer ? [bringer, ...tests] : tests;
  }
}
