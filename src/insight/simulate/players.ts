// The simulated players. Each is given the player view and the look-ups that it could work out, so it cannot cheat.
import type { Dice } from '../../labyrinth/design/dice.js';
import { inlinesIn } from '../../model/text.js';
import type { VisibleSide } from '../../runtime/faces.js';
import type { CardView, PlayerView } from '../../runtime/view.js';
import type { PlayerName } from '../results.js';

/** Gives one of the view's moves, or reads one of the look-ups. */
export type Player = (view: PlayerView, lookUps: VisibleSide[]) => string;

/** Each makes a player for one play. */
export const PLAYERS: Record<PlayerName, (dice: Dice) => Player> = {
  random: randomPlayer,
  leads: leadFollower,
};

/** Neither player lets an hour go, or stops, while there is a card to read. */
function moveOn({ moves }: PlayerView): string {
  return moves.includes('wait') ? 'wait' : 'finish';
}

function randomPlayer(dice: Dice): Player {
  return (view, lookUps) => {
    const moves = [
      ...view.moves.filter((move) => move.includes(' ')),
      ...lookUps.map(({ number }) => `read ${number}`),
    ];
    return dice.pick(moves) ?? moveOn(view);
  };
}

/** How many times likelier a card is to be read, for each way in which it is a lead. */
const APPEAL = { unlocked: 8, new: 3, mentioned: 3, unexplored: 3 };

/**
 * Reads what is free first, and otherwise leans towards leads. It only leans, because a player who
 * always took the best lead would make the same play every time.
 */
function leadFollower(dice: Dice): Player {
  /** What had been laid out when it last paid for a card. */
  let known = new Set<string>();
  const explored = new Set<string>();
  const mentioned = new Set<string>();
  const appealOf = (card: VisibleSide): number =>
    (card.lock ? APPEAL.unlocked : 1) *
    (known.has(card.number) ? 1 : APPEAL.new) *
    (mentioned.has(card.number) || mentioned.has(stackOf(card)) ? APPEAL.mentioned : 1) *
    (explored.has(stackOf(card)) ? 1 : APPEAL.unexplored);

  return (view, lookUps) => {
    for (const name of view.justRead.flatMap(mentionsIn)) mentioned.add(name);
    const verb = view.choice ? 'choose' : 'read';
    const cards = (view.choice ?? view.faceDown).map(({ visible }) => visible);
    const open = [...cards.filter(({ number }) => view.moves.includes(`${verb} ${number}`)), ...lookUps];
    const free = view.choice
      ? undefined
      : dice.pick(open.filter(({ cost, price, kind }) => cost === 0 && !price && kind !== 'location'));
    const card = free ?? dice.pick(open, appealOf);
    if (card && !free && !view.choice) {
      known = new Set([...cards, ...lookUps].map(({ number }) => number));
      explored.add(stackOf(card));
    }
    return card ? `${verb} ${card.number}` : moveOn(view);
  };
}

/** Its location's title or its deck's number. Any other card stands alone. */
function stackOf({ location, number }: VisibleSide): string {
  return location ?? number.split('.')[0] ?? number;
}

function mentionsIn({ hidden }: CardView): string[] {
  return inlinesIn(hidden?.text ?? []).flatMap((inline) =>
    typeof inline !== 'string' && inline.type === 'mention' ? [inline.number ?? inline.text] : [],
  );
}
