// The studio's own words, explained where they appear.
import { useId } from 'preact/hooks';

export const MEANINGS = {
  par: 'Par is the fewest actions and visits with which players can get there, if they make no wrong move.',
  'par route': 'The par route is a way to the solution with the fewest actions and visits.',
  'soft-lock':
    'A soft-lock is a move after which the game goes on, but something that players need can never be had again, however many actions are left.',
  proved:
    'Proved means that every way of playing has been accounted for, and not just a sample: the verdicts hold for any group.',
  reachable: 'A card is reachable if there is at least one way of playing in which it is read.',
  undecided: 'Undecided means that the search reached its limit before it could tell. It may be either.',
};

/** A word that says what it means when it is pointed at, tapped or pressed. */
export function Term({ of, children }: { of: keyof typeof MEANINGS; children: string }) {
  const id = useId();
  return (
    <>
      <button type="button" class="term" popovertarget={id} title={MEANINGS[of]}>
        {children}
      </button>
      <span class="meaning" id={id} popover="auto">
        {MEANINGS[of]}
      </span>
    </>
  );
}
