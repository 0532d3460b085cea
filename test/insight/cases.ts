import { tempFolder } from '../support/cli.js';
import { card } from '../support/sources.js';

const settings = (evidence: string) => `format: 1
id: cellar
title: The Cellar
actions: 4
start:
  open: 1
questions:
  - { ask: What lies below?, answer: Wine, evidence: ${evidence} }
`;

/** Par is 2. The bonfire soft-locks the solution, and the attic can never be read. */
export function cellar(evidence = 'wine', more = ''): string {
  return tempFolder({
    'case.yaml': settings(evidence),
    'cards.md': [
      '---\ndeck: 1\n---\n\n',
      card('The hall'),
      card('Find the key', 'cost: 1\nlearn: has-key'),
      card('Unlock the cellar', 'cost: 1\nrequires: has-key\nlearn: wine'),
      card('Light a bonfire', 'cost: 1\ndiscard: find-the-key'),
      card('The attic', 'cost: 5\nlearn: ghost'),
      more,
    ].join(''),
  });
}

/** The mill opens at 9 at the earliest, and its one card is gone after 10. */
export function mill(): string {
  return tempFolder({
    'case.yaml': `format: 1
id: mill
title: The Mill
hours: 8 to 11
start:
  open: inn
locations:
  inn: { title: The Inn, district: Town }
  mill: { title: The Mill, district: Town }
`,
    'cards.md':
      card('Gossip', 'location: inn\ntime: 8 to 11\nopen: mill') +
      card('Flour', 'location: mill\ntime: 8 to 10'),
  });
}
