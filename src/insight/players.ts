// The simulated players. Each is given the player view and nothing else, so it cannot cheat.
import { uniformInt } from 'pure-rand/distribution/uniformInt';
import { mersenne } from 'pure-rand/generator/mersenne';
import { inlinesIn } from '../model/text.js';
import type { VisibleSide } from '../runtime/faces.js';
import type { CardView, PlayerView } from '../runtime/view.js';
import type { PlayerName } from './results.js';

/** Picks one of the items by chance, in proportion to their weights, which are whole numbers. */
export type Pick = <T>(items: readonly T[], weightOf?: (item: T) => number) => T | undefined;

export function seededPick(seed: number): Pick {
  const generator = mersenne(seed);
  return (items, weightOf = () => 1) => {
    if (items.length < 2) return items[0];
    const weights = items.map(weightOf);
    let lot = uniformInt(
      generator,
      1,
      weights.reduce((sum, weight) => sum + weight),
    );
    return items.find((_, index) => {
      lot -= weights[index] ?? 0;
      return lot <= 0;
    });
  };
}

/** Gives one of the view's moves. */
export type Player = (view: PlayerView) => string;

/** Each makes a player for one play. */
export const PLAYERS: Record<PlayerName, (pick: Pick) => Player> = {
  random: randomPlayer,
  leads: leadFollower,
};

/** Neither player lets an hour go, or stops, while there is a card to read. */
function moveOn({ moves }: PlayerView): string {
  return moves.includes('wait') ? 'wait' : 'finish';
}

function randomPlayer(pick: Pick): Player {
  return (view) => pick(view.moves.filter((move) => move.includes(' '))) ?? moveOn(view);
}

/** How many times likelier a card is to be read, for each way in which it is a lead. */
const APPEAL = { unlocked: 8, new: 3, mentioned: 3, unexplored: 3 };

/**
 * Reads what is free first, and otherwise leans towards leads. It only leans, because a player who
 * always took the best lead would make the same play every time.
 */
function leadFollower(pick: Pick): Player {
  /** What had been laid out when it last paid for a card. */
  let known = new Set<string>();
  const explored = new Set<string>();
  const mentioned = new Set<string>();
  const appealOf = (card: VisibleSide): number =>
    (card.lock ? APPEAL.unlocked : 1) *
    (known.has(card.number) ? 1 : APPEAL.new) *
    (mentioned.has(card.number) || mentioned.has(stackOf(card)) ? APPEAL.mentioned : 1) *
    (explored.has(stackOf(card)) ? 1 : APPEAL.unexplored);

  return (view) => {
    for (const name of view.justRead.flatMap(mentionsIn)) mentioned.add(name);
    const verb = view.choice ? 'choose' : 'read';
    const cards = (view.choice ?? view.faceDown).map(({ visible }) => visible);
    const open = cards.filter(({ number }) => view.moves.includes(`${verb} ${number}`));
    const free = view.choice
      ? undefined
      : pick(open.filter(({ cost, kind }) => cost === 0 && kind !== 'location'));
    const card = free ?? pick(open, appealOf);
    if (card && !free && !view.choice) {
      known = new Set(cards.map(({ number }) => number));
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
