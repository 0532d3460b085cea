// The logic that both systems share. A plot is a case in its compiled form, without texts, so the
// runtime can play it. Its cards stand in story order, and a card only depends on earlier ones.
import { times } from './dice.mjs';

/** The share of cards that get each feature, and how many clauses a question's evidence has. */
export const VARIANTS = {
  loose: { lock: 0.22, not: 0.12, branch: 0.12, discard: 0.05, gain: 0.14, clauses: 3 },
  tight: { lock: 0.25, not: 0.12, branch: 0.1, discard: 0.07, gain: 0.35, clauses: 6 },
  tangled: { lock: 0.36, not: 0.3, branch: 0.16, discard: 0.11, gain: 0.14, clauses: 3 },
};

/** How many cards back or ahead a card may refer. A long case is long, not denser. */
const REACH = 45;

export function newPlot(id, fields) {
  return {
    id,
    actions: null,
    hours: [],
    discs: { start: 0, supply: 12 },
    start: { effects: {}, branches: [] },
    cards: [],
    earlierPersons: [],
    decks: [],
    locations: [],
    facts: [],
    questions: [],
    solution: { answers: [] },
    ...fields,
  };
}

export function addCard(plot, kind, fields = {}) {
  const id = `${kind === 'person' ? `${plot.id}-` : ''}${kind}-${plot.cards.length + 1}`;
  const card = { id, number: '', kind, cost: 0, effects: {}, branches: [], ...fields };
  plot.cards.push(card);
  return card;
}

export function addEffect({ effects }, kind, value) {
  effects[kind] = [...(effects[kind] ?? []), value];
}

export function recent(items, count = REACH) {
  return items.slice(-count);
}

/** A card has one `choose` key, so a second choice goes in a branch that always applies. */
export function addChoice(card, options) {
  if (card.effects.choose) card.branches.push({ if: { card: card.id }, effects: { choose: options } });
  else card.effects.choose = options;
}

/** Adds facts, locks, branches and discards to cards that already bring each other into play. */
export function weave(plot, dice, variant) {
  const cards = plot.cards.filter((card) => card.kind !== 'person');
  for (const [index, card] of cards.entries()) {
    const earlier = recent(cards.slice(0, index));
    const later = cards.slice(index + 1, index + REACH).filter((one) => one.kind !== 'news' && !one.isTop);
    const condition = () => makeCondition(dice, earlier, variant.not);
    const canTest = earlier.length >= 5;
    if (canTest && !card.isTop && card.kind !== 'object' && dice.chance(variant.lock)) {
      card.requires = condition();
    }
    if (dice.chance(0.7)) addEffect(card, 'learn', newFact(plot));
    if (dice.chance(0.15) && plot.facts.length > 3) teachAgain(plot, dice, card);
    if (canTest && dice.chance(variant.branch)) card.branches.push(makeBranch(plot, dice, condition()));
    if (later.length > 0 && dice.chance(variant.discard)) {
      addEffect(card, 'discard', { card: dice.pick(later).id });
    }
  }
}

function newFact(plot) {
  const id = `fact-${plot.facts.length + 1}`;
  plot.facts.push({ id });
  return id;
}

function teachAgain(plot, dice, card) {
  const { id } = dice.pick(recent(plot.facts, 25));
  if (!card.effects.learn?.includes(id)) addEffect(card, 'learn', id);
}

function makeBranch(plot, dice, condition) {
  const side = () => ({
    learn: [plot.facts.length > 0 && dice.chance(0.5) ? dice.pick(recent(plot.facts, 25)).id : newFact(plot)],
  });
  return { if: condition, effects: side(), ...(dice.chance(0.4) && { else: side() }) };
}

function makeCondition(dice, cards, notShare) {
  const atomOf = ({ id, effects }) =>
    effects.learn && dice.chance(0.85) ? { fact: effects.learn[0] } : { card: id };
  const [first, second, third] = dice.draw(cards, 3).map(atomOf);
  if (dice.chance(notShare)) return dice.chance(0.3) ? { not: first } : { all: [first, { not: second }] };
  return dice.pick([
    first,
    first,
    first,
    { any: [first, second] },
    { all: [first, second] },
    { atLeast: 2, of: [first, second, third] },
  ]);
}

/** Evidence that holds once `known` is learned. Some alternatives are facts from other plays. */
export function makeEvidence(plot, dice, known, clauses) {
  const clause = () => {
    const facts = dice.draw(known, 3).map((fact) => ({ fact }));
    if (facts.length < 3) return { all: facts };
    const [first, second, third] = facts;
    const other = { fact: dice.pick(plot.facts).id };
    return dice.pick([
      { all: [first, second] },
      { all: facts },
      { all: facts },
      { any: [first, other] },
      { atLeast: 2, of: [first, second, dice.pick([third, other])] },
    ]);
  };
  return { all: times(clauses, clause) };
}
