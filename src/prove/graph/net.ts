// Flattens the reachability graph into nodes that point at each other.
import type { Case } from '../../model/bundle.js';
import { buildGraph, keyOf, type NodeAttributes, type ReachabilityGraph } from './graph.js';
import { type Kind, NEVER, Node, type NodeEffects } from './node.js';

const EFFECT_OF: Partial<Record<Kind, keyof NodeEffects>> = {
  fact: 'learn',
  discarded: 'discard',
  opened: 'open',
  read: 'take',
  queued: 'choose',
};

export class Net {
  readonly graph: ReachabilityGraph;
  readonly nodes: Node[] = [];
  readonly hasClock: boolean;
  /** A case without a clock is played as one long hour. */
  readonly lastHour: number;
  /** By hour, in source order. */
  readonly news: Node[][];
  readonly wait: Node;
  /** Caused by everything that hands out discs. */
  readonly discs: Node;
  private readonly byKey = new Map<string, Node>();

  constructor(readonly kase: Case) {
    this.graph = buildGraph(kase);
    this.hasClock = kase.hours.length > 0;
    this.lastHour = Math.max(0, kase.hours.length - 1);
    this.news = kase.hours.map(() => []);
    this.wait = this.add('wait', 'wait', 0, {});
    this.discs = this.add('discs', 'discs', 1, {});
    this.graph.forEachNode((key, attributes) => this.addFromGraph(key, attributes));
    this.graph.forEachEdge((_edge, _attributes, cause, effect) => link(this.node(cause), this.node(effect)));
    for (const node of this.nodes) this.finish(node);
    this.findLastHours();
    for (const choice of this.ofKind('queued')) choice.standIn = standInFor(choice);
  }

  find(key: string): Node | undefined {
    return this.byKey.get(key);
  }

  node(key: string): Node {
    const node = this.byKey.get(key);
    if (!node) throw new Error(`The graph has no node "${key}".`);
    return node;
  }

  /** A part of a goal that was not written as such. */
  gate(need: number, parts: Node[]): Node {
    if (need === 1 && parts.length === 1) return parts[0]!;
    const key = `gate:${need}:${parts.map((part) => part.id).join()}`;
    const known = this.find(key);
    if (known) return known;
    const gate = this.add(key, 'gate', need, {});
    gate.lastHour = this.lastHour;
    for (const part of parts) link(part, gate);
    return gate;
  }

  ofKind(kind: Kind): Node[] {
    return this.nodes.filter((node) => node.kind === kind);
  }

  private add(key: string, kind: Kind, need: number, about: Node['about']): Node {
    const node = new Node(this.nodes.length, key, kind, need, about);
    this.nodes.push(node);
    this.byKey.set(key, node);
    return node;
  }

  private addFromGraph(key: string, attributes: NodeAttributes): void {
    const { kind, need, card, gain } = attributes;
    const node = this.add(key, kind, need, attributes);
    if (kind === 'start' || kind === 'read' || kind === 'side') {
      node.effects = { learn: [], discard: [], open: [], take: [], choose: [] };
      node.gain = gain ?? 0;
      if (node.gain > 0) link(node, this.discs);
    }
    if (kind === 'reading' && card) {
      node.actions = this.kase.actions === null ? 0 : card.cost;
      node.visits = card.kind === 'location' ? 1 : 0;
    }
    if (kind === 'news' || kind === 'reading') {
      const time = kind === 'news' || node.visits > 0 ? card?.time : undefined;
      node.firstHour = time?.from ?? 0;
      node.lastHour = time?.to ?? this.lastHour;
    }
    if (kind === 'news') this.news[node.firstHour]?.push(node);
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
}

/** It is not among the net's nodes, because a scope that has all of those leaves nothing out. */
function standInFor(choice: Node): Node {
  const standIn = new Node(-1 - choice.id, `stand-in:${choice.key}`, 'stand-in', 0, {});
  standIn.lastHour = choice.lastHour;
  standIn.uses.push(choice);
  return standIn;
}

function isCondition(node: Node): boolean {
  return node.kind === 'gate' || node.kind === 'not';
}

/** Whether `cause` makes `use` happen, rather than being one of the conditions that it tests. */
function setsOff(cause: Node, use: Node): boolean {
  if (use.kind === 'side' || use.kind === 'choosing') return use.causes[0] === cause;
  return use.kind !== 'gate';
}

function link(cause: Node, effect: Node): void {
  effect.causes.push(cause);
  if (effect.kind !== 'not') cause.uses.push(effect);
  const kind = EFFECT_OF[effect.kind];
  if (cause.effects && kind) cause.effects[kind].push(effect);
  else if (effect.kind === 'read') cause.reveals = effect;
}
