import { diagnostic } from '../../diagnostics/diagnostic.js';
import { setUp } from '../../runtime/investigation.js';
import { supports } from '../../runtime/reveal.js';
import type { Lint } from './lint.js';

export const answeredAtSetup: Lint = ({ model, origins }) => {
  const { answers, accusation } = model.solution;
  const claims = answers.map(({ evidence }, index) => ({
    evidence,
    name: `question ${index + 1}`,
    path: ['questions', index, 'evidence'],
  }));
  if (accusation) claims.push({ ...accusation, name: 'the accusation', path: ['accusation', 'evidence'] });
  const table = setUp(model);
  return claims
    .filter(({ evidence }) => supports(table, evidence))
    .map(({ name, path }) =>
      diagnostic(
        'answered-at-setup',
        origins.case(...path),
        `Players hold the evidence for ${name} before they make a move.`,
        {
          hint: 'Name evidence that has to be found. Persons, and the cards that the start reveals, are given.',
        },
      ),
    );
};
