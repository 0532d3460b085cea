// What the designs are made of.
import { times } from './dice.mjs';
import { addCard, addEffect, newPlot } from './plot.mjs';

// Three ways to say that only `most` of these cards can be read.

export function limitByLocks(_, cards, most) {
  for (const card of cards) {
    const others = cards.filter((other) => other !== card).map(({ id }) => ({ card: id }));
    addLock(card, { not: { atLeast: most, of: others } });
  }
}

export function limitByPrice(plot, cards, most) {
  const token = addToken(plot, most);
  for (const card of cards) card.pay = [{ token, count: 1 }];
}

export function limitByTemper(plot, cards, most) {
  const token = addToken(plot, 0);
  for (const card of cards) {
    addLock(card, { token, sign: '<', value: most });
    card.effects.gainTokens = [{ token, count: 1 }];
  }
}

export function deckCase(id, { facts, actions }) {
  const plot = newPlot(id, { actions });
  addEffect(plot.start, 'open', { deck: 1 });
  addClue(plot, 1, { cost: 0 });
  addFacts(plot, facts);
  return plot;
}

export function addClue(plot, deck, fields = {}) {
  return addCard(plot, 'clue', { deck, cost: 1, ...fields });
}

export function addFacts(plot, count) {
  const facts = times(count, (index) => ({ id: `fact-${plot.facts.length + index + 1}` }));
  plot.facts.push(...facts);
  return facts;
}

function addToken(plot, start) {
  plot.tokens ??= [];
  plot.tokens.push({ id: `token-${plot.tokens.length + 1}`, start });
  return plot.tokens.at(-1).id;
}

export function addLock(card, condition) {
  card.requires = card.requires ? { all: [card.requires, condition] } : condition;
}

/** Each card teaches one fact, and each fact has about as many cards. */
export function shareFacts({ facts }, dice, cards) {
  for (const [place, card] of dice.draw(cards, cards.length).entries())
    addEffect(card, 'learn', facts[place % facts.length].id);
}

export function twoOfEachThree({ facts }) {
  return chunks(facts, 3).map((three) => ({ atLeast: Math.min(2, three.length), of: three.map(atomOf) }));
}

export function atomOf({ id }) {
  return { fact: id };
}

export function chunks(items, size) {
  return times(Math.ceil(items.length / size), (index) => items.slice(index * size, (index + 1) * size));
}
