// The simulated players. Each is given the player view and nothing else, so it cannot cheat.
import type { CardView, PlayerView } from '../runtime/view.js';
import type { PlayerName } from './results.js';

/** Picks one of the items, each as likely as any other. */
export type Pick = <T>(items: readonly T[]) => T | undefined;

/** Gives one of the view's moves. */
export type Player = (view: PlayerView) => string;

/** Each makes a player for one play. */
export const PLAYERS: Record<PlayerName, (pick: Pick) => Player> = {
  random: randomPlayer,
  leads: leadFollower,
};

function cardMoves({ moves }: PlayerView): string[] {
  return moves.filter((move) => move.includes(' '));
}

/** Neither player lets an hour go, or stops, while there is a card to read. */
function moveOn({ moves }: PlayerView): string {
  return moves.includes('wait') ? 'wait' : 'finish';
}

function randomPlayer(pick: Pick): Player {
  return (view) => pick(cardMoves(view)) ?? moveOn(view);
}

/**
 * Reads what is free first. Then it takes the card that became readable last, and among those one
 * that was locked, since a lock says that the card answers something that players have found.
 */
function leadFollower(pick: Pick): Player {
  /** By printed number: the turn at which the card became a lead. */
  const since = new Map<string, number>();
  let turn = 0;
  return (view) => {
    turn++;
    const cards = new Map((view.choice ?? view.faceDown).map((card) => [card.visible.number, card]));
    const options = cardMoves(view).map((move) => ({ move, number: move.split(' ')[1] ?? '' }));
    // A location is a lead when it is laid out. Its next card is no news just because the hour has come.
    const laidOut = view.faceDown.filter(({ visible }) => !visible.lock).map(({ visible }) => visible.number);
    for (const number of [...laidOut, ...options.map((option) => option.number)]) {
      if (!since.has(number)) since.set(number, turn);
    }
    const appeals = options.map(({ number }) => appealOf(cards.get(number), since.get(number) ?? 0, view));
    const most = Math.max(...appeals);
    return pick(options.filter((_, index) => appeals[index] === most))?.move ?? moveOn(view);
  };
}

function appealOf(card: CardView | undefined, since: number, view: PlayerView): number {
  const { cost = 0, kind, lock } = card?.visible ?? {};
  const isFree = !view.choice && cost === 0 && kind !== 'location';
  if (isFree) return Number.POSITIVE_INFINITY;
  return (view.choice ? 0 : since) + (lock ? 0.5 : 0);
}
