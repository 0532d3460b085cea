// The reachability graph of a case. Read, dealt, discarded and learned only ever become true, so a
// case is a graph over those atoms and the events that cause them. An edge runs from a cause to
// what it helps to bring about, and a node needs `need` of its causes.
import { MultiDirectedGraph } from 'graphology';
import type { Condition, Target } from '../../model/bundle.js';
import {
  type BranchSide,
  type CardLogic,
  type CounterId,
  cardIn,
  cardsNamedBy,
  type Logic,
  type Operation,
  operationsOn,
  type Pile,
  type ScriptLogic,
  sourcesOf,
} from '../../model/logic/index.js';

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
  /** A counter has gone up. It can do so again, so this is never settled. */
  | 'more'
  /** Part of a condition: at least `need` of its causes hold. */
  | 'gate'
  /** Part of a condition: its one cause, an atom, is not true yet. */
  | 'not';

export interface NodeAttributes {
  kind: NodeKind;
  need: number;
  /** The card that it is about, or whose branch or choice it is. */
  card?: CardLogic;
  fact?: string;
  target?: Target;
  /** The counter that a `more` node is about. */
  counter?: CounterId;
  branch?: BranchSide;
  /** For the nodes of evidence: the condition as written. */
  condition?: Condition;
}

export type ReachabilityGraph = MultiDirectedGraph<NodeAttributes, { amount?: number }>;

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
  more: (counter: CounterId) => `more:${counter}`,
  /** One for each item of the case's evidence. */
  evidence: (index: number) => `evidence:${index}`,
};

function targetName(target: Target): string {
  if ('card' in target) return `card:${target.card}`;
  return 'deck' in target ? `deck:${target.deck}` : `location:${target.location}`;
}

export function buildGraph(logic: Logic): ReachabilityGraph {
  return new GraphBuilder(logic).build();
}

/** The card whose lock or branch is being tested, and whether it is read at that moment. */
interface Tester {
  card: CardLogic | undefined;
  isRead: boolean;
}

class GraphBuilder {
  private readonly graph: ReachabilityGraph = new MultiDirectedGraph();
  /** By card: the `opened` nodes that deal it. */
  private readonly dealers = new Map<string, string[]>();

  constructor(private readonly logic: Logic) {}

  build(): ReachabilityGraph {
    const { logic } = this;
    for (const { id } of logic.counters) this.add(keyOf.more(id), { kind: 'more', need: 1, counter: id });
    this.add(keyOf.start, { kind: 'start', need: 0 });
    for (const fact of logic.facts) this.add(keyOf.fact(fact), { kind: 'fact', need: 1, fact });
    for (const card of logic.cards) this.add(keyOf.read(card.id), { kind: 'read', need: 1, card });
    // A condition on a card depends on whether anything can discard it, so these come first.
    for (const id of new Set(sourcesOf(logic, 'discard').flatMap(cardsNamedBy))) {
      this.add(keyOf.discarded(id), { kind: 'discarded', need: 1, card: cardIn(logic, id) });
    }
    this.addScript(keyOf.start, logic.start, undefined);
    for (const card of logic.cards) this.addScript(keyOf.read(card.id), card, card);
    for (const card of logic.cards) this.addWaysIn(card);
    for (const [index, { condition }] of logic.evidence.entries()) {
      this.add(keyOf.evidence(index), { kind: 'gate', need: 1, condition }, [this.evidence(condition)]);
    }
    return this.graph;
  }

  private add(key: string, attributes: NodeAttributes, causes: string[] = []): string {
    this.graph.addNode(key, attributes);
    for (const cause of causes) this.link(cause, key);
    return key;
  }

  private link(cause: string, effect: string, amount?: number): void {
    this.graph.addDirectedEdgeWithKey(String(this.graph.size), cause, effect, { amount });
  }

  private addScript(owner: string, script: ScriptLogic, card: CardLogic | undefined): void {
    for (const operation of operationsOn(script)) this.addOperation(owner, operation, card);
    for (const [index, condition] of script.branches.entries()) {
      for (const isElse of [false, true]) {
        const branch = { index, isElse };
        const test = this.condition(condition, isElse, { card, isRead: true });
        const key = keyOf.side(card?.id ?? null, index, isElse);
        this.add(key, { kind: 'side', need: 2, card, branch }, [owner, test]);
        for (const operation of operationsOn(script, branch)) this.addOperation(key, operation, card);
      }
    }
  }

  /** The edges keep the written order, which is the order in which cards are revealed. */
  private addOperation(cause: string, operation: Operation, owner: CardLogic | undefined): void {
    if (operation.op === 'gain') this.link(cause, keyOf.more(operation.counter), operation.amount);
    else for (const effect of this.effectsOf(cause, operation, owner)) this.link(cause, effect);
  }

  private effectsOf(
    cause: string,
    operation: Exclude<Operation, { op: 'gain' }>,
    owner: CardLogic | undefined,
  ): string[] {
    switch (operation.op) {
      case 'learn':
        return operation.facts.map(keyOf.fact);
      case 'discard':
        return cardsNamedBy(operation).map(keyOf.discarded);
      case 'open':
        return operation.piles.map((pile) => this.opened(pile));
      case 'take':
        return operation.cards.map(keyOf.read);
      case 'choose':
        return [this.choice(cause, operation.cards, owner)];
    }
  }

  private opened({ target, cards, top }: Pile): string {
    const key = keyOf.opened(target);
    if (this.graph.hasNode(key)) return key;
    this.add(key, { kind: 'opened', need: 1, target });
    for (const id of cards) {
      if (id === top) this.link(key, keyOf.read(id));
      else this.dealers.set(id, [...(this.dealers.get(id) ?? []), key]);
    }
    return key;
  }

  private choice(cause: string, options: string[], owner: CardLogic | undefined): string {
    const queued = this.add(`queued:${cause}`, { kind: 'queued', need: 1, card: owner });
    for (const id of new Set(options)) {
      this.addWayIn(`choosing:${id}:${cause}`, 'choosing', cardIn(this.logic, id), [queued]);
    }
    return queued;
  }

  private addWaysIn(card: CardLogic): void {
    const dealers = this.dealers.get(card.id);
    if (dealers) this.addWayIn(keyOf.reading(card.id), 'reading', card, [this.gate(1, dealers)]);
    if (card.kind === 'news') this.addWayIn(`news:${card.id}`, 'news', card, []);
  }

  private addWayIn(key: string, kind: NodeKind, card: CardLogic, needs: string[]): void {
    const lock = card.guard ? [this.condition(card.guard, false, { card, isRead: false })] : [];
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
