// What an explanation says only of some kinds of subject.
import { carriedFactsTaught } from '../../check/inheritances.js';
import { mentionsOf } from '../../check/mentions.js';
import { nameOf, quote } from '../../check/phrases.js';
import type { Provers } from '../../check/provers.js';
import type { Case, Sign } from '../../model/bundle.js';
import { indexOf } from '../../model/cards.js';
import { type CardLogic, cardIn, logicOf } from '../../model/logic/index.js';
import { countsOf, ownerKey } from '../links.js';
import type { Explanation, Subject } from '../results.js';
import { cardKey, cardSubject, goalOf, targetKey, timeOf } from '../subjects.js';

export function particularsOf(provers: Provers, earlier: Case[], subject: Subject): Partial<Explanation> {
  const { kase } = provers;
  const { id = '' } = subject;
  switch (subject.kind) {
    case 'card':
      return ofCard(kase, cardIn(provers.logic, id));
    case 'fact': {
      const cases = earlier.filter((other) => carriedFactsTaught(logicOf(other)).includes(id));
      const carriedFrom = cases.map((other) => other.id);
      return {
        ...(provers.logic.carry.includes(id) && { isCarried: true }),
        ...(cases.length > 0 && { carriedFrom }),
      };
    }
    case 'deck':
    case 'location':
      return { holds: cardsOfStack(kase, subject).map((card) => withVerdict(provers, card)) };
    case 'token':
      return ofToken(provers, id);
    case 'solution': {
      const failing = provers.failing();
      if (failing.length === 0 || failing.length === provers.all.length) return {};
      return { unsolvableWith: failing.flatMap((prover) => provers.inheritancesLike(prover)) };
    }
    case 'deduction':
    case 'question':
    case 'accusation':
      return {};
  }
}

export function cardsOfStack(kase: Case, { key }: Subject): CardLogic[] {
  const logic = logicOf(kase);
  return (
    logic.piles.find(({ target }) => targetKey(target) === key)?.cards.map((id) => cardIn(logic, id)) ?? []
  );
}

function withVerdict(provers: Provers, card: CardLogic): NonNullable<Explanation['holds']>[number] {
  const { kase } = provers;
  const subject = cardSubject(kase, card);
  const { reachable, par } = provers.cheapest(goalOf(kase, subject));
  return { ...subject, time: timeOf(kase, card), reachable, par };
}

function countsBy(kase: Case, card: CardLogic | undefined): NonNullable<Explanation['counts']> {
  return countsOf(kase, card).map((count) => ({ ...count, key: ownerKey(card), name: nameOf(kase, card) }));
}

function ofCard(kase: Case, card: CardLogic): Partial<Explanation> {
  const { id, kind, lookUp } = card;
  const written = indexOf(kase).card(id);
  const counts = countsBy(kase, card);
  const mentions = () =>
    mentionsOf(kase, written).map((place) =>
      typeof place === 'string'
        ? { key: place, name: `"${place}" in case.yaml` }
        : { key: cardKey(place.id), name: nameOf(kase, place) },
    );
  const evidence = lookUp?.evidence && quote(kase, lookUp.evidence);
  return {
    ...(lookUp && { foundBy: { code: written.code, pair: lookUp.pair, evidence } }),
    ...(counts.length > 0 && { counts }),
    ...(kind === 'person' && { mentions: mentions() }),
  };
}

function ofToken(provers: Provers, token: string): Partial<Explanation> {
  const { kase, logic } = provers;
  const { start = 0, supply = 0 } = kase.tokens?.find(({ id }) => id === token) ?? {};
  /** The furthest value, on the way from `sure` to `bound`, that some play holds or passes. */
  const furthest = (sure: number, bound: number, sign: Sign): number | null => {
    if (sure === bound) return sure;
    const step = Math.sign(bound - sure);
    const value = sure + step * Math.ceil(Math.abs(bound - sure) / 2);
    const canHold = provers.some((prover) => prover.canBeIn({ token, sign, value }));
    if (canHold === 'undecided') return null;
    return canHold ? furthest(value, bound, sign) : furthest(sure, value - step, sign);
  };
  return {
    stock: { start, supply, least: furthest(supply, 0, '<='), most: furthest(0, supply, '>=') },
    counts: [undefined, ...logic.cards]
      .flatMap((card) => countsBy(kase, card))
      .filter((count) => count.token === token),
  };
}
