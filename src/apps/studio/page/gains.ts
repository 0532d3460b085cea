// What reading a card can bring, read off its effects and those of the cards that it hands over.
import { countsOf } from '../../../insight/links.js';
import type { Count } from '../../../insight/results.js';
import type { Card, Case, Target } from '../../../model/bundle.js';
import { indexOf } from '../../../model/cards.js';
import { atomsOf } from '../../../model/conditions.js';
import { type CardLogic, cardIn, type Logic, logicOf, sourcesOn } from '../../../model/logic/index.js';

interface Yield {
  opens: Target[];
  /** The cards that it hands over, and the facts that it or they teach. */
  takes: string[];
  teaches: string[];
  /** What it does to discs and tokens. */
  counts: Count[];
  choices: string[][];
  /** The facts and cards that the solution's evidence names. */
  evidence: string[];
}

export function yieldOf(kase: Case, card: Card): Yield {
  const logic = logicOf(kase);
  const cards = handedOver(logic, cardIn(logic, card.id));
  const operations = cards.flatMap((one) => one.operations);
  const facts = operations.flatMap((one) => (one.op === 'learn' ? one.facts : []));
  const had = new Set([...cards.map(({ id }) => id), ...facts]);
  const evidence = logic.evidence
    .flatMap(({ condition }) => atomsOf(condition))
    .map((atom) => ('fact' in atom ? atom.fact : atom.card));
  return {
    opens: operations.flatMap((one) => (one.op === 'open' ? one.piles.map(({ target }) => target) : [])),
    takes: operations.flatMap((one) => (one.op === 'take' ? one.cards : [])),
    teaches: facts,
    counts: cards.flatMap((one) =>
      countsOf(kase, one).filter(({ deed }) => deed !== 'pays' || one.id === card.id),
    ),
    choices: operations.flatMap((one) => (one.op === 'choose' ? [one.cards] : [])),
    evidence: [...new Set(evidence)].filter((name) => had.has(name)),
  };
}

/** The card and all that it may reveal for free: on either side of a branch, or of a choice. */
function handedOver(logic: Logic, card: CardLogic): CardLogic[] {
  const cards = new Set([card]);
  for (const { operations } of cards) {
    for (const one of operations) {
      const tops = one.op === 'open' ? one.piles.flatMap(({ top }) => top ?? []) : [];
      for (const id of 'cards' in one ? one.cards : tops) cards.add(cardIn(logic, id));
    }
  }
  return [...cards];
}

export function targetName(kase: Case, target: Target): string {
  if ('deck' in target) return `deck ${target.deck}`;
  if ('card' in target) return indexOf(kase).card(target.card).title;
  return kase.locations.find(({ id }) => id === target.location)?.title ?? target.location;
}

/** The ids of the cards that put any card of a location on the table, and whether the start does. */
export function openersOf(kase: Case, location: string): { atStart: boolean; cards: string[] } {
  const logic = logicOf(kase);
  const cards = kase.locations.find(({ id }) => id === location)?.cards ?? [];
  const owners = new Set(
    cards.flatMap((id) => sourcesOn(logic, { card: id }, 'open')).map(({ owner }) => owner),
  );
  return {
    atStart: owners.has(undefined),
    cards: logic.cards.filter((one) => owners.has(one)).map(({ id }) => id),
  };
}
