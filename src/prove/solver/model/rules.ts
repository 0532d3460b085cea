// A case's logic with numbered flags, and with each rule about when something may happen as a test.

import type { Condition, Sign } from '../../../model/bundle.js';
import {
  type BranchSide,
  type CardLogic,
  type CounterId,
  type Logic,
  type Operation,
  type Price,
  perLogic,
  type ScriptLogic,
  sourcesOf,
  sourcesOn,
  type TokenCounter,
  tokenCounter,
} from '../../../model/logic/index.js';
import type { GoalPart } from '../../engine.js';
import { revealedBy } from './operations.js';
import { conjunctsIn, type Purse, pursesIn } from './purses.js';
import { allOf, enough, type Flag, fails, isSet, type Test } from './tests.js';

export interface Script {
  branches: { test: Test; ifTrue: Flag; ifFalse: Flag }[];
  operations: Operation[];
}

export interface Card extends Script {
  logic: CardLogic;
  read: Flag;
  dealt: Flag;
  discarded: Flag;
  guard: Test;
  /** It is neither read nor discarded, its guard holds, and the investigation goes on. */
  open: Test;
  /** What `read` and `choose` pay in tokens, and that players have those. */
  price: Price['tokens'];
  affordable: Test;
  /** It does the same whenever it is revealed, and to do that twice would change nothing. */
  isPlain: boolean;
}

/** What can happen to a counter in this case. */
export interface CounterUse {
  supply: number;
  /** Its start and all gains together. */
  most: number;
  isGained: boolean;
  isLost: boolean;
  isPaid: boolean;
}

export const rulesOf = perLogic((logic) => new Rules(logic));

export class Rules {
  readonly cards = new Map<string, Card>();
  readonly counters = new Map<CounterId, CounterUse>();
  /** Each is a counter that the case itself does not have. */
  readonly purses: Map<TokenCounter, Purse>;
  readonly start: Script;
  /** `endsWhen` does not hold. */
  readonly goesOn: Test;
  private readonly flags = new Map<string, Flag>();
  private readonly discardable: Set<string>;

  constructor(readonly logic: Logic) {
    const discards = sourcesOf(logic, 'discard').flatMap(({ piles }) => piles);
    this.discardable = new Set(discards.flatMap((pile) => pile.cards));
    this.goesOn = logic.endsWhen ? fails(this.testOf(logic.endsWhen)) : allOf();
    this.purses = new Map(pursesIn(logic).map((purse, index) => [tokenCounter(`purse ${index}`), purse]));
    this.start = this.scriptOf(logic.start, null);
    for (const card of logic.cards) this.cards.set(card.id, this.cardOf(card));
    this.noteCounters();
    this.notePlainCards();
  }

  card(id: string): Card {
    return this.cards.get(id)!;
  }

  fact(id: string): Flag {
    return this.flag(`fact ${id}`);
  }

  /** That this hour, or a later one, has begun. */
  hour(hour: number): Flag {
    return this.flag(`hour ${hour}`);
  }

  /** A card that is discarded no longer counts for a lock, but it does as evidence. */
  testOf(condition: Condition, as: 'lock' | 'evidence' = 'lock'): Test {
    const each = (parts: Condition[]) => parts.map((part) => this.testOf(part, as));
    if ('fact' in condition) return isSet(this.fact(condition.fact));
    if ('card' in condition) {
      const read = isSet(this.flag(`read ${condition.card}`));
      if (as === 'evidence' || !this.discardable.has(condition.card)) return read;
      return allOf(read, fails(isSet(this.flag(`discarded ${condition.card}`))));
    }
    if ('token' in condition) {
      const counter = tokenCounter(condition.token);
      return compared(condition.sign, condition.value, (least) => ({ is: 'count', counter, least }));
    }
    if ('hour' in condition) return compared(condition.sign, condition.hour, (hour) => this.hasBegun(hour));
    if ('not' in condition) return fails(this.testOf(condition.not, as));
    if ('all' in condition) return allOf(...each(condition.all));
    return 'any' in condition
      ? enough(1, each(condition.any))
      : enough(condition.atLeast, each(condition.of));
  }

  /** During setup it is the first hour already. */
  hasBegun(hour: number): Test {
    return hour <= 0 ? allOf() : isSet(this.hour(hour));
  }

