// The skeleton of a deck case: at scale 1, 56 cards in 15 decks.
import { times } from './dice.mjs';
import { addCard, addChoice, addEffect, newPlot, recent } from './plot.mjs';

const DECKS = 15;
const DECK_CARDS = 46;
const TAKEN_CARDS = 5;

export function deckPlot(id, dice, { scale, actions }) {
  const plot = newPlot(id, { actions: actions * scale });
  addEffect(plot.start, 'open', { deck: 1 });
  const parts = times(DECKS * scale, () => ({ size: 2, taken: 0, choices: [] }));
  times((DECK_CARDS - 2 * DECKS) * scale, () => dice.pick(parts).size++);
  times(TAKEN_CARDS * scale, () => dice.pick(parts).taken++);
  times(scale, () => [2, 3].map((options) => dice.pick(parts).choices.push(options)));

  for (const [index, { size, taken, choices }] of parts.entries()) {
    const openers = index === 0 ? [] : dice.draw(recent(plot.cards, 20), dice.chance(0.15) ? 2 : 1);
    for (const opener of openers) addEffect(opener, 'open', { deck: index + 1 });
    const cards = addDeck(plot, dice, index + 1, size);
    times(taken, () => addEffect(dice.pick(cards), 'take', addCard(plot, 'object').id));
    for (const count of choices) {
      const options = times(count, () => addCard(plot, 'interrogation').id);
      for (const card of dice.draw(cards, dice.chance(0.3) ? 2 : 1)) addChoice(card, options);
    }
  }
  return plot;
}

function addDeck(plot, dice, deck, size) {
  const cards = times(size, (place) => {
    const cost = place > 0 && dice.chance(0.93) ? 1 : 0;
    return addCard(plot, 'clue', { deck, number: `${deck}.${place + 1}`, isTop: place === 0, cost });
  });
  plot.decks.push({ number: deck, cards: cards.map((card) => card.id) });
  return cards;
}
