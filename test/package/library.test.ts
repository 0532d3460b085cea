import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import * as library from '../../src/index.js';
import { fetePack, honeyCase, MISSPELT, picture, TOO_DEAR, within } from '../apps/cli/samples.js';
import { tempFolder } from '../support/cli.js';

const { analyze, build, check, formatDiagnostics, UsageProblem } = library;

test('exports only what it promises', () => {
  expect(Object.keys(library).sort()).toEqual([
    'UsageProblem',
    'analyze',
    'build',
    'check',
    'formatDiagnostics',
  ]);
});

test('a folder and its files in memory give the same bundle', () => {
  const checked = check(fetePack());
  expect(checked).toMatchObject({
    ok: true,
    summaries: [
      { id: 'honey', par: 2 },
      { id: 'bell', par: 1 },
    ],
  });
  expect(check(tempFolder(fetePack())).bundle).toEqual(checked.bundle);
  expect(Object.values(checked.assets).map((bytes) => new TextDecoder().decode(bytes))).toEqual([
    picture('gold'),
  ]);
});

test('results are plain data', () => {
  const { assets: _, ...result } = analyze(honeyCase({ cards: TOO_DEAR }));
  expect(JSON.parse(JSON.stringify(result))).toEqual(result);
  expect(result.cases[0].cards.find(({ id }) => id === 'drain-the-pond').reachable).toBe(false);
});

test('errors in the sources leave no bundle, and errors of logic do', () => {
  const misspelt = check(honeyCase({ cards: MISSPELT }));
  expect(misspelt).toMatchObject({ ok: false, bundle: null });
  expect(formatDiagnostics(misspelt)).toContain('| take: spoom');
  expect(check(honeyCase({ cards: TOO_DEAR }))).toMatchObject({ ok: false, bundle: { id: 'honey' } });
});

test('build writes nothing unless the check passes', async () => {
  const out = join(tempFolder(), 'out');
  const warned = honeyCase({ keys: { questions: undefined } });
  expect((await build(warned, out, { strict: true })).ok).toBe(false);
  expect(existsSync(out)).toBe(false);
});

test('wrong use throws a UsageProblem', () => {
  const two = tempFolder({ ...within('a', honeyCase()), ...within('b', honeyCase()) });
  for (const input of [join(two, 'nowhere'), two, undefined, { 'case.yaml': 1 }, new Map()]) {
    expect(() => check(input)).toThrow(UsageProblem);
  }
  expect(() => check(honeyCase(), { limit: 0 })).toThrow(UsageProblem);
});
