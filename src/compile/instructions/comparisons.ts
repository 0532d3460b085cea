// Comparisons in the players' words.
import type { Case, Comparison, Condition, Inline, Sign } from '../../model/bundle.js';
import { shownHours } from '../../model/cards.js';
import { sayTokens, titleOfToken } from '../../model/tokens.js';
import { sayInline, type WordKey } from '../../model/words.js';

type OfTokens = Extract<Comparison, { token: string }>;

const OPPOSITES = { '<': '>=', '<=': '>', '>=': '<', '>': '<=' } as const;
const HOUR_WORDS: Record<Sign, WordKey> = {
  '<': 'hourBefore',
  '<=': 'hourUntil',
  '=': 'hourIs',
  '>=': 'hourFrom',
  '>': 'hourAfter',
};

/** Only `=` has no sign for its opposite, and keeps a `not`. */
export function oppositeOf(comparison: Comparison): Condition {
  if (comparison.sign !== '=') return { ...comparison, sign: OPPOSITES[comparison.sign] };
  return 'token' in comparison && comparison.value === 0 ? { ...comparison, sign: '>' } : { not: comparison };
}

/** Whether it names something to have, as a mark does, and not a limit to keep. */
export function isLowerBound(comparison: Comparison): boolean {
  return 'token' in comparison && comparison.sign.startsWith('>');
}

/** "at least 2 Coin tokens". People count with the number itself, so `> 1` is worded as `>= 2`. */
export function tokensHeld(kase: Case, { token, sign, value }: OfTokens): Inline[] {
  const title = titleOfToken(kase, token);
  const count = value + (sign === '>' ? 1 : 0) - (sign === '<' ? 1 : 0);
  const isLower = sign.startsWith('>');
  if (count === 0 && !isLower) return sayInline(kase, 'noTokens', { token: title });
  const key = isLower ? 'tokensAtLeast' : sign === '=' ? 'tokensExactly' : 'tokensAtMost';
  return sayInline(kase, key, { tokens: sayTokens(kase, title, count) });
}

export function comparisonClause(kase: Case, comparison: Comparison, isNegated: boolean): Inline[] {
  if ('token' in comparison) {
    return sayInline(kase, isNegated ? 'haveNot' : 'have', { things: tokensHeld(kase, comparison) });
  }
  const hour = shownHours(kase)[comparison.hour] ?? '';
  return sayInline(kase, isNegated ? 'hourIsNot' : HOUR_WORDS[comparison.sign], { hour });
}
