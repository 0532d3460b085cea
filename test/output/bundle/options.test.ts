import { spawn, spawnSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { honeyCase, MISSPELT, within } from '../../apps/cli/samples.js';
import { CLI, casewright, readTree, tempFolder, typeCheck, writeTree } from '../../support/cli.js';

const APP = `import bundle from 'honey';
import { playerView, startGame, step } from 'honey/runtime';
const [kase] = bundle.cases;
const next = step(kase, startGame(kase), 'read greet-the-judge');
if (next.ok) console.log(playerView(kase, next.state).actions, kase.title);
// @ts-expect-error
step(kase, startGame(kase), 'read nothing');
`;

test('with its runtime and obscured, a bundle needs no other package and shows no text', () => {
  const cwd = tempFolder({
    ...within('honey', honeyCase({ keys: { title: 'Hönig' } })),
    'app.mts': APP,
    'app.mjs': APP,
  });
  const flags = ['--with-runtime', '--obscure', '--out', 'node_modules/honey'];
  expect(casewright(['build', 'honey', ...flags], { cwd }).status).toBe(0);
  expect(typeCheck(cwd, 'app.mts')).toEqual([]);
  expect(spawnSync(process.execPath, ['app.mjs'], { cwd, encoding: 'utf8' }).stdout).toBe('2 Hönig\n');
  expect(Object.values(readTree(join(cwd, 'node_modules'))).join()).not.toContain('The judge');
});

test('--watch builds after a change, keeps the last bundle after an error, and ignores its own output', async () => {
  const cwd = tempFolder(honeyCase());
  const child = spawn(process.execPath, [CLI, 'build', '--watch'], { cwd });
  onTestFinished(() => child.kill());
  let output = '';
  child.stdout.on('data', (text) => {
    output += text;
  });
  const says = (text) => expect.poll(() => output, { timeout: 60_000 }).toMatch(text);
  const file = join(cwd, 'dist/honey/bundle.json');

  await says(/Built honey/);
  writeTree(cwd, { 'cards.md': honeyCase({ cards: MISSPELT })['cards.md'] });
  await says(/spoom.*Nothing was built/s);
  expect(existsSync(file)).toBe(true);
  writeTree(cwd, { 'cards.md': honeyCase()['cards.md'].replace('Nothing stirs', 'A wasp stirs') });
  await says(/Nothing was built.*Built honey/s);
  expect(readFileSync(file, 'utf8')).toContain('A wasp stirs');
  expect(output.match(/Built honey/g)).toHaveLength(2);
});
