// Conditions as nodes. Every `not` is pushed down to an atom or into a comparison, so that a gate only
// ever gains from its parts.
import type { Comparison, Condition } from '../../model/bundle.js';
import { isComparison } from '../../model/conditions.js';
import { type CardLogic, type CounterId, tokenCounter } from '../../model/logic/index.js';
import { keyOf, type NodeAttributes, type ReachabilityGraph } from './keys.js';

/** The card whose lock or branch is being tested, and whether it is read at that moment. */
export interface Tester {
  card?: CardLogic;
  isRead?: boolean;
}

export function addNode(
  graph: ReachabilityGraph,
  key: string,
  attributes: NodeAttributes,
  causes: string[] = [],
): string {
  if (graph.hasNode(key)) return key;
  graph.addNode(key, attributes);
  for (const cause of causes) addEdge(graph, cause, key);
  return key;
}

/** Edges keep the order in which they are added, which is the order in which cards are revealed. */
export function addEdge(graph: ReachabilityGraph, cause: string, effect: string, amount?: number): void {
  graph.addDirectedEdgeWithKey(String(graph.size), cause, effect, { amount });
}

/** Each method gives the key of a node. The graph must have its atoms already. */
export class Conditions {
  constructor(private readonly graph: ReachabilityGraph) {}

  gate(need: number, parts: string[], condition?: Condition): string {
    if (need === 1 && parts.length === 1) return parts[0]!;
    return addNode(this.graph, `gate:${this.graph.order}`, { kind: 'gate', need, condition }, parts);
  }

  /** As a lock or branch tests it. */
  test(condition: Condition, negated = false, tester: Tester = {}): string {
    if ('not' in condition) return this.test(condition.not, !negated, tester);
    if ('card' in condition) return this.cardHeld(condition.card, negated, tester);
    if ('fact' in condition) return this.atom(keyOf.fact(condition.fact), negated);
    if (isComparison(condition)) return this.comparison(condition, negated);
    const { need, parts } = threshold(condition);
    const keys = parts.map((part) => this.test(part, negated, tester));
    return this.gate(negated ? parts.length - need + 1 : need, keys);
  }

  /** Evidence only ever comes to hold: a card counts even when it has been discarded. */
  evidence(condition: Condition): string {
    if ('fact' in condition) return keyOf.fact(condition.fact);
    if ('card' in condition) return keyOf.read(condition.card);
    if ('not' in condition || isComparison(condition)) throw new Error('Evidence cannot stop holding.');
    const { need, parts } = threshold(condition);
    const keys = parts.map((part) => this.evidence(part));
    return this.gate(need, keys, condition);
  }

  canPay(counter: CounterId, threshold: number): string {
    const attributes = { kind: 'at-least', need: 1, counter, threshold, isPrice: true } as const;
    return addNode(this.graph, `can-pay:${counter}:${threshold}`, attributes, [keyOf.more(counter)]);
  }

  private constant(isTrue: boolean): string {
    return this.gate(isTrue ? 0 : 1, []);
  }

  private atom(key: string, negated: boolean): string {
    return negated ? addNode(this.graph, `not:${key}`, { kind: 'not', need: 0 }, [key]) : key;
  }

  private cardHeld(id: string, negated: boolean, tester: Tester): string {
    if (id === tester.card?.id) return this.constant(Boolean(tester.isRead) !== negated);
    const read = this.atom(keyOf.read(id), negated);
    if (!this.graph.hasNode(keyOf.discarded(id))) return read;
    return this.gate(negated ? 1 : 2, [read, this.atom(keyOf.discarded(id), !negated)]);
  }

  /** Every sign comes down to "at least": `= 2` is at least 2, and not at least 3. */
  private comparison(comparison: Comparison, negated: boolean): string {
    const value = 'token' in comparison ? comparison.value : comparison.hour;
    const reaches = (threshold: number, isWanted: boolean) => {
      const isAtLeast = isWanted !== negated;
      if (threshold <= 0) return this.constant(isAtLeast);
      if ('token' in comparison) return this.counted(tokenCounter(comparison.token), threshold, isAtLeast);
      return this.atom(
        addNode(this.graph, `hour:${threshold}`, { kind: 'hour', need: 0, threshold }),
        !isAtLeast,
      );
    };
    switch (comparison.sign) {
      case '<':
        return reaches(value, false);
      case '<=':
        return reaches(value + 1, false);
      case '=':
        return this.gate(negated ? 1 : 2, [reaches(value, true), reaches(value + 1, false)]);
      case '>=':
        return reaches(value, true);
      case '>':
        return reaches(value + 1, true);
    }
  }

  private counted(counter: CounterId, threshold: number, isAtLeast: boolean): string {
    const kind = isAtLeast ? 'at-least' : 'below';
    const cause = isAtLeast ? keyOf.more(counter) : keyOf.less(counter);
    return addNode(this.graph, `${kind}:${counter}:${threshold}`, { kind, need: 1, counter, threshold }, [
      cause,
    ]);
  }
}

type Compound = Extract<Condition, { all: unknown } | { any: unknown } | { of: unknown }>;

function threshold(condition: Compound): { need: number; parts: Condition[] } {
  if ('all' in condition) return { need: condition.all.length, parts: condition.all };
  if ('any' in condition) return { need: 1, parts: condition.any };
  return { need: condition.atLeast, parts: condition.of };
}
