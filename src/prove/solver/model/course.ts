// The course of one turn: the rules of revealing, carried out on literals in place of true and false.
// Where the runtime would ask "if", this does both, each under its condition.

import type { CounterId, Operation } from '../../../model/logic/index.js';
import { FALSE, type Formula, type Lit, not, type Term, TRUE } from '../sat/formula.js';
import { append } from './lists.js';
import type { Card, Rules, Script } from './rules.js';
import type { Effect, Past } from './snapshot.js';
import { evaluate, type Flag, type Subject, type View } from './tests.js';
import { changedBy, optionsOf, type Turn } from './turns.js';

/** A card that can be revealed in several ways is written out for each, which can multiply. */
const MOST_EFFECTS = 50_000;
const DEEPEST = 500;

export interface Choice {
  options: Card[];
  /** That it has joined the queue, and at which stage of the turn. */
  queued: Lit;
  stage: number;
  /** By option: that players pick it. */
  picks: Lit[];
  /** The cards on the way to it, which cannot be revealed again. */
  path: Path;
}

type Path = { card: Card; before: Path } | undefined;

/** Gives the picks: one legal option wherever there is any. */
export type Picker = (options: Card[], legal: Lit[]) => Lit[];

export class Course implements View {
  readonly effects: Effect[] = [];
  /** In the order of the queue. Choice n is made between stages n and n + 1. */
  readonly choices: Choice[] = [];
  /** What its effects depend on, besides whether the plain cards that it reveals were read before. */
  readonly tested = new Set<Subject>();
  private readonly flags = new Map<Flag, Lit[]>();
  private readonly terms = new Map<CounterId, Term[]>();
  private stage = 0;
  private path: Path;
  private depth = 0;

  constructor(
    private readonly formula: Formula,
    private readonly rules: Rules,
    private readonly past: Past,
  ) {}

  flag(flag: Flag): Lit {
    this.tested.add(flag);
    return this.valueOf(flag);
  }

  atLeast(counter: CounterId, least: number): Lit {
    this.tested.add(counter);
    return this.past.atLeast(counter, least, [...(this.terms.get(counter) ?? [])]);
  }

  /** The turn's first move, which is legal if `taken` holds. Without `whole`, it was the last action. */
  begin(turn: Turn, taken: Lit, whole = taken): this {
    if (turn.is === 'read') this.payFor(turn.card, taken, whole);
    else if (turn.is === 'wait') this.beginHour(turn.hour, turn.news, taken);
    else for (const options of turn.choices) this.offer(options, taken);
    return this;
  }

  /** A `read` or `choose`. */
  payFor(card: Card, taken: Lit, whole = taken): this {
    if (taken === FALSE) return this;
    for (const { counter, amount } of card.price) this.add(counter, -amount, taken);
    this.turnOver(card, taken, whole);
    return this;
  }

  offer(options: Card[], queued: Lit): void {
    if (queued !== FALSE)
      this.choices.push({ options, queued, stage: this.stage, picks: [], path: this.path });
  }

  /** Works through the queue, which grows on the way. A choice with no legal option lapses. */
  makeChoices(pick: Picker): this {
    const { formula } = this;
    for (const choice of this.choices) {
      this.path = choice.path;
      const isLegal = (card: Card) =>
        this.isOnPath(card)
          ? FALSE
          : formula.all([
              choice.queued,
              evaluate(formula, card.open, this),
              evaluate(formula, card.affordable, this),
            ]);
      choice.picks = pick(choice.options, choice.options.map(isLegal));
      this.stage++;
      for (const [place, card] of choice.options.entries()) this.payFor(card, choice.picks[place]!);
    }
    return this;
  }

  beginHour(hour: number, news: readonly Card[], taken: Lit): void {
    this.set(this.rules.hour(hour), taken);
    for (const card of news)
      this.reveal(card, this.formula.and(taken, evaluate(this.formula, card.guard, this)));
  }

