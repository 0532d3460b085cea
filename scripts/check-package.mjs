// Installs the package in an empty folder, as a user would, and tries the command and both entry points.
// It installs what `npm pack` makes or, with --git, the last commit from a git+file:// URL.
import assert from 'node:assert/strict';
import { cpSync, existsSync, mkdtempSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';
import spawn from 'cross-spawn';
import { playExampleApp } from './play-example-app.mjs';

const root = fileURLToPath(new URL('..', import.meta.url));
const app = mkdtempSync(join(tmpdir(), 'casewright-app-'));

function run(command, args, cwd = app) {
  console.log(`$ ${command} ${args.join(' ')}`);
  const { status, error } = spawn.sync(command, args, { cwd, stdio: ['ignore', 'inherit', 'inherit'] });
  assert.equal(status, 0, error);
}

function packageToInstall() {
  if (process.argv.includes('--git')) return `git+${pathToFileURL(join(root, '.'))}`;
  run('npm', ['pack', '--silent', '--pack-destination', app], root);
  return `./${readdirSync(app).find((name) => name.endsWith('.tgz'))}`;
}

const casewright = (...args) => run(join(app, 'node_modules/.bin/casewright'), args);

try {
  writeFileSync(join(app, 'package.json'), JSON.stringify({ name: 'app', private: true, type: 'module' }));
  run('npm', ['install', '--no-audit', '--no-fund', packageToInstall()]);
  assert.ok(existsSync(join(app, 'node_modules/casewright/dist/THIRD-PARTY-LICENSES.txt')));

  casewright('init', 'case');
  casewright('check', 'case', '--strict');
  casewright('build', 'case', '--out', 'bundle');
  // These load the packages and files that are not bundled.
  casewright('print', 'case', '--out', 'printed');
  casewright('site', 'case', '--out', 'site');

  cpSync(join(root, 'test/fixtures/app'), app, { recursive: true });
  run(join(root, 'node_modules/.bin/tsc'), ['--project', '.']);
  run(process.execPath, ['main.js']);

  // The example app takes its case and its rules from one built package, and nothing from Casewright.
  const example = join(app, 'example');
  cpSync(join(root, 'docs/example-app'), example, { recursive: true });
  casewright('build', join(root, 'cases/comet-plate'), '--with-runtime', '--out', 'example/case');
  run('npm', ['install', '--no-audit', '--no-fund'], example);
  run('npm', ['run', 'build'], example);
  await playExampleApp(join(example, 'dist'));
  console.log('The installed package works.');
} finally {
  rmSync(app, { recursive: true, force: true });
}
