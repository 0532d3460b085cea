import { execFileSync } from 'node:child_process';
import { createRequire, isBuiltin } from 'node:module';
import { join } from 'node:path';
import { buffer } from 'node:stream/consumers';
import { promisify } from 'node:util';
import { beforeAll, expect, test } from 'vitest';
import { ROOT, readTree, tempFolder, writeTree } from '../../support/cli.js';
import { editorIn, eventually } from './editor.js';
import { card, deckCase } from './mill.js';

// Far from any node_modules, as an installed extension is.
const unpacked = tempFolder();
const extension = join(unpacked, 'extension');

beforeAll(async () => {
  const vsix = join(tempFolder(), 'test.vsix');
  execFileSync(process.execPath, [join(ROOT, 'scripts/package-extension.mjs'), vsix]);
  const yauzl = createRequire(createRequire(import.meta.url).resolve('@vscode/vsce'))('yauzl');
  const zip = await promisify(yauzl.open)(vsix, { autoClose: false });
  const entries = [];
  await new Promise((done) => zip.on('entry', (entry) => entries.push(entry)).on('end', done));
  for (const entry of entries) {
    const content = await buffer(await promisify(zip.openReadStream).call(zip, entry));
    writeTree(unpacked, { [entry.fileName]: content });
  }
  zip.close();
});

test("the package has the project's version, the notices, and code that needs only the editor and Node", () => {
  const files = readTree(extension);
  const manifest = JSON.parse(files['package.json']);
  expect(manifest.version).toBe(createRequire(import.meta.url)('../../../package.json').version);
  const required = files[join(manifest.main)].match(/(?<=\brequire\(")[^"]+/g);
  expect(new Set(required.filter((name) => !isBuiltin(name)))).toEqual(new Set(['vscode']));
  for (const name of ['vscode-languageclient', 'semver', 'yaml']) {
    expect(files['THIRD-PARTY-LICENSES.txt']).toMatch(new RegExp(`^${name} \\d`, 'm'));
  }
});

test('the server in the package compiles and proves on its own', async () => {
  const folder = tempFolder(deckCase(card('Attic', 'deck: 2')));
  const editor = await editorIn(folder, { command: [join(extension, 'server.mjs')] });
  await eventually(() => expect(editor.problems('cards.md')).toEqual(['unreachable-card: Attic']));
});
