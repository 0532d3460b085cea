// The facts that a pack carries from case to case.

import type { Case } from '../../../model/bundle.js';
import { atomsOf } from '../../../model/conditions.js';
import { logicOf, teachersOf, testsOf } from '../../../model/logic/index.js';
import { type Findings, quote } from '../../../parse/findings.js';
import { LIMITS, reportLimit } from '../../../parse/limits.js';
import type { Mapping, Scalar } from '../../../parse/yaml/value.js';
import type { Edition } from '../../edition/edition.js';
import { inLetters } from '../../edition/series.js';
import { placeOfId, readId } from '../../names/declare.js';
import { type Names, referenceIn } from '../../names/names.js';
import { scalarsIn } from '../../schema/fields.js';

export interface Carried {
  id: string;
  typed: Scalar;
  /** The letter by which players know it in every case. */
  mark: string;
  /** Where the pack's frozen.yaml names it. */
  frozenAt: Scalar | undefined;
}

export function readCarry(settings: Mapping, edition: Edition, findings: Findings): Carried[] {
  let last = edition.lastOf('packMark');
  const carried: Carried[] = [];
  for (const typed of scalarsIn(settings, 'carry')) {
    const id = readId(typed, findings);
    if (id === undefined) continue;
    if (carried.some((other) => other.id === id)) {
      findings.report('ignored-key', typed, `${quote(typed.text)} is in this list twice.`, {
        hint: 'Remove one of them.',
      });
    } else if (carried.length < LIMITS.carried.most) {
      const frozen = edition.marks.get(id);
      const mark = inLetters(frozen?.mark.series === 'packMark' ? frozen.mark.place : ++last);
      carried.push({ id, typed, mark, frozenAt: frozen?.typed });
    } else {
      reportLimit(findings, 'carried', typed);
      break;
    }
  }
  return carried;
}

/** They are facts of every case, whether it teaches them or not. */
export function declareCarried(carried: Carried[], names: Names): void {
  for (const { id, typed, frozenAt } of carried) {
    const named = { type: 'fact', id, at: placeOfId(typed), explicit: true } as const;
    names.declare(named);
    names.uses.push({ reference: referenceIn(typed), named, role: 'carry' });
    if (frozenAt) names.uses.push({ reference: referenceIn(frozenAt), named, role: 'frozen' });
  }
}

/** `cases` are all those of the pack, in order. */
export function warnOfIdleCarry(carried: Carried[], cases: Case[], findings: Findings): void {
  for (const { id, typed } of carried) {
    const first = cases.findIndex((kase) => teachersOf(logicOf(kase), id).length > 0);
    if (first >= 0 && cases.slice(first + 1).some((kase) => dependsOn(kase, id))) continue;
    const [message, hint] =
      first < 0
        ? [`No case teaches the carried fact ${quote(id)}.`, 'Put it under "learn" on a card']
        : [
            `No case after ${quote(cases[first]?.id ?? '')} tests the carried fact ${quote(id)}.`,
            'Name it in a condition there',
          ];
    findings.report('ignored-key', typed, message, { hint: `${hint}, or take it out of "carry".` });
  }
}

function dependsOn(kase: Case, fact: string): boolean {
  const logic = logicOf(kase);
  const evidence = [
    ...logic.evidence.map(({ condition }) => condition),
    ...logic.cards.flatMap(({ lookUp }) => lookUp?.evidence ?? []),
  ];
  return [...testsOf(logic), ...evidence]
    .flatMap(atomsOf)
    .some((atom) => 'fact' in atom && atom.fact === fact);
}
