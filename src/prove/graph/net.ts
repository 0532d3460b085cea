// Flattens the reachability graph into nodes that point at each other.
import type { CounterId, Logic } from '../../model/logic/index.js';
import { buildGraph, keyOf, type NodeAttributes } from './graph.js';
import { type Counter, type Kind, NEVER, Node, type NodeEffects } from './node.js';

const EFFECT_OF: Partial<Record<Kind, Exclude<keyof NodeEffects, 'gain'>>> = {
  fact: 'learn',
  discarded: 'discard',
  opened: 'open',
  read: 'take',
  queued: 'choose',
};

export class Net {
  /** All but the stand-ins, because a scope that has all of these leaves nothing out. */
  readonly nodes: Node[] = [];
  readonly counters = new Map<CounterId, Counter>();
  readonly discs: Counter;
  readonly hasClock: boolean;
  readonly hasBudget: boolean;
  readonly hasVisits: boolean;
  /** A case without a clock is played as one long hour. */
  readonly lastHour: number;
  /** By hour, in source order. */
  readonly news: Node[][];
  readonly wait: Node;
  private readonly byKey = new Map<string, Node>();
  private readonly lengthenColumns: (() => void)[] = [];

  constructor(readonly logic: Logic) {
    const graph = buildGraph(logic);
    this.hasClock = logic.hours > 0;
    this.hasVisits = logic.cards.some((card) => card.price.visits > 0);
    this.lastHour = Math.max(0, logic.hours - 1);
    this.news = Array.from({ length: logic.hours }, () => []);
    this.wait = this.add('wait', 'wait', 0, {});
    graph.forEachNode((key, attributes) => this.addFromGraph(key, attributes));
    for (const [index, { id, start, supply }] of logic.counters.entries()) {
      this.counters.set(id, { index, start, supply, more: this.node(keyOf.more(id)) });
    }
    this.discs = this.counters.get('discs')!;
    this.hasBudget = this.counters.has('actions');
    graph.forEachEdge((_, { amount }, cause, effect) =>
      this.link(this.node(cause), this.node(effect), amount),
    );
    for (const node of this.nodes) this.finish(node);
    this.findLastHours();
    for (const choice of this.ofKind('queued')) this.addStandIn(choice);
  }

  find(key: string): Node | undefined {
    return this.byKey.get(key);
  }

  node(key: string): Node {
    const node = this.byKey.get(key);
    if (!node) throw new Error(`The graph has no node "${key}".`);
    return node;
  }

  /** A value for each node, by its id. It grows with the net. */
  column<T>(initial: T): T[] {
    const column: T[] = [];
    while (column.length < this.byKey.size) column.push(initial);
    this.lengthenColumns.push(() => column.push(initial));
    return column;
  }

  /** A part of a goal that was not written as such. */
  gate(need: number, parts: Node[]): Node {
    if (need === 1 && parts.length === 1) return parts[0]!;
    const key = `gate:${need}:${parts.map((part) => part.id).join()}`;
    const known = this.find(key);
    if (known) return known;
    const gate = this.add(key, 'gate', need, {});
    gate.lastHour = this.lastHour;
    for (const part of parts) this.link(part, gate);
    return gate;
  }

  ofKind(kind: Kind): Node[] {
    return this.nodes.filter((node) => node.kind === kind);
  }

  private add(key: string, kind: Kind, need: number, about: Node['about']): Node {
    const node = new Node(this.byKey.size, key, kind, need, about);
    if (kind !== 'stand-in') this.nodes.push(node);
    this.byKey.set(key, node);
    for (const lengthen of this.lengthenColumns) lengthen();
    return node;
  }

  private addFromGraph(key: string, attributes: NodeAttributes): void {
    const { kind, need, card } = attributes;
    const node = this.add(key, kind, need, attributes);
    if (kind === 'start' || kind === 'read' || kind === 'side') {
      node.effects = { learn: [], gain: [], discard: [], open: [], take: [], choose: [] };
    }
    if (kind === 'reading' && card) {
      node.actions = card.price.actions;
      node.visits = card.price.visits;
    }
    if (kind === 'news' || kind === 'reading') {
      const time = kind === 'news' || node.visits > 0 ? card?.time : undefined;
      node.firstHour = time?.from ?? 0;
      node.lastHour = time?.to ?? this.lastHour;
    }
    if (kind === 'news') this.news[node.firstHour]?.push(node);
  }

  private link(cause: Node, effect: Node, amount = 0): void {
    effect.causes.push(cause);
    if (effect.kind !== 'not') cause.uses.push(effect);
    const kind = EFFECT_OF[effect.kind];
    if (cause.effects && kind) cause.effects[kind].push(effect);
    else if (effect.kind === 'read') cause.reveals = effect;
    else if (effect.kind === 'more') {
      cause.effects!.gain.push({ counter: this.counters.get(effect.about.counter!)!, amount });
      if (effect === this.discs.more) cause.discs += amount;
    }
  }

  /** Nodes come after the parts of their conditions, so those are finished already. */
  private finish(node: Node): void {
    node.canLapse = node.kind === 'not' || node.causes.some((cause) => isCondition(cause) && cause.canLapse);
    if (node.kind === 'side') node.causes[0]!.sides.push(node);
    if (node.kind === 'discarded') this.node(keyOf.read(node.about.card!.id)).discarded = node;
  }

  /** What a move or news sets off happens within its hour, choices included. */
  private findLastHours(): void {
    const isSource = (node: Node) => node.kind === 'reading' || node.kind === 'news' || node.kind === 'start';
    this.node(keyOf.start).lastHour = 0;
    const pending = this.nodes.filter(isSource).sort((a, b) => a.lastHour - b.lastHour);
    for (let node = pending.pop(); node; node = pending.pop()) {
      for (const use of node.uses) {
        if (use.lastHour !== NEVER || !setsOff(node, use)) continue;
        use.lastHour = node.lastHour;
        pending.push(use);
      }
    }
    for (const node of this.nodes) node.lastHour = Math.min(node.lastHour, this.lastHour);
  }

  private addStandIn(choice: Node): void {
    choice.standIn = this.add(`stand-in:${choice.key}`, 'stand-in', 0, {});
    choice.standIn.lastHour = choice.lastHour;
    choice.standIn.uses.push(choice);
  }
}

function isCondition(node: Node): boolean {
  return node.kind === 'gate' || node.kind === 'not';
}

/** Whether `cause` makes `use` happen, rather than being one of the conditions that it tests. */
function setsOff(cause: Node, use: Node): boolean {
  if (use.kind === 'side' || use.kind === 'choosing') return use.causes[0] === cause;
  return use.kind !== 'gate';
}
