// What a runtime must know beyond format 1, by the names that stand under a bundle's `needs`.
import type { Case } from './bundle.js';
import { comparisonsOf } from './conditions.js';
import { logicOf, testsOf } from './logic/index.js';
import { textNeeds } from './text.js';

const RULES: Record<string, (kase: Case) => boolean> = {
  tokens: (kase) => kase.tokens !== undefined,
  'hour-conditions': (kase) =>
    testsOf(logicOf(kase))
      .flatMap(comparisonsOf)
      .some((one) => 'hour' in one),
  'ends-when': (kase) => kase.endsWhen !== undefined,
  'look-ups': (kase) => kase.cards.some((card) => card.code ?? card.combine ?? card.otherwise),
  carry: (kase) => logicOf(kase).carry.length > 0,
  penalty: (kase) => kase.penalty !== undefined,
};

export const KNOWN_NEEDS: readonly string[] = [...Object.keys(RULES), 'tables', 'strikethrough'];

const needsByCase = new WeakMap<Case, string[]>();

export function needsOf(cases: Case[]): string[] {
  const needs = cases.flatMap((kase) => {
    const own = needsByCase.get(kase) ?? [
      ...Object.keys(RULES).filter((need) => RULES[need]?.(kase)),
      ...textNeeds(kase),
    ];
    needsByCase.set(kase, own);
    return own;
  });
  return KNOWN_NEEDS.filter((need) => needs.includes(need));
}
