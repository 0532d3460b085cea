// Tells why a goal costs what it does, where counting alone shows it.
import type { Goal, Prover } from '../../prove/prover.js';
import { countOf, listOf, nameOf } from '../phrases.js';

const MOST_NAMED = 3;

/**
 * Such as "5 groups of cards need 3 actions each (…)". Undefined unless the groups add up to `actions`,
 * or if each is a single card, which the cheapest route shows as well.
 */
export function countingArgument(prover: Prover, goal: Goal, actions: number): string | undefined {
  const { kase } = prover;
  const { total, parts = [] } = prover.lowerBound(goal) ?? {};
  if (total !== actions || parts.every(({ cards }) => cards.length === 1)) return undefined;
  const named = (cards: string[], joiner: string) =>
    listOf(
      cards.map((id) => nameOf(kase, { id })),
      joiner,
      MOST_NAMED,
    );
  const singles = parts.filter(({ cards }) => cards.length === 1);
  const groups = parts.filter(({ cards }) => cards.length > 1);
  const claims = [...new Set(groups.map(({ need }) => need))].map((need) => {
    const alike = groups.filter((group) => group.need === need).map(({ cards }) => named(cards, 'and'));
    if (alike.length === 1) return `${countOf(need, 'action')} must go to cards among ${alike[0]}`;
    return `${alike.length} groups of cards need ${countOf(need, 'action')} each [${alike.join('; ')}]`;
  });
  const fixed = singles.reduce((sum, { need }) => sum + need, 0);
  const rest =
    fixed > 0
      ? [
          `${fixed} must go to ${named(
            singles.flatMap(({ cards }) => cards),
            'and',
          )}`,
        ]
      : [];
  return [...claims, ...rest].join(', and ');
}
