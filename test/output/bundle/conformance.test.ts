import { expect, test } from 'vitest';
import { HARMLESS } from '../../../scripts/conformance/harmless.mjs';
import { isCaught, mutantsOf, runtimeCode } from '../../../scripts/conformance/mutants.mjs';
import { firstDifference, readSuite } from '../../../scripts/conformance/replay.mjs';
import * as runtime from '../../../src/runtime/index.js';
import { schemaErrors } from '../../apps/cli/schemas.js';

const suite = readSuite();

test('our runtime passes the suite, whose bundles fit the schema', () => {
  expect(firstDifference(runtime, suite)).toBeUndefined();
  expect(suite.flatMap(({ bundle }) => schemaErrors('bundle', bundle))).toEqual([]);
});

test('only the cases whose names say so have needs', () => {
  for (const { name, bundle } of suite) expect(bundle.needs.length > 0, name).toBe(name.startsWith('needs-'));
});

// `npm run mutate` tries them all.
test('the suite catches a sample of faults in the rules', () => {
  const code = runtimeCode();
  const sample = mutantsOf(code).filter(({ about }, index) => index % 25 === 0 && !HARMLESS.includes(about));
  expect(sample.length).toBeGreaterThan(15);
  expect(sample.filter((mutant) => !isCaught(mutant.code(), suite)).map(({ about }) => about)).toEqual([]);
});
