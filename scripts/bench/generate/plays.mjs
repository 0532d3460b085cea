// Plays a plot on the built runtime, so that every card is known to be reachable and the case solvable.
import { legalMoves, replay, startGame, step } from '../../../dist/runtime.js';

/** How many plays in a row may find nothing new before a card is made easier to reach. */
const PATIENCE = 25;

/** Reads for as long as it can, and prefers the cards that `isWanted` picks. */
export function playThrough(plot, dice, isWanted = () => false) {
  let state = startGame(plot);
  while (!state.over) {
    const moves = legalMoves(plot, state);
    const cardMoves = moves.filter((move) => move.includes(' '));
    const wanted = cardMoves.filter((move) => isWanted(move.split(' ')[1]));
    const move = dice.pick(wanted) ?? dice.pick(cardMoves) ?? moves[0];
    state = step(plot, state, move).state;
  }
  return state;
}

/** Loosens the plot until each card has been read in some play. */
export function makeAllReachable(changing, dice) {
  let plays = [];
  for (;;) {
    // The runtime lowers each case once, so it needs a new one after every change.
    const plot = { ...changing };
    const read = new Set(plays.flatMap((moves) => replay(plot, moves).state.read));
    plays = [...plays, ...explore(plot, dice, read)];
    const unread = plot.cards.filter((card) => !read.has(card.id));
    if (unread.length === 0) return;
    for (const card of unread.filter((one) => bringersOf(plot, one).every(({ id }) => read.has(id)))) {
      loosen(plot, card);
    }
  }
}

/** Adds to `read`, and gives the plays that did. */
function explore(plot, dice, read) {
  const plays = [];
  const causes = new Map();
  let wanted = leadingTo(plot, read, causes);
  for (let idle = 0; idle < PATIENCE && read.size < plot.cards.length; idle++) {
    const state = playThrough(plot, dice, (id) => wanted.has(id) && dice.chance(0.9));
    if (state.read.every((id) => read.has(id))) continue;
    for (const id of state.read) read.add(id);
    plays.push(state.moves);
    wanted = leadingTo(plot, read, causes);
    idle = -1;
  }
  return plays;
}

/** The unread cards, and the cards that bring them into play or unlock them. `causes` is a cache. */
function leadingTo(plot, read, causes) {
  const cards = new Set(plot.cards.filter((card) => !read.has(card.id)));
  for (const card of cards) {
    if (!causes.has(card)) causes.set(card, [...bringersOf(plot, card), ...keysTo(plot, card)]);
    for (const cause of causes.get(card)) cards.add(cause);
  }
  return new Set([...cards].map((card) => card.id));
}

function keysTo(plot, card) {
  const names = namesIn(card.requires);
  return plot.cards.filter(({ id, effects }) =>
    names.some((name) => name === id || effects.learn?.includes(name)),
  );
}

function namesIn(condition) {
  if (!condition || condition.not) return [];
  const parts = condition.all ?? condition.any ?? condition.of;
  return parts ? parts.flatMap(namesIn) : [condition.fact ?? condition.card];
}

/** Only earlier cards bring a card into play, so the first unread card never waits for another. */
function bringersOf(plot, card) {
  const holdsIt = ({ deck, location }) => (deck ? deck === card.deck : location === card.location);
  const brings = ({ open = [], take = [], choose = [] }) =>
    open.some(holdsIt) || take.includes(card.id) || choose.includes(card.id);
  return plot.cards.filter(
    (one) => brings(one.effects) || one.branches.some(({ effects }) => brings(effects)),
  );
}

/** One step: drops its lock, or else the discards of it, or else hands it to the players. */
function loosen(plot, card) {
  const discarders = plot.cards.filter(({ effects }) => effects.discard?.[0].card === card.id);
  if (card.requires) delete card.requires;
  else if (discarders.length > 0) for (const { effects } of discarders) delete effects.discard;
  else plot.start.effects.take = [...(plot.start.effects.take ?? []), card.id];
}