  testOfGoal(part: GoalPart): Test {
    if ('read' in part) return isSet(this.flag(`read ${part.read}`));
    if ('dealt' in part) return isSet(this.flag(`dealt ${part.dealt}`));
    if ('discarded' in part) return isSet(this.flag(`discarded ${part.discarded}`));
    if ('fact' in part) return isSet(this.fact(part.fact));
    if ('side' in part) return isSet(this.side(part.side.card, part.side));
    if ('state' in part) return this.testOf(part.state);
    if ('evidence' in part) return this.testOf(part.evidence, 'evidence');
    const { evidence } = this.logic;
    const parts = evidence.map(({ condition }) => this.testOf(condition, 'evidence'));
    return { is: 'enough', need: part.points, parts, weights: evidence.map(({ points }) => points) };
  }

  private flag(name: string): Flag {
    if (!this.flags.has(name)) this.flags.set(name, this.flags.size);
    return this.flags.get(name)!;
  }

  private side(card: string | null, { index, isElse }: BranchSide): Flag {
    return this.flag(`side ${index} ${isElse} ${card ?? ''}`);
  }

  private scriptOf({ branches, operations }: ScriptLogic, card: string | null): Script {
    const branchOf = (condition: Condition, index: number) => ({
      test: this.testOf(condition),
      ifTrue: this.side(card, { index, isElse: false }),
      ifFalse: this.side(card, { index, isElse: true }),
    });
    return { branches: branches.map(branchOf), operations };
  }

  private cardOf(logic: CardLogic): Card {
    const read = this.flag(`read ${logic.id}`);
    const dealt = this.flag(`dealt ${logic.id}`);
    const discarded = this.flag(`discarded ${logic.id}`);
    const purses = [...this.purses].filter(([, { cards }]) => cards.includes(logic));
    const isNeeded = (part: Condition) => !purses.some(([, { replaces }]) => replaces.includes(part));
    const guard = this.testOf({ all: logic.guard ? conjunctsIn(logic.guard).filter(isNeeded) : [] });
    const open = allOf(fails(isSet(read)), fails(isSet(discarded)), guard, this.goesOn);
    const price = [...logic.price.tokens, ...purses.map(([counter]) => ({ counter, amount: 1 }))];
    const hasEach = price.map(({ counter, amount }): Test => ({ is: 'count', counter, least: amount }));
    return {
      logic,
      read,
      dealt,
      discarded,
      guard,
      open,
      price,
      affordable: allOf(...hasEach),
      isPlain: true,
      ...this.scriptOf(logic, logic.id),
    };
  }

  private notePlainCards(): void {
    const isPlainStep = (step: Operation) =>
      step.op !== 'choose' && !('counter' in step && step.counter !== 'discs');
    const isPlain = ({ branches, operations }: CardLogic) =>
      branches.length === 0 && operations.every(isPlainStep);
    const others = new Set(this.logic.cards.filter((card) => !isPlain(card)));
    for (const { id } of others) {
      this.card(id).isPlain = false;
      for (const source of sourcesOn(this.logic, { card: id }, 'take', 'open')) {
        if (source.owner && revealedBy(source).includes(id)) others.add(source.owner);
      }
    }
  }

  private noteCounters(): void {
    const { logic, counters } = this;
    const purses = [...this.purses].map(([id, { size }]) => ({ id, start: size, supply: size }));
    for (const { id, start, supply } of [...logic.counters, ...purses]) {
      counters.set(id, { supply, most: start, isGained: false, isLost: false, isPaid: false });
    }
    for (const { counter, amount } of sourcesOf(logic, 'gain')) {
      counters.get(counter)!.isGained = true;
      counters.get(counter)!.most += amount;
    }
    for (const { counter } of sourcesOf(logic, 'lose')) counters.get(counter)!.isLost = true;
    for (const { counter } of [...this.cards.values()].flatMap(({ price }) => price))
      counters.get(counter)!.isPaid = true;
  }
}

function compared(sign: Sign, value: number, atLeast: (least: number) => Test): Test {
  const lower = sign.includes('<') ? [] : [atLeast(sign === '>' ? value + 1 : value)];
  const upper = sign.includes('>') ? [] : [fails(atLeast(sign === '<' ? value : value + 1))];
  return allOf(...lower, ...upper);
}

export function isToken(counter: CounterId): counter is TokenCounter {
  return counter.startsWith('token:');
}
