/** Rounds, but never to 0% or 100% from something else: those read as "never" and "always". */
export function percent(part: number, whole: number): string {
  const rounded = Math.round((100 * part) / whole);
  if (rounded === 0 && part > 0) return '<1%';
  return rounded === 100 && part < whole ? '>99%' : `${rounded}%`;
}

/** How many plays each simulated player makes. */
export const DEFAULT_PLAYS = 1000;
