// The reachability graph of a case. Read, dealt, discarded and learned only ever become true, so a
// case is a graph over those atoms and the events that cause them. An edge runs from a cause to
// what it helps to bring about, and a node needs `need` of its causes.
import { MultiDirectedGraph } from 'graphology';
import type { Card, Case, Condition, Effects, Script, Target } from '../../model/bundle.js';
import { allEffects, type CardIndex, indexOf, inInvestigation } from '../../model/cards.js';
import { evidenceOf } from '../../model/conditions.js';

export type NodeKind =
  /** Setup, as a cause of the `start` effects. */
  | 'start'
  | 'fact'
  /** A card has been read, in whatever way. */
  | 'read'
  /** A card, deck or location has been opened. */
  | 'opened'
  | 'discarded'
  /** One side of a branch has applied. */
  | 'side'
  /** A choice is in the queue. */
  | 'queued'
  /** The move `read`. */
  | 'reading'
  /** The move `choose`, for one option of one choice. */
  | 'choosing'
  /** A news card comes at its hour. */
  | 'news'
  /** Part of a condition: at least `need` of its causes hold. */
  | 'gate'
  /** Part of a condition: its one cause, an atom, is not true yet. */
  | 'not';

export interface NodeAttributes {
  kind: NodeKind;
  need: number;
  /** The card that it is about, or whose branch or choice it is. */
  card?: Card;
  fact?: string;
  target?: Target;
  /** The discs that a `start`, `read` or `side` node hands out. */
  gain?: number;
  branch?: { index: number; isElse: boolean };
  /** For the nodes of evidence: the condition as written. */
  condition?: Condition;
}

export type ReachabilityGraph = MultiDirectedGraph<NodeAttributes>;

/** The keys of the nodes that have a name. */
export const keyOf = {
  start: 'start',
  fact: (id: string) => `fact:${id}`,
  read: (id: string) => `read:${id}`,
  reading: (id: string) => `reading:${id}`,
  discarded: (id: string) => `discarded:${id}`,
  opened: (target: Target) => `opened:${targetName(target)}`,
  /** `card` is null for the branches of `start`. */
  side: (card: string | null, index: number, isElse: boolean) => `side:${card ?? ''}:${index}:${isElse}`,
  /** One for each item of `evidenceOf`. */
  evidence: (index: number) => `evidence:${index}`,
};

function targetName(target: Target): string {
  if ('card' in target) return `card:${target.card}`;
  return 'deck' in target ? `deck:${target.deck}` : `location:${target.location}`;
}

export function buildGraph(kase: Case): ReachabilityGraph {
  return new GraphBuilder(kase).build();
}

/** The card whose lock or branch is being tested, and whether it is read at that moment. */
interface Tester {
  card: Card | undefined;
  isRead: boolean;
}

class GraphBuilder {
  private readonly graph: ReachabilityGraph = new MultiDirectedGraph();
  private readonly index: CardIndex;
  private readonly cards: Card[];
  /** By card: the `opened` nodes that deal it. */
  private readonly dealers = new Map<string, string[]>();
  private edges = 0;

  constructor(private readonly kase: Case) {
    this.index = indexOf(kase);
    this.cards = [...kase.earlierPersons, ...kase.cards.filter(inInvestigation)];
  }

  build(): ReachabilityGraph {
    const { kase, cards } = this;
    this.add(keyOf.start, { kind: 'start', need: 0, gain: kase.start.effects.gain?.discs });
    for (const { id } of kase.facts) this.add(keyOf.fact(id), { kind: 'fact', need: 1, fact: id });
    for (const card of cards) {
      this.add(keyOf.read(card.id), { kind: 'read', need: 1, card, gain: card.effects.gain?.discs });
    }
    // A condition on a card depends on whether anything can discard it, so these come first.
    for (const effects of [kase.start, ...cards].flatMap(allEffects)) this.addDiscarded(effects);
    this.addScript(keyOf.start, kase.start, undefined);
    for (const card of cards) this.addScript(keyOf.read(card.id), card, card);
    for (const card of cards) this.addWaysIn(card);
    for (const [index, condition] of evidenceOf(kase).entries()) {
      this.add(keyOf.evidence(index), { kind: 'gate', need: 1, condition }, [this.evidence(condition)]);
    }
    return this.graph;
  }

  private add(key: string, attributes: NodeAttributes, causes: string[] = []): string {
    this.graph.addNode(key, attributes);
    for (const cause of causes) this.link(cause, key);
    return key;
  }

  private link(cause: string, effect: string): void {
    this.graph.addDirectedEdgeWithKey(String(this.edges++), cause, effect);
  }

  private addDiscarded({ discard = [] }: Effects): void {
    for (const card of discard.flatMap((target) => this.index.cardsOf(target))) {
      const key = keyOf.discarded(card.id);
      if (!this.graph.hasNode(key)) this.add(key, { kind: 'discarded', need: 1, card });
    }
  }

