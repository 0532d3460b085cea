// What holds for every command alike, so that a script written for one suits the next.
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { casewright, readTree, tempFolder, writeTree } from '../../support/cli.js';

/** The two starters, as the pack in `box`. */
function withPack() {
  const cwd = tempFolder({ 'box/pack.yaml': 'format: 1\nid: box\ntitle: Box\ncases: [marrow, bell]\n' });
  const run = (...args) => casewright(args, { cwd });
  run('init', 'box/marrow');
  run('init', 'box/bell', '--system', 'clock');
  return { cwd, run };
}

const shared = withPack();

test.each([
  'explain box solution',
  'graph box',
  'simulate box --plays 2',
  'play box',
  'labyrinth box',
  'site box',
])('%s takes --case, and its JSON starts with ok and diagnostics', (words) => {
  const { status, json } = shared.run(...words.split(' '), '--case', 'Bell', '--format', 'json');
  expect(status).toBe(0);
  expect(Object.entries(json).slice(0, 2)).toEqual([
    ['ok', true],
    ['diagnostics', []],
  ]);
});

test('"files" is the list of the paths that were written', () => {
  const { cwd, run } = withPack();
  const filesOf = (words) => run(...words.split(' '), '--format', 'json').json.files;
  expect(filesOf('labyrinth box/bell')).toEqual([]);
  expect(filesOf('labyrinth box/bell --write --seed 7')).toEqual(['box/bell/case.yaml']);
  expect(filesOf('rename box owen-pike owen --dry-run')).toEqual([]);
  expect(filesOf('rename box owen-pike owen')).toContain('box/bell/cards/1-persons.md');
  const site = filesOf('site box --case marrow');
  expect(site).toContain('dist/marrow-site/questions.html');
  expect(site.filter((file) => !existsSync(join(cwd, file)))).toEqual([]);
});

test.each([
  'init',
  'site box --out',
  'print box --out',
  'print box --fonts',
  'play box --save',
  'play box --moves',
])('%s refuses an empty path', (words) => {
  const before = readTree(shared.cwd);
  const { status, stderr } = shared.run(...words.split(' '), '');
  expect(status).toBe(2);
  expect(stderr).toContain('It must not be empty.');
  expect(readTree(shared.cwd)).toEqual(before);
});

test.each(['simulate box/bell --plays 1', 'labyrinth box/bell --write'])(
  '%s takes any seed of 32 bits',
  (words) => {
    const withSeed = (seed) => shared.run(...words.split(' '), '--seed', String(seed)).status;
    expect([withSeed(2 ** 32 - 1), withSeed(2 ** 32)]).toEqual([0, 2]);
  },
);

test.each(['svg', 'dot', 'mmd', 'json'])('graph replaces its own .%s file, and no other', (ending) => {
  const [own, other] = [`graph.${ending}`, `box/bell/map.${ending}`];
  writeTree(shared.cwd, { [other]: 'A map of the wharf' });
  const refused = shared.run('graph', 'box/bell', '--out', other);
  expect(refused.status).toBe(2);
  expect(refused.stderr).toContain('is in the way');
  shared.run('graph', 'box/marrow', '--out', own);
  expect(shared.run('graph', 'box/bell', '--out', own).status).toBe(0);
  const files = readTree(shared.cwd);
  expect(files[other]).toBe('A map of the wharf');
  expect(files[own]).toContain('bargeman');
});

test('site does not advise uploading a folder that holds the sources', () => {
  const { run } = withPack();
  expect(run('site', 'box', '--out', 'web').stdout).toContain('upload the folder to any web host');
  const { stdout } = run('site', 'box/bell', '--out', 'box/bell');
  expect(stdout).not.toContain('any web host');
  expect(stdout).toContain('give nothing away: cards, case.yaml.');
});

test('init does not start a case inside another, but for a folder of drafts', () => {
  const { cwd, run } = withPack();
  const { status, stderr } = run('init', 'box/bell/cards/next');
  expect(status).toBe(2);
  expect(stderr).toContain('is inside the case in "box/bell"');
  expect(existsSync(join(cwd, 'box/bell/cards/next'))).toBe(false);
  expect(run('init', 'box/bell/_drafts/next').status).toBe(0);
  expect(run('check', 'box', '--strict').status).toBe(0);
});

test.skipIf(process.platform === 'win32').each([
  ['my case', '"my case"'],
  [`Jo's "$5" case`, `'Jo'\\''s "$5" case'`],
])('the command that init suggests for %s can be pasted', (name, word) => {
  expect(casewright(['init', name], { cwd: tempFolder() }).stdout).toContain(`casewright check ${word}\n`);
});

test.each(['play', 'site'])('%s --case works while another case of the pack has an error', (command) => {
  const { cwd, run } = withPack();
  writeTree(cwd, { 'box/bell/draft.md': '## Draft\n\n```yaml\ncots: 1\n```\n' });
  expect(run(command, 'box').status).toBe(1);
  expect(run(command, 'box', '--case', 'marrow')).toMatchObject({ status: 0, stderr: '' });
});
