// What reading a card can bring, read off its effects and those of the cards that it hands over.
import type { Card, Case, Effects, Target } from '../../../model/bundle.js';
import { allEffects, indexOf } from '../../../model/cards.js';
import { atomsOf, evidenceOf } from '../../../model/conditions.js';

export interface Yield {
  opens: Target[];
  /** The amount of each gain. */
  discs: number[];
  choices: string[][];
  /** The facts and cards that the solution's evidence names. */
  evidence: string[];
}

export function yieldOf(kase: Case, card: Card): Yield {
  const cards = handedOver(kase, card);
  const effects = cards.flatMap(allEffects);
  const had = new Set([...cards.map(({ id }) => id), ...effects.flatMap(({ learn = [] }) => learn)]);
  const evidence = evidenceOf(kase)
    .flatMap(atomsOf)
    .map((atom) => ('fact' in atom ? atom.fact : atom.card));
  return {
    opens: effects.flatMap(({ open = [] }) => open),
    discs: effects.flatMap(({ gain }) => (gain ? [gain.discs] : [])),
    choices: effects.flatMap(({ choose }) => (choose ? [choose] : [])),
    evidence: [...new Set(evidence)].filter((name) => had.has(name)),
  };
}

/** The card and all that it may reveal for free: on either side of a branch, or of a choice. */
function handedOver(kase: Case, card: Card): Card[] {
  const index = indexOf(kase);
  const revealedBy = ({ take = [], choose = [], open = [] }: Effects) => [
    ...[...take, ...choose].map((id) => index.card(id)),
    ...open.flatMap((target) => index.topOf(target) ?? []),
  ];
  const cards = new Set([card]);
  for (const one of cards) for (const next of allEffects(one).flatMap(revealedBy)) cards.add(next);
  return [...cards];
}

export function targetName(kase: Case, target: Target): string {
  if ('deck' in target) return `deck ${target.deck}`;
  if ('card' in target) return indexOf(kase).card(target.card).title;
  return kase.locations.find(({ id }) => id === target.location)?.title ?? target.location;
}

/** The ids of the cards that put any card of a location on the table, and whether the start does. */
export function openersOf(kase: Case, location: string): { atStart: boolean; cards: string[] } {
  const index = indexOf(kase);
  const opens = ({ open = [] }: Effects) =>
    open.some((target) => index.cardsOf(target).some((card) => card.location === location));
  return {
    atStart: allEffects(kase.start).some(opens),
    cards: kase.cards.filter((card) => allEffects(card).some(opens)).map(({ id }) => id),
  };
}
