// Flattens the reachability graph into nodes that point at each other.
import type { Condition } from '../../model/bundle.js';
import type { CounterId, Logic } from '../../model/logic/index.js';
import { addNode, Conditions } from './conditions.js';
import { buildGraph } from './graph.js';
import { keyOf, type NodeAttributes, type ReachabilityGraph } from './keys.js';
import { type Counter, type Kind, NEVER, Node, type NodeEffects, setsOff } from './node.js';

const EFFECT_OF: Partial<Record<Kind, Exclude<keyof NodeEffects, 'gain' | 'lose'>>> = {
  fact: 'learn',
  discarded: 'discard',
  opened: 'open',
  read: 'take',
  queued: 'choose',
};

export class Net {
  /** Those of the graph, and the gates that goals have added. No stand-in is among them. */
  readonly nodes: Node[] = [];
  readonly counters = new Map<CounterId, Counter>();
  readonly discs: Counter;
  /** The counters that some `read` pays from. */
  readonly currencies: Counter[];
  readonly hasClock: boolean;
  readonly hasBudget: boolean;
  readonly hasVisits: boolean;
  readonly hasTokens: boolean;
  /** A case without a clock is played as one long hour. */
  readonly lastHour: number;
  /** By hour: its `hour` atom if a condition tests it, and its news in source order. */
  readonly hours: { atom?: Node; news: Node[] }[];
  /** The case's `endsWhen`. */
  readonly ends: Node | undefined;
  readonly wait: Node;
  /** No verdict counts a play with this move, but players make it. */
  readonly miss: Node;
  private readonly graph: ReachabilityGraph;
  private readonly byKey = new Map<string, Node>();
  private readonly lengthenColumns: (() => void)[] = [];

  constructor(readonly logic: Logic) {
    this.graph = buildGraph(logic);
    this.hasClock = logic.hours > 0;
    this.hasVisits = logic.cards.some((card) => card.price.visits > 0);
    this.hasTokens = logic.counters.some(({ id }) => id.startsWith('token:'));
    this.lastHour = Math.max(0, logic.hours - 1);
    this.hours = Array.from({ length: logic.hours }, () => ({ news: [] }));
    this.wait = this.create('wait', 'wait', 0, {});
    this.miss = this.create('miss', 'miss', 0, {});
    this.miss.actions = logic.missCost;
    this.graph.forEachNode((key, attributes) => this.addFromGraph(key, attributes));
    for (const [index, { id, start, supply }] of logic.counters.entries()) {
      const [more, less] = [this.node(keyOf.more(id)), this.node(keyOf.less(id))];
      this.counters.set(id, { index, start, supply, more, less, gains: [], losses: [] });
    }
    this.discs = this.counters.get('discs')!;
    this.hasBudget = this.counters.has('actions');
    this.ends = this.find(keyOf.ends);
    this.graph.forEachEdge((_, { amount }, cause, effect) =>
      this.link(this.node(cause), this.node(effect), amount),
    );
    this.currencies = [...this.counters.values()].filter(({ less }) =>
      less.causes.some(({ kind }) => kind === 'reading'),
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
    const gate = this.create(key, 'gate', need, {});
    this.nodes.push(gate);
    gate.lastHour = this.lastHour;
    for (const part of parts) this.link(part, gate);
    return gate;
  }

  /** The goal that a condition holds, as a lock would. */
  state(state: Condition): Node {
    const { graph } = this;
    const key = `state:${JSON.stringify(state)}`;
    if (graph.hasNode(key)) return this.node(key);
    const before = graph.order;
    addNode(graph, key, { kind: 'gate', need: 1, state }, [new Conditions(graph).test(state)]);
    for (const added of graph.nodes().slice(before)) {
      const node = this.addFromGraph(added, graph.getNodeAttributes(added));
      for (const edge of graph.inEdges(added)) this.link(this.node(graph.source(edge)), node);
      node.lastHour = Math.min(node.lastHour, this.lastHour);
      this.finish(node);
    }
    return this.node(key);
  }

  ofKind(kind: Kind): Node[] {
    return this.nodes.filter((node) => node.kind === kind);
  }

  private create(key: string, kind: Kind, need: number, about: Node['about']): Node {
    const node = new Node(this.byKey.size, key, kind, need, about);
    this.byKey.set(key, node);
    for (const lengthen of this.lengthenColumns) lengthen();
    return node;
  }

  private addFromGraph(key: string, attributes: NodeAttributes): Node {
    const { kind, need, card, threshold = 0 } = attributes;
    const node = this.create(key, kind, need, attributes);
    this.nodes.push(node);
    if (kind === 'start' || kind === 'read' || kind === 'side') {
      node.effects = { learn: [], gain: [], lose: [], discard: [], open: [], take: [], choose: [] };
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
    if (kind === 'news') this.hours[node.firstHour]?.news.push(node);
    if (kind === 'hour') {
      node.firstHour = threshold;
      if (threshold <= this.lastHour) this.hours[threshold]!.atom = node;
    }
    return node;
  }

  private link(cause: Node, effect: Node, amount = 0): void {
    effect.causes.push(cause);
    if (effect.kind !== 'not') cause.uses.push(effect);
    const kind = EFFECT_OF[effect.kind];
    if (cause.effects && kind) cause.effects[kind].push(effect);
    else if (effect.kind === 'read') cause.reveals = effect;
    else if (effect.kind === 'more' || effect.kind === 'less') this.addChange(cause, effect, amount);
  }

  private addChange(cause: Node, effect: Node, amount: number): void {
    const counter = this.counters.get(effect.about.counter!)!;
    const change = { cause, counter, amount };
    if (effect.kind === 'more') {
      counter.gains.push(change);
      cause.effects!.gain.push(change);
      if (counter === this.discs) cause.discs += amount;
    } else {
      counter.losses.push(change);
      (cause.effects?.lose ?? cause.price).push(change);
    }
  }

  /** Nodes come after the parts of their conditions, so those are finished already. */
  private finish(node: Node): void {
    const { kind, about, causes } = node;
    if (about.counter) node.counter = this.counters.get(about.counter)!;
    if (about.hasLock) node.lock = causes.at(-1)!;
    node.canLapse =
      (node.isCondition && kind !== 'gate') || causes.some((cause) => cause.isCondition && cause.canLapse);
    if (kind === 'side') causes[0]!.sides.push(node);
    if (kind === 'discarded') this.node(keyOf.read(about.card!.id)).discarded = node;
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
    choice.standIn = this.create(`stand-in:${choice.key}`, 'stand-in', 0, {});
    choice.standIn.lastHour = choice.lastHour;
    choice.standIn.uses.push(choice);
  }
}
