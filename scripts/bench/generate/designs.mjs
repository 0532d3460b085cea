// Designs that people often write, and whose difficulty is counting. Each has two sets of sizes: one
// for a case of 55 to 80 cards, and one that is small enough for exhaustive search.
import {
  addClue,
  addFacts,
  addLock,
  atomOf,
  chunks,
  deckCase,
  limitByLocks,
  limitByPrice,
  limitByTemper,
  shareFacts,
  twoOfEachThree,
} from './design-parts.mjs';
import { times } from './dice.mjs';
import { addCard, addEffect, newPlot } from './plot.mjs';

const ASKING = { suspects: 6, items: 8, facts: 15, actions: 20, patience: 3 };
const SMALL_ASKING = { suspects: 2, items: 3, facts: 3, actions: 6, patience: 2 };
const LAYERS = { layers: 5, width: 12, among: 9, need: 3 };
const SMALL_LAYERS = { layers: 3, width: 4, among: 3, need: 2 };
const PURSE = { informants: 24, coins: 6, facts: 12, actions: 4 };
const SMALL_PURSE = { informants: 6, coins: 2, facts: 6, actions: 2 };

export const DESIGNS = {
  'ask-chain': design(askInChains, { ...ASKING, actions: 26 }, { ...SMALL_ASKING, actions: 7 }),
  'ask-patience': design(askWithPatience(limitByLocks), ASKING, SMALL_ASKING),
  'ask-patience-tokens': design(askWithPatience(limitByPrice), ASKING, SMALL_ASKING),
  'ask-temper-tokens': design(askWithPatience(limitByTemper), ASKING, SMALL_ASKING),
  choices: design(eitherOr, { scenes: 24, facts: 18, actions: 16 }, { scenes: 5, facts: 6, actions: 5 }),
  discards: design(
    burnBridges,
    { decks: 5, cards: 14, facts: 18, actions: 20 },
    { decks: 2, cards: 6, facts: 3, actions: 6 },
  ),
  layers: design(inLayers, { ...LAYERS, actions: 18 }, { ...SMALL_LAYERS, actions: 7 }),
  'layers-tight': design(inLayers, { ...LAYERS, actions: 14 }, { ...SMALL_LAYERS, actions: 5 }),
  purse: design(bribes(limitByLocks), PURSE, SMALL_PURSE),
  'purse-tokens': design(bribes(limitByPrice), PURSE, SMALL_PURSE),
  flight: design(
    suspectsWhoLeave,
    { suspects: 6, hours: 12, places: 8, discs: 3 },
    { suspects: 2, hours: 5, places: 2, discs: 1 },
  ),
};

function design(make, full, small) {
  return { make, sizes: { full, small } };
}

/** Ask each suspect about each item. Most answers need an earlier one. */
function askInChains(id, dice, size) {
  const { plot, questions } = suspectsAndItems(id, dice, size);
  for (const card of questions.flat()) {
    const known = plot.facts.findIndex((fact) => fact.id === card.effects.learn?.[0]);
    if (known > size.facts / 4) addLock(card, { fact: plot.facts[dice.between(0, known - 1)].id });
  }
  const later = plot.facts.slice(Math.floor(size.facts / 3));
  return { ...plot, evidence: chunks(later, 2).map((facts) => ({ all: facts.map(atomOf) })) };
}

/** The same, but each suspect answers only so many questions. */
function askWithPatience(limit) {
  return (id, dice, size) => {
    const { plot, questions } = suspectsAndItems(id, dice, size);
    for (const cards of questions) limit(plot, cards, size.patience);
    return { ...plot, evidence: twoOfEachThree(plot) };
  };
}

function suspectsAndItems(id, dice, { suspects, items, facts, actions }) {
  const plot = deckCase(id, { facts, actions });
  const things = times(items, () => addCard(plot, 'object'));
  for (const thing of things) addEffect(addClue(plot, 1), 'take', thing.id);
  const questions = times(suspects, (suspect) => {
    addEffect(addClue(plot, 1), 'open', { deck: suspect + 2 });
    addClue(plot, suspect + 2, { cost: 0 });
    return things.map((thing) => addClue(plot, suspect + 2, { requires: { card: thing.id } }));
  });
  shareFacts(plot, dice, questions.flat());
  return { plot, questions };
}

/** Each scene ends in a choice between two findings, and most scenes need one of two earlier findings. */
function eitherOr(id, dice, { scenes, facts, actions }) {
  const plot = deckCase(id, { facts, actions });
  const options = times(scenes, (place) => {
    const scene = addClue(plot, 1);
    if (place >= scenes / 3) scene.requires = { any: dice.draw(plot.facts, 2).map(atomOf) };
    const pair = times(2, () => addCard(plot, 'event'));
    scene.effects.choose = pair.map((card) => card.id);
    return pair;
  });
  shareFacts(plot, dice, options.flat());
  return { ...plot, evidence: twoOfEachThree(plot) };
}

