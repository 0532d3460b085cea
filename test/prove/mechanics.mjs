// Adds the rules beyond the two systems to a random case: tokens, comparisons, an ending, look-ups
// and carried facts. Each case gets some of them.
import { inInvestigation } from '../../src/model/cards.js';
import { dice } from './random-case.mjs';

const SIGNS = ['<', '<', '<=', '=', '>=', '>=', '>'];

export function withMechanics(kase, seed) {
  const mechanics = new Mechanics(kase, dice(seed ^ 0x5bd1e995));
  const { roll } = mechanics;
  if (roll.chance(0.8)) mechanics.addTokens();
  if (roll.chance(0.7)) mechanics.addComparisons();
  if (roll.chance(0.35)) kase.endsWhen = mechanics.ending();
  if (roll.chance(0.4)) mechanics.addLookUps();
  if (kase.facts.length > 0 && roll.chance(0.25)) roll.pick(kase.facts).packMark = 'A';
  return kase;
}

/** Any condition that a lock could have. */
export function randomCondition(kase, roll) {
  return new Mechanics(kase, roll).condition(2);
}

class Mechanics {
  constructor(kase, roll) {
    this.kase = kase;
    this.roll = roll;
    this.cards = kase.cards.filter((card) => inInvestigation(card) && card.kind !== 'person');
    this.lockable = this.cards.filter(({ number }) => !number.endsWith('.1'));
  }

  /** A token that moves only one way is a case of its own in both engines, so many do. */
  addTokens() {
    const { kase, roll } = this;
    const tokens = roll.some(1, 2, (_, index) => {
      const supply = roll.pick([1, 2, 3, 3, 12]);
      return { id: `t${index}`, title: `Token ${index}`, start: roll.below(Math.min(supply, 3) + 1), supply };
    });
    kase.tokens = [...(kase.tokens ?? []), ...tokens];
    const allEffects = [kase.start, ...this.cards].flatMap(({ effects, branches }) => [
      effects,
      ...branches.flatMap((branch) => (branch.else ? [branch.effects, branch.else] : [branch.effects])),
    ]);
    for (const { id } of tokens) {
      const scatter = (owners, key, share) => {
        for (const owner of owners.filter(() => roll.chance(share)))
          owner[key] = [...(owner[key] ?? []), { token: id, count: roll.pick([1, 1, 1, 2]) }];
      };
      const priced = this.lockable.filter(({ kind }) => kind !== 'news');
      scatter(priced, 'pay', roll.pick([0, 0.25, 0.5]));
      scatter(allEffects, 'gainTokens', roll.pick([0, 0.15, 0.35]));
      scatter(allEffects, 'loseTokens', roll.pick([0, 0, 0.2]));
    }
  }

  addComparisons() {
    const { roll } = this;
    const joined = (condition) => {
      const comparison = this.comparison();
      if (!condition || !comparison) return condition ?? comparison;
      return roll.pick([comparison, { all: [condition, comparison] }, { any: [condition, comparison] }]);
    };
    for (const card of this.lockable) if (roll.chance(0.25)) card.requires = joined(card.requires);
    for (const branch of this.cards.flatMap(({ branches }) => branches))
      if (roll.chance(0.4)) branch.if = joined(branch.if);
  }

  /** One that holds from the start would leave nothing to prove. */
  ending() {
    const { roll } = this;
    const token = roll.pick(this.kase.tokens ?? []);
    if (token && roll.chance(0.5))
      return {
        token: token.id,
        ...roll.pick([
          { sign: '>', value: token.start },
          { sign: '<', value: token.start },
        ]),
      };
    return roll.chance(0.5) ? this.atom() : { all: [this.atom(), this.condition(1)] };
  }

  addLookUps() {
    const { roll } = this;
    for (const card of this.cards.filter(({ kind }) => kind === 'object' && roll.chance(0.45))) {
      const others = roll.shuffle(
        this.kase.cards.filter((other) => inInvestigation(other) && other !== card),
      );
      if (roll.chance(0.5)) card.combine = [others[0].id, others[1].id];
      else card.code = [card.id];
      if (card.code || roll.chance(0.3)) card.evidence = this.atom();
    }
  }

  condition(depth) {
    const { roll } = this;
    const part = () => this.condition(depth - 1);
    if (depth === 0 || roll.chance(0.15)) return (roll.chance(0.3) && this.comparison()) || this.atom();
    return roll.pick([
      () => ({ not: part() }),
      () => ({ all: [part(), { not: part() }] }),
      () => ({ all: [part(), part()] }),
      () => ({ any: [part(), part()] }),
    ])();
  }

  comparison() {
    const { kase, roll } = this;
    const sign = roll.pick(SIGNS);
    if (kase.hours.length > 0 && (!kase.tokens || roll.chance(0.3)))
      return { hour: roll.below(kase.hours.length), sign };
    return kase.tokens && { token: roll.pick(kase.tokens).id, sign, value: roll.below(4) };
  }

  atom() {
    const { kase, roll } = this;
    return kase.facts.length > 0 && roll.chance(0.5)
      ? { fact: roll.pick(kase.facts).id }
      : { card: roll.pick(this.cards).id };
  }
}
