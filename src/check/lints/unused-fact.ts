import { atomsOf } from '../../model/conditions.js';
import { logicOf, teachersOf } from '../../model/logic/index.js';
import type { Prover } from '../../prove/prover.js';
import { type Finding, placeOf } from '../finding.js';

export function unusedFact({ kase }: Prover): Finding[] {
  const logic = logicOf(kase);
  const conditions = [
    ...logic.start.branches,
    ...logic.cards.flatMap(({ guard, branches }) => (guard ? [guard, ...branches] : branches)),
    ...logic.evidence.map(({ condition }) => condition),
  ];
  const used = new Set(conditions.flatMap(atomsOf).map((atom) => 'fact' in atom && atom.fact));
  return logic.facts.flatMap((fact): Finding | [] => {
    const [teacher] = teachersOf(logic, fact);
    if (!teacher || used.has(fact)) return [];
    return {
      code: 'unused-fact',
      ...placeOf(teacher, teacher.facts.indexOf(fact)),
      message: `Nothing uses the fact "${fact}".`,
      hint: 'Use it in a "requires", an "if" or some "evidence", or remove it.',
    };
  });
}
