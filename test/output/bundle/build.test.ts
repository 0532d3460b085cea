import { existsSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import {
  bellCase,
  fetePack,
  honeyCase,
  MISSPELT,
  picture,
  TOO_DEAR,
  within,
} from '../../apps/cli/samples.js';
import { schemaErrors } from '../../apps/cli/schemas.js';
import { casewright, readTree, tempFolder, writeTree } from '../../support/cli.js';

const build = (cwd, ...args) => casewright(['build', ...args], { cwd });
const assetsIn = (tree) => Object.keys(tree).filter((path) => path.startsWith('assets/'));

test('writes dist/<id>, with the same bytes from any folder, time zone and language', () => {
  const here = tempFolder(within('a', fetePack()));
  const { json } = build(here, 'a', '--format', 'json');
  expect(schemaErrors('output#/$defs/built', json)).toEqual([]);
  expect(json.bundles).toMatchObject([{ id: 'fete', folder: 'dist/fete', cases: ['honey', 'bell'] }]);
  expect(json.bundles[0].files.join(' ')).toMatch(
    /^assets\/\w+\.svg bundle.json index.d.ts index.js package.json pictures.d.ts pictures.js traces.json$/,
  );

  const there = tempFolder(within('deep/down', Object.fromEntries(Object.entries(fetePack()).reverse())));
  const env = { TZ: 'Asia/Tokyo', LC_ALL: 'tr_TR.UTF-8' };
  casewright(['build', '--out', join(there, 'out')], { cwd: join(there, 'deep/down'), env });
  expect(readTree(join(there, 'out'))).toEqual(readTree(join(here, 'dist/fete')));
});

test('ships one case of a pack alone, without the pictures of the others', () => {
  const cwd = tempFolder(fetePack());
  expect(build(cwd, 'second').stdout).toMatch(/Built bell in dist\/bell: 1 case, 7 files.\n$/);
  const bundle = JSON.parse(readTree(join(cwd, 'dist/bell'))['bundle.json']);
  expect(bundle).toMatchObject({ id: 'bell', cases: [{ id: 'bell', place: 2 }] });
  expect(schemaErrors('bundle', bundle)).toEqual([]);
});

describe('a folder of several', () => {
  test('gives each a folder of its own', () => {
    const cwd = tempFolder({ ...within('all/a', honeyCase()), ...within('all/b', bellCase()) });
    expect(build(cwd, 'all', '--out', 'out').status).toBe(0);
    expect(readdirSync(join(cwd, 'out')).sort()).toEqual(['bell', 'honey']);
  });

  test.each([
    ['share an id', honeyCase(), 2],
    ['do not all pass', bellCase({ keys: { hours: 'never' } }), 1],
  ])('builds none if they %s', (_, other, status) => {
    const cwd = tempFolder({ ...within('a', honeyCase()), ...within('b', other) });
    expect(build(cwd).status).toBe(status);
    expect(existsSync(join(cwd, 'dist'))).toBe(false);
  });
});

describe('an earlier output', () => {
  const cwd = tempFolder(honeyCase());
  const out = join(cwd, 'dist/honey');
  build(cwd);
  writeTree(out, { 'notes.txt': 'mine' });
  const good = readTree(out);

  test.each([MISSPELT, TOO_DEAR])('survives a case with errors', (cards) => {
    writeTree(cwd, honeyCase({ cards }));
    expect(build(cwd)).toMatchObject({ status: 1, stdout: expect.stringContaining('Nothing was built.') });
    expect(readTree(out)).toEqual(good);
  });

  test('does not disturb the next compile, although it lies in the case', () => {
    writeTree(cwd, honeyCase());
    expect(build(cwd, '--strict').status).toBe(0);
    expect(readTree(out)).toEqual(good);
  });

  test('survives a kill while its files are being replaced', () => {
    const killer = `
      const fs = require('node:fs');
      const { renameSync } = fs;
      fs.renameSync = (from, to) => {
        renameSync(from, to);
        if (to.endsWith('bundle.json')) process.kill(process.pid, 'SIGKILL');
      };
      require('node:module').syncBuiltinESMExports();`;
    const env = { NODE_OPTIONS: `--require ${tempFolder({ 'kill.cjs': killer })}/kill.cjs` };
    writeTree(cwd, honeyCase({ colour: 'red' }));
    expect(casewright(['build'], { cwd, env }).status).toBe(null);
    expect(readTree(out)).toMatchObject({ ...good, '.casewright-build.json': expect.any(String) });
  });

  test("loses its stale pictures and keeps the user's files", () => {
    writeTree(cwd, honeyCase({ colour: 'blue' }));
    expect(build(cwd).status).toBe(0);
    const tree = readTree(out);
    expect(assetsIn(tree).map((path) => tree[path])).toEqual([picture('blue')]);
    expect(Object.keys(tree)).toHaveLength(Object.keys(good).length);
    expect(tree['notes.txt']).toBe('mine');
  });
});

test("refuses to overwrite an app's package.json", () => {
  const files = { ...honeyCase(), 'package.json': '{ "name": "my-app" }' };
  const cwd = tempFolder(files);
  expect(build(cwd, '--out', '.')).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('"package.json" is in the way'),
  });
  expect(readTree(cwd)).toEqual(files);
});