/** Two cards of each deck lead on, one of them at the price of the whole deck. Others discard two of their neighbours. */
function burnBridges(id, dice, { decks, cards, facts, actions }) {
  const plot = deckCase(id, { facts, actions });
  const teachers = times(decks, (index) => {
    const deck = index + 1;
    if (deck > 1) addClue(plot, deck, { cost: 0 });
    const doors = deck < decks ? [addClue(plot, deck), addClue(plot, deck)] : [];
    for (const door of doors) addEffect(door, 'open', { deck: deck + 1 });
    if (doors.length > 0) addEffect(doors[1], 'discard', { deck });
    const clues = times(cards - doors.length, () => addClue(plot, deck, { cost: dice.chance(0.75) ? 1 : 0 }));
    for (const clue of clues) {
      if (dice.chance(0.35)) clue.requires = { any: dice.draw(plot.facts, 2).map(atomOf) };
      const victims = dice.chance(0.3) ? dice.draw(clues, 2).filter((victim) => victim !== clue) : [];
      for (const victim of victims) addEffect(clue, 'discard', { card: victim.id });
    }
    return clues;
  });
  shareFacts(plot, dice, teachers.flat());
  return { ...plot, evidence: twoOfEachThree(plot) };
}

/** Each clue needs any three of nine in the layer before it. */
function inLayers(id, dice, { layers, width, among, need, actions }) {
  const plot = deckCase(id, { facts: 0, actions });
  const someOf = (cards) => ({
    atLeast: need,
    of: dice.draw(cards, among).map((card) => ({ card: card.id })),
  });
  let layer = times(width, () => addClue(plot, 1));
  for (let count = 1; count < layers; count++) {
    const below = layer;
    layer = times(width, () => addClue(plot, 1, { requires: someOf(below) }));
  }
  return { ...plot, evidence: [someOf(layer)] };
}

/** Informants talk for a coin, and there are few coins. Half of the facts can also be searched for. */
function bribes(limit) {
  return (id, dice, { informants, coins, facts, actions }) => {
    const plot = deckCase(id, { facts, actions });
    const cards = times(informants, () => addClue(plot, 1, { cost: 0 }));
    const tips = cards.map(() => addCard(plot, 'event'));
    for (const [place, card] of cards.entries()) addEffect(card, 'take', tips[place].id);
    limit(plot, cards, coins);
    shareFacts(plot, dice, tips);
    for (const [fact] of chunks(plot.facts, 2)) addEffect(addClue(plot, 1), 'learn', fact.id);
    return { ...plot, evidence: twoOfEachThree(plot) };
  };
}

/** Each suspect is somewhere else every hour, and leaves for good once asked the fourth of their four things. */
function suspectsWhoLeave(id, dice, { suspects, hours, places, discs }) {
  const plot = newPlot(id, {
    hours: times(hours, (hour) => `Watch ${hour + 1}`),
    discs: { start: discs, supply: 12 },
  });
  plot.locations = times(places, (place) => ({ id: `place-${place + 1}` }));
  const knowledge = times(suspects, () => addFacts(plot, 4));
  for (const facts of knowledge) {
    const [gone] = addFacts(plot, 1);
    const visits = times(hours, (from) => {
      const time = { from, to: Math.min(from + 1, hours - 1) };
      const card = addCard(plot, 'location', {
        location: dice.pick(plot.locations).id,
        time,
        requires: { not: atomOf(gone) },
      });
      addEffect(card, 'learn', facts[from % 4].id);
      if (from > 2 && dice.chance(0.25)) addLock(card, atomOf(dice.pick(dice.pick(knowledge).slice(0, 3))));
      if (dice.chance(0.2)) card.effects.gain = { discs: 1 };
      return card;
    });
    for (const [hour, card] of visits.entries()) {
      if (hour % 4 !== 3) continue;
      addEffect(card, 'learn', gone.id);
      for (const later of visits.slice(hour + 1)) addEffect(card, 'discard', { card: later.id });
    }
  }
  plot.locations = plot.locations.filter((place) => plot.cards.some(({ location }) => location === place.id));
  for (const place of plot.locations) addEffect(plot.start, 'open', { location: place.id });
  return { ...plot, evidence: knowledge.map((facts) => ({ atLeast: 2, of: facts.map(atomOf) })) };
}
