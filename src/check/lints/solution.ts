import { logicOf } from '../../model/logic/index.js';
import { setUp } from '../../runtime/investigation.js';
import { supports } from '../../runtime/reveal.js';
import type { Finding } from '../finding.js';
import { nameOfEvidence } from '../phrases.js';
import type { Provers } from '../provers.js';
import { pathOfEvidence } from '../verdicts/solvability.js';

export function noSolution({ kase }: Provers): Finding[] {
  if (logicOf(kase).evidence.length > 0) return [];
  return [
    {
      code: 'no-solution',
      path: ['title'],
      message: 'This case has no solution yet, so only its cards are checked.',
      hint: 'Add "questions" or an "accusation", with the evidence that players need.',
    },
  ];
}

export function answeredAtSetup({ kase, all }: Provers): Finding[] {
  // Evidence that only some inheritances bring is what a carried fact is for.
  const tables = all.map(({ carried }) => setUp(kase, { carried: [...carried] }));
  return logicOf(kase).evidence.flatMap(({ condition }, index): Finding | [] => {
    if (!tables.every((table) => supports(table, condition))) return [];
    return {
      code: 'answered-at-setup',
      path: pathOfEvidence(kase, index),
      message: `Players hold the evidence for ${nameOfEvidence(kase, index)} before they make a move.`,
      hint: 'Name evidence that has to be found. Persons, and the cards that the start reveals, are given.',
    };
  });
}
