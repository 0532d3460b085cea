import { mkdirSync, readFileSync, readlinkSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { describe, expect, test } from 'vitest';
import { card, MILL, under } from '../apps/lsp/mill.js';
import { casewright, ROOT, readTree, tempFolder } from '../support/cli.js';

const rename = (cwd, args, env = {}) => casewright(['rename', ...args], { cwd, env });
const changedIn = (folder) =>
  Object.entries(readTree(folder)).flatMap(([path, text]) => (text === MILL[path] ? [] : path));

test('a person of a shipped pack is renamed, and the bundle is the same but for that name', () => {
  const pack = readTree(join(ROOT, 'cases/low-water'));
  const cwd = tempFolder(pack);
  const build = () => {
    const out = join(tempFolder(), 'bundle');
    expect(casewright(['build', '--out', out], { cwd }).status).toBe(0);
    return readTree(out);
  };
  const before = build();
  const { cases } = JSON.parse(before['bundle.json']);
  const { id } = cases[0].cards.find(({ kind }) => kind === 'person');
  const { changes } = rename(cwd, ['.', id, 'somebody-new', '--format', 'json']).json;
  expect(new Set(changes.map(({ file }) => file.split('/')[0])).size).toBeGreaterThan(1);
  const after = build();
  for (const file of ['bundle.json', 'traces.json', 'index.js']) {
    expect(after[file], file).toContain('somebody-new');
    const restored = after[file].replace(/\\?"was\\?":\[.*?\],/g, '').replaceAll('somebody-new', id);
    expect(restored === before[file], file).toBe(true);
  }
});

test('a pack means every case that has the name, and a case only itself', () => {
  const changedBy = (...args) => {
    const cwd = tempFolder(MILL);
    expect(rename(cwd, args).status).toBe(0);
    return changedIn(cwd);
  };
  const flood = ['flood/cards.md', 'flood/case.yaml'];
  expect(changedBy('.', 'ledger', 'book')).toEqual([...flood, 'flour/case.yaml', 'flour/loft.md']);
  expect(changedBy('flood', 'ledger', 'book')).toEqual(flood);
  expect(changedBy('.', 'ledger', 'book', '--case', 'flood')).toEqual(flood);
  expect(changedBy('flour', 'miller', 'edda')).toEqual(expect.arrayContaining(flood));
});

test('a dry run lists the lines and writes nothing', () => {
  const cwd = tempFolder(MILL);
  expect(rename(cwd, ['.', 'sluice', 'Mill Race', '--dry-run']).stdout).toBe(
    'Would rename the location "sluice" of flood to "mill-race", in 2 files:\n' +
      '  flood/cards.md: lines 4, 9\n  flood/case.yaml: lines 6, 8\n',
  );
  expect(changedIn(cwd)).toEqual([]);
});

test('the example of editors.md prints what it shows', () => {
  const page = readFileSync(join(ROOT, 'docs/guide/editors.md'), 'utf8');
  const { stdout } = rename(tempFolder(under('mill', MILL)), ['mill', 'sluice', 'Mill Race']);
  expect(page).toContain(`$ casewright rename mill sluice "Mill Race"\n${stdout}\`\`\``);
});

describe('no file changes', () => {
  test('when the name is refused', () => {
    const cwd = tempFolder(MILL);
    const { status, stderr } = rename(cwd, ['.', 'millr', 'edda']);
    expect([status, stderr]).toEqual([
      2,
      'error: Nothing here is named "millr".\n  Did you mean "miller"?\n',
    ]);
    expect(changedIn(cwd)).toEqual([]);
  });

  test('when the sources have an error', () => {
    const cwd = tempFolder({ ...MILL, 'flood/more.md': card('Boat', 'tkae: miller') });
    const { status, json } = rename(cwd, ['.', 'miller', 'edda', '--format', 'json']);
    expect([status, json.diagnostics[0].code]).toEqual([1, 'unknown-key']);
    expect(changedIn(cwd)).toEqual(['flood/more.md']);
  });

  test.each(['writeFileSync', 'renameSync'])('when the disk fails at the third %s', (method) => {
    const fault = `
      import fs from 'node:fs';
      import { syncBuiltinESMExports } from 'node:module';
      const real = fs.${method};
      let calls = 0;
      fs.${method} = (...args) => {
        if (++calls !== 3) return real(...args);
        throw Object.assign(new Error('full'), { code: 'ENOSPC', syscall: 'write' });
      };
      syncBuiltinESMExports();`;
    const preload = pathToFileURL(join(tempFolder({ 'fault.mjs': fault }), 'fault.mjs'));
    const cwd = tempFolder(MILL);
    const { status, stderr } = rename(cwd, ['.', 'miller', 'edda'], { NODE_OPTIONS: `--import=${preload}` });
    expect([status, stderr]).toEqual([2, expect.stringContaining('Cannot write')]);
    expect(readTree(cwd)).toEqual(MILL);
  });
});

test('a file that cases share through links changes for all of them or for none', () => {
  const cwd = tempFolder({ ...MILL, '_shared/rules.md': card('Rules', 'kind: help') });
  for (const kase of ['flour', 'flood']) {
    mkdirSync(join(cwd, kase, 'shared'));
    symlinkSync('../../_shared/rules.md', join(cwd, kase, 'shared/rules.md'));
  }
  const before = readTree(cwd);
  expect(rename(cwd, ['flour', 'rules', 'how-to']).stderr).toContain('shared by several cases');
  expect(readTree(cwd)).toEqual(before);
  expect(rename(cwd, ['.', 'rules', 'how-to']).status).toBe(0);
  expect(readTree(cwd)['_shared/rules.md']).toContain('id: how-to');
  expect(readlinkSync(join(cwd, 'flour/shared/rules.md'))).toBe('../../_shared/rules.md');
});
