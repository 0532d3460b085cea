// The facts that a pack carries from case to case.
import { type Findings, quote } from '../../parse/findings.js';
import type { Mapping, Scalar } from '../../parse/yaml/value.js';
import { placeOfId, readId } from '../names/declare.js';
import { type Names, referenceIn } from '../names/names.js';
import { scalarsIn } from '../schema/fields.js';

export interface Carried {
  id: string;
  typed: Scalar;
  /** The letter by which players know it in every case. */
  mark: string;
}

/** Every set of them is proved apart, so each one more doubles the work. */
const MOST_CARRIED = 8;

export function readCarry(settings: Mapping, findings: Findings): Carried[] {
  const carried: Carried[] = [];
  for (const typed of scalarsIn(settings, 'carry')) {
    const id = readId(typed, findings);
    if (id === undefined) continue;
    if (carried.some((other) => other.id === id)) {
      findings.report('ignored-key', typed, `${quote(typed.text)} is in this list twice.`, {
        hint: 'Remove one of them.',
      });
    } else if (carried.length < MOST_CARRIED) {
      carried.push({ id, typed, mark: String.fromCharCode(65 + carried.length) });
    } else {
      findings.report(
        'over-limit',
        typed,
        `This is over the limit of ${MOST_CARRIED} carried facts in one pack.`,
        {
          hint: 'Carry only what a later case tests.',
        },
      );
      break;
    }
  }
  return carried;
}

/** They are facts of every case, whether it teaches them or not. */
export function declareCarried(carried: Carried[], names: Names): void {
  for (const { id, typed } of carried) {
    const named = { type: 'fact', id, at: placeOfId(typed), explicit: true } as const;
    names.declare(named);
    names.uses.push({ reference: referenceIn(typed), named, role: 'carry' });
  }
}
