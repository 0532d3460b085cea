// Where the eye and the keyboard go after a move. A wide table shows the hand beside the spread. A narrow
// one shows only one of them, so a move that turns a card brings up the hand, and a button leads back.
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { Position } from './position.js';

export type Pane = 'hand' | 'spread';

interface Wish {
  pane: Pane;
  /** The printed number of a card that was picked up. */
  picked?: string;
  /** The key of the position for which it holds. */
  key: string;
}

export function useAttention({ key, fresh, missed, turned }: Position) {
  const hand = useRef<HTMLElement>(null);
  const spread = useRef<HTMLElement>(null);
  const [lastWish, attend] = useState<Wish>();
  const wish = lastWish?.key === key ? lastWish : undefined;
  const pane = wish?.pane ?? (fresh || missed || turned.length > 0 ? 'hand' : 'spread');
  const isTouched = useRef(false);

  useLayoutEffect(() => void hand.current?.scrollTo({ top: 0 }), [key, wish?.picked]);
  useLayoutEffect(() => void (spread.current && showWhatIsNext(spread.current)), [key]);

  useLayoutEffect(() => {
    const active = document.activeElement;
    const isLost = !active || active === document.body || !isShown(active);
    const shown = [spread.current, hand.current].find((region) => region && isShown(region));
    if (isLost && isTouched.current) shown?.focus({ preventScroll: true });
    isTouched.current = true;
  }, [key, pane]);

  return { hand, spread, pane, picked: wish?.picked, attend };
}

function isShown(element: Element): boolean {
  const { visibility, display } = getComputedStyle(element);
  return visibility !== 'hidden' && display !== 'none';
}

/** What is asked of the players, else a new card, else any card that they can read. */
const NEXT = ['.unmarked', '.task', '.slot.open.new', '.slot.open'];

function showWhatIsNext(spread: HTMLElement): void {
  const places = NEXT.map((selector) => [...spread.querySelectorAll(selector)]).find((all) => all.length > 0);
  const frame = spread.getBoundingClientRect();
  const distances = (places ?? []).map((place) => place.getBoundingClientRect().top - frame.top);
  const [first] = distances;
  if (first === undefined || distances.some((top) => top >= 0 && top < frame.height * 0.7)) return;
  spread.scrollBy({ top: first - frame.height / 5 });
}