  private addScript(owner: string, script: Script, card: Card | undefined): void {
    this.addEffects(owner, script.effects, card);
    for (const [index, branch] of script.branches.entries()) {
      for (const isElse of [false, true]) {
        const effects = (isElse ? branch.else : branch.effects) ?? {};
        const test = this.condition(branch.if, isElse, { card, isRead: true });
        const key = keyOf.side(card?.id ?? null, index, isElse);
        const gain = effects.gain?.discs;
        this.add(key, { kind: 'side', need: 2, card, gain, branch: { index, isElse } }, [owner, test]);
        this.addEffects(key, effects, card);
      }
    }
  }

  /** The edges keep the written order, which is the order in which cards are revealed. */
  private addEffects(cause: string, effects: Effects, card: Card | undefined): void {
    for (const fact of effects.learn ?? []) this.link(cause, keyOf.fact(fact));
    for (const target of effects.discard ?? []) {
      for (const { id } of this.index.cardsOf(target)) this.link(cause, keyOf.discarded(id));
    }
    for (const target of effects.open ?? []) this.link(cause, this.opened(target));
    for (const id of effects.take ?? []) this.link(cause, keyOf.read(id));
    if (effects.choose) this.addChoice(cause, effects.choose, card);
  }

  private opened(target: Target): string {
    const key = keyOf.opened(target);
    if (this.graph.hasNode(key)) return key;
    this.add(key, { kind: 'opened', need: 1, target });
    const top = this.index.topOf(target);
    if (top) this.link(key, keyOf.read(top.id));
    for (const card of this.index.cardsOf(target)) {
      if (card !== top) this.dealers.set(card.id, [...(this.dealers.get(card.id) ?? []), key]);
    }
    return key;
  }

  private addChoice(cause: string, options: string[], owner: Card | undefined): void {
    const queued = this.add(`queued:${cause}`, { kind: 'queued', need: 1, card: owner }, [cause]);
    for (const id of new Set(options)) {
      this.addWayIn(`choosing:${id}:${cause}`, 'choosing', this.index.card(id), [queued]);
    }
  }

  private addWaysIn(card: Card): void {
    const dealers = this.dealers.get(card.id);
    if (dealers) this.addWayIn(keyOf.reading(card.id), 'reading', card, [this.gate(1, dealers)]);
    if (card.kind === 'news') this.addWayIn(`news:${card.id}`, 'news', card, []);
  }

  private addWayIn(key: string, kind: NodeKind, card: Card, needs: string[]): void {
    const lock = card.requires ? [this.condition(card.requires, false, { card, isRead: false })] : [];
    this.add(key, { kind, need: needs.length + lock.length, card }, [...needs, ...lock]);
    this.link(key, keyOf.read(card.id));
  }

  private gate(need: number, parts: string[], condition?: Condition): string {
    if (need === 1 && parts.length === 1) return parts[0]!;
    return this.add(`gate:${this.graph.order}`, { kind: 'gate', need, condition }, parts);
  }

  private not(atom: string): string {
    const key = `not:${atom}`;
    return this.graph.hasNode(key) ? key : this.add(key, { kind: 'not', need: 0 }, [atom]);
  }

  /** Pushes `not` down to the atoms, so that every gate only gains from its parts. */
  private condition(condition: Condition, negated: boolean, tester: Tester): string {
    if ('not' in condition) return this.condition(condition.not, !negated, tester);
    if ('card' in condition) return this.cardHeld(condition.card, negated, tester);
    if ('fact' in condition) {
      const fact = keyOf.fact(condition.fact);
      return negated ? this.not(fact) : fact;
    }
    const { need, parts } = threshold(condition);
    const keys = parts.map((part) => this.condition(part, negated, tester));
    return this.gate(negated ? parts.length - need + 1 : need, keys);
  }

  private cardHeld(id: string, negated: boolean, tester: Tester): string {
    if (id === tester.card?.id) return this.gate(tester.isRead === negated ? 1 : 0, []);
    const [read, discarded] = [keyOf.read(id), keyOf.discarded(id)];
    if (!this.graph.hasNode(discarded)) return negated ? this.not(read) : read;
    return negated ? this.gate(1, [this.not(read), discarded]) : this.gate(2, [read, this.not(discarded)]);
  }

  /** Evidence has no `not`, and a card counts even when it has been discarded. */
  private evidence(condition: Condition): string {
    if ('fact' in condition) return keyOf.fact(condition.fact);
    if ('card' in condition) return keyOf.read(condition.card);
    if ('not' in condition) throw new Error('Evidence cannot hold "not".');
    const { need, parts } = threshold(condition);
    const keys = parts.map((part) => this.evidence(part));
    return this.gate(need, keys, condition);
  }
}

type Compound = Extract<Condition, { all: unknown } | { any: unknown } | { of: unknown }>;

function threshold(condition: Compound): { need: number; parts: Condition[] } {
  if ('all' in condition) return { need: condition.all.length, parts: condition.all };
  if ('any' in condition) return { need: 1, parts: condition.any };
  return { need: condition.atLeast, parts: condition.of };
}