  runScript({ branches, operations }: Script, happens: Lit, whole = happens): void {
    const { formula } = this;
    const outcomes = branches.map(({ test }) => evaluate(formula, test, this));
    branches.forEach(({ ifTrue, ifFalse }, index) => {
      this.set(ifTrue, formula.and(happens, outcomes[index]!));
      this.set(ifFalse, formula.and(happens, not(outcomes[index]!)));
    });
    for (const operation of operations) {
      const { side, op } = operation;
      const outcome = side ? outcomes[side.index]! : TRUE;
      const applies = formula.and(op === 'learn' ? happens : whole, side?.isElse ? not(outcome) : outcome);
      if (applies !== FALSE) this.apply(operation, applies);
    }
  }

  private apply(operation: Operation, applies: Lit): void {
    const { rules } = this;
    switch (operation.op) {
      case 'learn':
      case 'discard':
        for (const flag of changedBy(rules, operation)) this.set(flag as Flag, applies);
        return;
      case 'gain':
        this.gain(operation.counter, operation.amount, applies);
        return;
      case 'lose':
        this.lose(operation.counter, operation.amount, applies);
        return;
      case 'open':
        for (const { cards, top } of operation.piles) {
          for (const id of cards) this.set(rules.card(id).dealt, applies);
          if (top !== undefined) this.reveal(rules.card(top), applies);
        }
        return;
      case 'take':
        for (const id of operation.cards) this.reveal(rules.card(id), applies);
        return;
      case 'choose':
        this.offer(optionsOf(rules, operation.cards), applies);
        return;
      default:
        operation satisfies never;
    }
  }

  private reveal(card: Card, attempted: Lit): void {
    if (attempted === FALSE || this.isOnPath(card)) return;
    const isRead = card.isPlain ? this.valueOf(card.read) : this.flag(card.read);
    const revealed = this.formula.all([attempted, not(isRead), not(this.flag(card.discarded))]);
    if (revealed !== FALSE) this.turnOver(card, revealed, revealed);
  }

  private turnOver(card: Card, revealed: Lit, whole: Lit): void {
    if (++this.depth > DEEPEST || this.effects.length > MOST_EFFECTS) this.formula.decline();
    const before = this.path;
    this.path = { card, before };
    this.set(card.read, revealed);
    this.runScript(card, revealed, whole);
    this.path = before;
    this.depth--;
  }

  private isOnPath(card: Card): boolean {
    for (let step = this.path; step; step = step.before) if (step.card === card) return true;
    return false;
  }

  /** Where the supply can matter, each piece is gained only if there is room for it. `Visits` sees to the discs. */
  private gain(counter: CounterId, amount: number, applies: Lit): void {
    const { supply, most, isLost, isPaid } = this.rules.counters.get(counter)!;
    const fits = (piece: number) => not(this.atLeast(counter, supply - piece + 1));
    if (most > supply && (isLost || isPaid))
      this.addPieces(counter, 1, upTo(Math.min(amount, supply)).map(fits), applies);
    else this.add(counter, amount, applies);
  }

  private lose(counter: CounterId, amount: number, applies: Lit): void {
    const { supply, isGained } = this.rules.counters.get(counter)!;
    const isHeld = (piece: number) => this.atLeast(counter, piece);
    if (isGained) this.addPieces(counter, -1, upTo(Math.min(amount, supply)).map(isHeld), applies);
    else this.add(counter, -amount, applies);
  }

  private addPieces(counter: CounterId, weight: number, pieces: Lit[], applies: Lit): void {
    for (const piece of pieces) this.add(counter, weight, this.formula.and(applies, piece));
  }

  private add(counter: CounterId, weight: number, lit: Lit): void {
    if (lit === FALSE) return;
    append(this.terms, counter, { lit, weight });
    this.effects.push({ subject: counter, lit, weight, stage: this.stage });
  }

  private set(flag: Flag, lit: Lit): void {
    if (lit === FALSE) return;
    append(this.flags, flag, lit);
    this.effects.push({ subject: flag, lit, weight: 1, stage: this.stage });
  }

  private valueOf(flag: Flag): Lit {
    const own = this.flags.get(flag);
    if (!own) return this.past.flag(flag);
    const lit = this.formula.any(own);
    this.flags.set(flag, [lit]);
    return this.formula.or(this.past.flag(flag), lit);
  }
}

function upTo(count: number): number[] {
  return Array.from({ length: count }, (_, index) => index + 1);
}
