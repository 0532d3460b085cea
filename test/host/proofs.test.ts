import { expect, test } from 'vitest';
import { analyze } from '../../src/index.js';
import { casewright, ROOT, readTree } from '../support/cli.js';

// The command shares a pack's cases among threads once the work is long; the library proves them in turn.
test('a pack gets the same verdicts and plays on several threads as on one', () => {
  const threaded = casewright(['analyze', 'cases/low-water', '--format', 'json']).json;
  const alone = analyze(readTree(`${ROOT}/cases/low-water`));
  expect(threaded.cases).toHaveLength(4);
  expect(threaded.cases).toEqual(alone.cases);
});
