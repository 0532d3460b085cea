// The prover's graph as a designer thinks of it. Its gates, moves and branch sides are folded into
// links between cards, facts, choices, decks, locations and questions.
import type { Card, Case, Target } from '../model/bundle.js';
import { writeCondition } from '../model/conditions.js';
import { keyOf, type NodeAttributes, type ReachabilityGraph } from '../prove/graph/graph.js';
import type { Prover } from '../prove/prover.js';
import type { LinkKind, MapGroup, MapLink } from './results.js';
import { cardKey, evidenceSubjects, factKey } from './subjects.js';

export const START = 'start';
const NEWS: MapGroup = { key: 'news', title: 'News' };

export function isChoice(key: string): boolean {
  return key.startsWith('choice:');
}

export function groupsOf(kase: Case): MapGroup[] {
  return [
    NEWS,
    ...kase.decks.map(({ number, title }) => ({
      key: targetKey({ deck: number }),
      title: title ? `Deck ${number}: ${title}` : `Deck ${number}`,
    })),
    ...kase.locations.map(({ id, title }) => ({ key: targetKey({ location: id }), title })),
  ];
}

/** The decks and locations whose opening deals this card. */
export function stacksOf({ deck, location }: Card): string[] {
  return [
    ...(deck === undefined ? [] : [targetKey({ deck })]),
    ...(location === undefined ? [] : [targetKey({ location })]),
  ];
}

export function groupOf(card: Card): string | undefined {
  return stacksOf(card)[0] ?? (card.kind === 'news' ? NEWS.key : undefined);
}

function targetKey(target: Target): string {
  if ('card' in target) return cardKey(target.card);
  return 'deck' in target ? `deck:${target.deck}` : `location:${target.location}`;
}

export function linksOf({ kase, graph }: Prover): MapLink[] {
  return new LinkFinder(kase, graph).find();
}

const EFFECTS: Partial<Record<NodeAttributes['kind'], LinkKind>> = {
  fact: 'teaches',
  discarded: 'discards',
  opened: 'opens',
  read: 'takes',
  queued: 'offers',
};

class LinkFinder {
  private readonly links = new Map<string, MapLink>();
  /** By their options, so that a choice that is offered again is the same choice. */
  private readonly choices = new Map<string, string>();

  constructor(
    private readonly kase: Case,
    private readonly graph: ReachabilityGraph,
  ) {}

  find(): MapLink[] {
    const { kase, graph } = this;
    graph.forEachNode((node, attributes) => {
      const { kind, card, branch } = attributes;
      const owner = card ? cardKey(card.id) : START;
      if (kind === 'start' || kind === 'read' || kind === 'side') this.addEffects(node, owner, attributes);
      if (kind === 'reading' || kind === 'choosing' || kind === 'news') {
        this.addTests(node, owner, 'unlocks', 'blocks');
      }
      if (branch?.isElse === false) this.addTests(node, owner, 'sways', 'sways');
    });
    for (const [index, { key }] of evidenceSubjects(kase).entries()) {
      this.addTests(keyOf.evidence(index), key, 'proves', 'proves');
    }
    return [...this.links.values()];
  }

  private add(link: MapLink): void {
    this.links.set(JSON.stringify(link), link);
  }

  private addEffects(node: string, from: string, { card, branch }: NodeAttributes): void {
    const test = branch && (card ?? this.kase.start).branches[branch.index]?.if;
    const when = test && { when: `${branch.isElse ? 'unless' : 'if'} ${writeCondition(test)}` };
    for (const effect of this.effectsOf(node)) {
      const attributes = this.graph.getNodeAttributes(effect);
      const kind = EFFECTS[attributes.kind];
      if (!kind) continue;
      this.add({ from, to: kind === 'offers' ? this.choiceAt(effect) : keyFor(attributes), kind, ...when });
    }
  }

  private effectsOf(node: string): string[] {
    // Edges are numbered in written order.
    const edges = this.graph.outEdges(node).sort((a, b) => Number(a) - Number(b));
    return edges.map((edge) => this.graph.target(edge));
  }

  private choiceAt(queued: string): string {
    const options = this.effectsOf(queued).map((move) => keyFor(this.graph.getNodeAttributes(move)));
    const name = options.toSorted().join();
    const from = this.choices.get(name) ?? `choice:${this.choices.size + 1}`;
    this.choices.set(name, from);
    for (const to of options) this.add({ from, to, kind: 'offers' });
    return from;
  }

  /** Links the cards and facts in the condition behind `node`. Those under a `not` get the second kind. */
  private addTests(node: string, to: string, kind: LinkKind, negated: LinkKind): void {
    this.graph.forEachInNeighbor(node, (cause, attributes) => {
      if (attributes.kind === 'gate') this.addTests(cause, to, kind, negated);
      if (attributes.kind === 'not') this.addTests(cause, to, negated, kind);
      const isAtom = attributes.kind === 'fact' || attributes.kind === 'read';
      if (isAtom && keyFor(attributes) !== to) this.add({ from: keyFor(attributes), to, kind });
    });
  }
}

function keyFor({ card, fact, target }: NodeAttributes): string {
  if (target) return targetKey(target);
  return card ? cardKey(card.id) : factKey(fact ?? '');
}
