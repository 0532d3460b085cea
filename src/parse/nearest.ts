import { distance } from 'fastest-levenshtein';
import { type Advice, quote } from './findings.js';

const LONGEST_WORD = 200;

/** The candidate that `word` is most likely a slip for, if any is close. */
export function nearest(word: string, candidates: Iterable<string>): string | undefined {
  if (word.length > LONGEST_WORD) return undefined;
  const typed = word.toLowerCase();
  let best: string | undefined;
  let least = Math.max(1, Math.floor(typed.length / 3)) + 1;
  for (const candidate of candidates) {
    if (Math.abs(candidate.length - typed.length) >= least) continue;
    const slips = slipsBetween(typed, candidate.toLowerCase());
    if (slips < least) [best, least] = [candidate, slips];
  }
  return best;
}

/** Two swapped letters are one slip of the fingers, though two edits. */
function slipsBetween(typed: string, meant: string): number {
  const edits = distance(typed, meant);
  const sorted = (word: string) => [...word].sort().join('');
  return edits === 2 && sorted(typed) === sorted(meant) ? 1 : edits;
}

export function didYouMean(match: string | undefined, otherwise: string): Advice {
  return match === undefined
    ? { hint: otherwise }
    : { hint: `Did you mean ${quote(match)}?`, fix: { text: match } };
}
