import { diagnostic } from '../../diagnostics/diagnostic.js';
import type { Lint } from './lint.js';

export const noSolution: Lint = ({ model, origins }) => {
  if (model.questions.length > 0 || model.accusation) return [];
  return [
    diagnostic(
      'no-solution',
      origins.case('title'),
      'This case has no solution yet, so only its cards are checked.',
      {
        hint: 'Add "questions" or an "accusation", with the evidence that players need.',
      },
    ),
  ];
};
