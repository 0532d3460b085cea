import type { Case } from '../../model/bundle.js';
import { atomsOf } from '../../model/conditions.js';
import { hash } from '../../model/hash.js';
import { logicOf, testsOf } from '../../model/logic/index.js';

/**
 * Numbers the facts that a lock or branch tests, from 1. The order is scrambled, so that a number
 * does not tell how early or late its fact comes. It ignores the facts' names, so that it cannot
 * betray them, and so that renaming a fact needs no reprint. A frozen edition's marks are set already,
 * and the others follow the `highest` that it has used.
 */
export function assignMarks(kase: Case, highest = 0): void {
  const facts = new Map(kase.facts.map((fact) => [fact.id, fact]));
  const atoms = testsOf(logicOf(kase)).flatMap(atomsOf);
  const tested = new Set(atoms.flatMap((atom) => ('fact' in atom && facts.get(atom.fact)) || []));
  const unmarked = [...tested].filter((fact) => fact.mark === undefined && fact.packMark === undefined);
  const lots = unmarked.map((fact, place) => ({ fact, lot: hash(`${place} ${kase.id}`) }));
  for (const [index, { fact }] of lots.sort((a, b) => a.lot - b.lot).entries())
    fact.mark = highest + index + 1;
}
