// That the goal is out of reach after the trap even if no more harm is done: every option can be picked,
// and nothing more is discarded or spent. Most soft-locks are like that, and the solver finds those at
// once. This only says where to look first, so no verdict rests on it.
import { revealedBy } from '../model/operations.js';
import type { Card, Rules } from '../model/rules.js';
import { evaluate, type Flag, type Test, type View } from '../model/tests.js';
import { changedBy, type Turn } from '../model/turns.js';
import { FALSE, type Formula, type Lit, not, TRUE } from '../sat/formula.js';
import type { Aftermath } from './rescue.js';

export class Prospects implements View {
  /** Each is true at least where the flag may yet be set, or the card revealed. */
  private readonly flags = new Map<Flag, Lit>();
  private readonly cards = new Map<Card, Lit>();
  private readonly certain: View;

  constructor(
    private readonly formula: Formula,
    private readonly rules: Rules,
    private readonly aftermath: Aftermath,
    turns: readonly Turn[],
  ) {
    const { state } = aftermath;
    const canFall = (use?: { isLost: boolean; isPaid: boolean }) => use?.isLost || use?.isPaid;
    this.certain = {
      flag: (flag) => state.flag(flag),
      atLeast: (counter, least) =>
        canFall(rules.counters.get(counter)) ? FALSE : state.atLeast(counter, least),
    };
    for (const { options, queued } of aftermath.choices) this.offer(options, queued);
    for (const turn of turns) this.addTurn(turn);
    for (const [card, isRevealed] of this.cards) this.addEffects(card, isRevealed);
  }

  may(test: Test): Lit {
    return evaluate(this.formula, test, this, this.certain);
  }

  flag(flag: Flag): Lit {
    if (!this.flags.has(flag)) {
      this.flags.set(flag, this.formula.fresh());
      this.formula.implies(this.aftermath.state.flag(flag), this.flags.get(flag)!);
    }
    return this.flags.get(flag)!;
  }

  atLeast(...[counter, least]: Parameters<View['atLeast']>): Lit {
    return this.rules.counters.get(counter)!.isGained ? TRUE : this.aftermath.state.atLeast(counter, least);
  }

  private addTurn(turn: Turn): void {
    const isLegal = [this.may(turn.legal), this.may(turn.affordable)];
    if (turn.is === 'read') this.reveal(turn.card, isLegal);
    if (turn.is !== 'wait') return;
    this.formula.require(...isLegal.map(not), this.flag(this.rules.hour(turn.hour)));
    for (const card of turn.news) this.reveal(card, [...isLegal, this.may(card.guard)]);
  }

  private addEffects(card: Card, isRevealed: Lit): void {
    const { formula, rules } = this;
    formula.implies(isRevealed, this.flag(card.read));
    for (const operation of card.operations) {
      const { side } = operation;
      const test = side && card.branches[side.index]!.test;
      const causes = test ? [isRevealed, this.may(side.isElse ? { is: 'not', test } : test)] : [isRevealed];
      for (const subject of changedBy(rules, operation)) {
        if (typeof subject === 'number') formula.require(...causes.map(not), this.flag(subject));
      }
      for (const id of revealedBy(operation)) this.reveal(rules.card(id), causes);
      if (operation.op === 'choose')
        this.offer(
          operation.cards.map((id) => rules.card(id)),
          formula.all(causes),
        );
    }
  }

  private offer(options: readonly Card[], queued: Lit): void {
    if (queued === FALSE) return;
    for (const card of options) this.reveal(card, [queued, this.may(card.guard), this.may(card.affordable)]);
  }

  private reveal(card: Card, causes: Lit[]): void {
    const { formula, certain } = this;
    if (!this.cards.has(card)) this.cards.set(card, formula.fresh());
    formula.require(
      ...causes.map(not),
      certain.flag(card.read),
      certain.flag(card.discarded),
      this.cards.get(card)!,
    );
  }
}
