// The reachability graph of a case. Read, dealt, discarded and learned only ever become true, so a
// case is a graph over those atoms and the events that cause them. An edge runs from a cause to
// what it helps to bring about, and a node needs `need` of its causes.
import { MultiDirectedGraph } from 'graphology';
import {
  type CardLogic,
  cardIn,
  cardsNamedBy,
  type Logic,
  type Operation,
  operationsOn,
  type Pile,
  type ScriptLogic,
  sourcesOf,
} from '../../model/logic/index.js';
import { addEdge, addNode, Conditions } from './conditions.js';
import { keyOf, type NodeAttributes, type ReachabilityGraph } from './keys.js';

export { keyOf };

export function buildGraph(logic: Logic): ReachabilityGraph {
  return new GraphBuilder(logic).build();
}

type Way = 'reading' | 'choosing' | 'news';

class GraphBuilder {
  private readonly graph: ReachabilityGraph = new MultiDirectedGraph();
  private readonly conditions = new Conditions(this.graph);
  /** By card: the `opened` nodes that deal it. */
  private readonly dealers = new Map<string, string[]>();

  constructor(private readonly logic: Logic) {}

  build(): ReachabilityGraph {
    const { conditions, logic } = this;
    this.addAtoms();
    this.addScript(keyOf.start, logic.start, undefined);
    for (const card of logic.cards) this.addScript(keyOf.read(card.id), card, card);
    for (const card of logic.cards) this.addWaysIn(card);
    for (const [index, { condition }] of logic.evidence.entries()) {
      this.add(keyOf.evidence(index), { kind: 'gate', need: 1, condition }, [conditions.evidence(condition)]);
    }
    if (logic.endsWhen) this.add(keyOf.ends, { kind: 'gate', need: 1 }, [conditions.test(logic.endsWhen)]);
    return this.graph;
  }

  private add(key: string, attributes: NodeAttributes, causes?: string[]): string {
    return addNode(this.graph, key, attributes, causes);
  }

  private addAtoms(): void {
    const { logic } = this;
    for (const { id: counter } of logic.counters) {
      this.add(keyOf.more(counter), { kind: 'more', need: 1, counter });
      this.add(keyOf.less(counter), { kind: 'less', need: 1, counter });
    }
    this.add(keyOf.start, { kind: 'start', need: 0 });
    for (const fact of logic.facts) this.add(keyOf.fact(fact), { kind: 'fact', need: 1, fact });
    for (const card of logic.cards) this.add(keyOf.read(card.id), { kind: 'read', need: 1, card });
    for (const id of sourcesOf(logic, 'discard').flatMap(cardsNamedBy)) {
      this.add(keyOf.discarded(id), { kind: 'discarded', need: 1, card: cardIn(logic, id) });
    }
  }

  private addScript(owner: string, script: ScriptLogic, card: CardLogic | undefined): void {
    for (const operation of operationsOn(script)) this.addOperation(owner, operation, card);
    for (const [index, condition] of script.branches.entries()) {
      for (const isElse of [false, true]) {
        const branch = { index, isElse };
        const test = this.conditions.test(condition, isElse, { card, isRead: true });
        const key = keyOf.side(card?.id ?? null, index, isElse);
        this.add(key, { kind: 'side', need: 2, card, branch }, [owner, test]);
        for (const operation of operationsOn(script, branch)) this.addOperation(key, operation, card);
      }
    }
  }

  private addOperation(cause: string, operation: Operation, owner: CardLogic | undefined): void {
    const amount = 'amount' in operation ? operation.amount : undefined;
    for (const effect of this.effectsOf(cause, operation, owner)) addEdge(this.graph, cause, effect, amount);
  }

  private effectsOf(cause: string, operation: Operation, owner: CardLogic | undefined): string[] {
    switch (operation.op) {
      case 'learn':
        return operation.facts.map(keyOf.fact);
      case 'gain':
        return [keyOf.more(operation.counter)];
      case 'lose':
        return [keyOf.less(operation.counter)];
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
      if (id === top) addEdge(this.graph, key, keyOf.read(id));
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
    const key = keyOf.reading(card.id);
    if (card.lookUp) this.addWayIn(key, 'reading', card, []);
    else if (dealers) this.addWayIn(key, 'reading', card, [this.conditions.gate(1, dealers)]);
    if (card.kind === 'news') this.addWayIn(`news:${card.id}`, 'news', card, []);
  }

  private addWayIn(key: string, kind: Way, card: CardLogic, needs: string[]): void {
    const tests = this.testsOf(kind, card);
    const hasLock = tests.length > 0;
    const causes = hasLock ? [...needs, this.conditions.gate(tests.length, tests)] : needs;
    this.add(key, { kind, need: causes.length, card, hasLock }, causes);
    addEdge(this.graph, key, keyOf.read(card.id));
    for (const { counter, amount } of card.price.tokens)
      addEdge(this.graph, key, keyOf.less(counter), amount);
  }

  private testsOf(kind: Way, card: CardLogic): string[] {
    const { conditions } = this;
    const { guard, lookUp, price } = card;
    const tests = price.tokens.map(({ counter, amount }) => conditions.canPay(counter, amount));
    if (guard) tests.push(conditions.test(guard, false, { card }));
    if (kind !== 'reading' || !lookUp) return tests;
    for (const id of lookUp.pair ?? []) tests.push(conditions.test({ card: id }, false, { card }));
    return lookUp.evidence ? [...tests, conditions.evidence(lookUp.evidence)] : tests;
  }
}
