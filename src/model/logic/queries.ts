// Looking things up in a case's logic.
import type { Condition } from '../bundle.js';
import type {
  BranchSide,
  CardLogic,
  Counter,
  CounterId,
  Logic,
  Operation,
  ScriptLogic,
  TokenCounter,
} from './logic.js';

/** Works a table out on first use, and keeps it for as long as the logic lives. */
export function perLogic<T>(workOut: (logic: Logic) => T): (logic: Logic) => T {
  const known = new WeakMap<Logic, T>();
  return (logic) => {
    const table = known.get(logic) ?? workOut(logic);
    known.set(logic, table);
    return table;
  };
}

const cardsById = perLogic(
  ({ cards, outside }) => new Map([...cards, ...outside].map((card) => [card.id, card])),
);

/** For ids that come from the case itself, which the compiler has resolved. */
export function cardIn(logic: Logic, id: string): CardLogic {
  const card = cardsById(logic).get(id);
  if (!card) throw new Error(`The case has no card "${id}".`);
  return card;
}

export function counterIn(logic: Logic, id: CounterId): Counter | undefined {
  return logic.counters.find((counter) => counter.id === id);
}

/** Set apart, because a token may be called `actions` or `visits`. */
export function tokenCounter(token: string): TokenCounter {
  return `token:${token}`;
}

/** The id of the token that a counter counts. */
export function tokenOf(counter: TokenCounter): string {
  return counter.slice('token:'.length);
}

const newsByHour = perLogic(({ cards, hours }) => {
  const news = cards.filter((card) => card.kind === 'news');
  return Array.from({ length: hours }, (_, hour) => news.filter((card) => card.time?.from === hour));
});

/** In source order. */
export function newsAt(logic: Logic, hour: number): CardLogic[] {
  return newsByHour(logic)[hour] ?? [];
}

/** The operations of one side of a branch or, with no side, the script's own. */
export function operationsOn({ operations }: ScriptLogic, on?: BranchSide): Operation[] {
  return operations.filter(({ side }) => side?.index === on?.index && side?.isElse === on?.isElse);
}

/** Every condition that players must be able to test: the locks and branches in source order, then `endsWhen`. */
export function testsOf({ start, cards, endsWhen }: Logic): Condition[] {
  return [
    ...start.branches,
    ...cards.flatMap(({ guard, branches }) => (guard ? [guard, ...branches] : branches)),
    ...(endsWhen ? [endsWhen] : []),
  ];
}

/** What reading this card adds to a par. */
export function parOf({ price }: CardLogic): number {
  return price.actions + price.visits;
}

/** What a move adds to a par. It names its card by id, as a recorded move does. */
export function parOfMove(logic: Logic, move: string): number {
  return move.startsWith('read ') ? parOf(cardIn(logic, move.slice('read '.length))) : 0;
}
