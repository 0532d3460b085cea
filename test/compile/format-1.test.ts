// Designers keep their sources. If this fails, mend the compiler; never edit the fixture.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { check } from '../../src/index.js';
import { FORMAT_1 } from '../support/compiling.js';

/** What Casewright words by itself may be worded better later. */
function withoutGeneratedWords(key, value) {
  if (key === 'instructions' || key === 'lock') return undefined;
  return value?.kind === 'stop' && /^stop-[ab]$/.test(value.id)
    ? { id: value.id, number: value.number }
    : value;
}

test('sources from the first release of format 1 still pass, and mean what they meant', () => {
  const { ok, bundle } = check(join(FORMAT_1, 'sources'));
  expect(ok).toBe(true);
  const stored = readFileSync(join(FORMAT_1, 'bundle/bundle.json'), 'utf8');
  expect(bundle).toMatchObject(JSON.parse(stored, withoutGeneratedWords));
});
