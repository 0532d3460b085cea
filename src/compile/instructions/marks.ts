import { atomsOf } from '../../model/conditions.js';
import { type Logic, testsOf } from '../../model/logic/index.js';

/**
 * Numbers the facts that a lock or branch tests, from 1. The order is scrambled, so that a number
 * does not tell how early or late its fact comes. It ignores the facts' names, so that it cannot
 * betray them, and so that renaming a fact needs no reprint.
 */
export function assignMarks(logic: Logic, caseId: string): Map<string, number> {
  const atoms = testsOf(logic).flatMap(atomsOf);
  const tested = new Set(atoms.flatMap((atom) => ('fact' in atom ? [atom.fact] : [])));
  const lots = [...tested].map((fact, place) => ({ fact, lot: hash(`${place} ${caseId}`) }));
  return new Map(lots.sort((a, b) => a.lot - b.lot).map(({ fact }, index) => [fact, index + 1]));
}

/** Multiplies and folds after each character, so that texts which differ in one digit land far apart. */
function hash(text: string): number {
  let value = 0x811c9dc5;
  for (let index = 0; index < text.length; index += 1) {
    value = Math.imul(value ^ text.charCodeAt(index), 0x85ebca6b);
    value ^= value >>> 15;
  }
  return value >>> 0;
}
