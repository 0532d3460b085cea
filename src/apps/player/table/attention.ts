// Where the eye and the keyboard go after a move. On a wide screen the hand is always in sight, and the
// focus can stay on the table. On a phone the hand is above the table, and the page must travel between them.
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { Position } from './position.js';

/** `news` is whatever the last move brought. */
type Place = 'news' | 'hand' | 'table';

export function useAttention({ view, turned, state }: Position, picked: unknown) {
  const hand = useRef<HTMLElement>(null);
  const spread = useRef<HTMLDivElement>(null);
  const [wish, setWish] = useState<{ place: Place }>();
  const leftAt = useRef(0);

  // What the players are asked to do stands at the top of the table.
  const answering = view.questions
    ? Math.floor(view.questions.given.length / view.questions.questions.length)
    : 0;
  const task = JSON.stringify([
    view.choice?.map((card) => card.visible.number),
    view.over,
    answering,
    view.accusation?.outcome,
  ]);
  const hasTask = view.over || view.choice !== null;
  const lastTask = useRef(task);

  useLayoutEffect(() => void hand.current?.scrollTo({ top: 0 }), [state.moves.length, picked]);

  useLayoutEffect(() => {
    if (!wish || !hand.current || !spread.current) return;
    const stacked = hand.current.offsetLeft === spread.current.offsetLeft;
    const forHand = wish.place === 'hand' || (wish.place === 'news' && turned.length > 0);
    const newTask = hasTask && task !== lastTask.current;
    const inSpread = spread.current.contains(document.activeElement);

    if (stacked && forHand) {
      leftAt.current = inSpread ? scrollY - spread.current.offsetTop : 0;
      goTo(hand.current);
    } else if (newTask || wish.place === 'table') {
      goTo(spread.current);
      if (!hasTask && leftAt.current > 0) scrollTo({ top: spread.current.offsetTop + leftAt.current });
    } else if (document.activeElement === document.body) {
      // The button that was pressed is gone.
      spread.current.focus({ preventScroll: true });
    }
  }, [wish]);

  useLayoutEffect(() => {
    if (hasTask) spread.current?.scrollTo({ top: 0 });
    lastTask.current = task;
  }, [task]);

  return { hand, spread, attendTo: (place: Place) => setWish({ place }) };
}

function goTo(region: HTMLElement): void {
  region.focus({ preventScroll: true });
  region.scrollIntoView({ block: 'start' });
}
