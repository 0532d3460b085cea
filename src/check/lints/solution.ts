import { logicOf } from '../../model/logic/index.js';
import type { Prover } from '../../prove/prover.js';
import { setUp } from '../../runtime/investigation.js';
import { supports } from '../../runtime/reveal.js';
import type { Finding } from '../finding.js';
import { pathOfEvidence } from '../verdicts/solvability.js';

export function noSolution({ kase }: Prover): Finding[] {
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

export function answeredAtSetup({ kase }: Prover): Finding[] {
  const table = setUp(kase);
  return logicOf(kase).evidence.flatMap(({ condition }, index): Finding | [] => {
    if (!supports(table, condition)) return [];
    const name = index < kase.questions.length ? `question ${index + 1}` : 'the accusation';
    return {
      code: 'answered-at-setup',
      path: pathOfEvidence(kase, index),
      message: `Players hold the evidence for ${name} before they make a move.`,
      hint: 'Name evidence that has to be found. Persons, and the cards that the start reveals, are given.',
    };
  });
}
