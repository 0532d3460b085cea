// Tells why a goal costs what it does, where counting alone shows it.
import type { Case } from '../../model/bundle.js';
import { byNumber } from '../../model/cards.js';
import type { Goal, Prover } from '../../prove/prover.js';
import { countOf, listCards, listOf } from '../phrases.js';

const MOST_RUNS = 4;

/**
 * Such as "5 groups of cards need 3 actions each (1.2 to 1.13; …)". Undefined unless the groups add up to
 * `actions`, or if each is a single card, which the cheapest route shows as well.
 */
export function countingArgument(prover: Prover, goal: Goal, actions: number): string | undefined {
  const { kase } = prover;
  const { total, parts = [] } = prover.lowerBound(goal) ?? {};
  const groups = parts.filter(({ cards }) => cards.length > 1);
  if (total !== actions || groups.length === 0) return undefined;
  const claims = [...new Set(groups.map(({ need }) => need))].map((need) => {
    const alike = groups.filter((group) => group.need === need).map(({ cards }) => inRuns(kase, cards));
    if (alike.length === 1) return `${countOf(need, 'action')} must go to cards among ${alike[0]}`;
    return `${alike.length} groups of cards need ${countOf(need, 'action')} each (${alike.join('; ')})`;
  });
  const singles = parts.filter(({ cards }) => cards.length === 1);
  const fixed = singles.reduce((sum, { need }) => sum + need, 0);
  const cards = singles.flatMap((single) => single.cards);
  return [...claims, ...(fixed > 0 ? [`${fixed} must go to ${listCards(kase, cards)}`] : [])].join(', and ');
}

/** Their numbers, with neighbours as one run: `1.2 to 1.13 and 2.4`. */
function inRuns(kase: Case, ids: string[]): string {
  const runs: string[][] = [[]];
  for (const { id, number } of kase.cards.toSorted(byNumber)) {
    if (ids.includes(id)) runs.at(-1)?.push(number);
    else runs.push([]);
  }
  const written = runs.flatMap((run) => (run.length > 2 ? `${run[0]} to ${run.at(-1)}` : run));
  return listOf(written, 'and', MOST_RUNS);
}
