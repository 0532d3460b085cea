// A kill leaves the folder as it is between two calls to the file system, so every such moment is tried.
import { cpSync, lstatSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test, vi } from 'vitest';
import { writeFiles } from '../../src/host/node/edits.js';
import { replaceOutput } from '../../src/host/node/output.js';
import { readSources } from '../../src/host/node/read.js';
import { readTree, tempFolder, writeTree } from '../support/cli.js';

const hooks = vi.hoisted(() => ({ beforeChange: undefined }));

vi.mock('node:fs', async (original) => {
  const fs = await original();
  const changing = ['writeFile', 'copyFile', 'rename', 'symlink', 'unlink', 'rm', 'rmdir', 'mkdir'];
  const watched = changing.map((name) => [
    `${name}Sync`,
    (...args) => {
      const hook = hooks.beforeChange;
      hooks.beforeChange = undefined;
      hook?.(name, args);
      hooks.beforeChange = hook;
      return fs[`${name}Sync`](...args);
    },
  ]);
  return { ...fs, ...Object.fromEntries(watched) };
});

const OLD = { 'bundle.json': 'old', 'index.js': 'old', 'pages/one': 'old', 'assets/old': 'old' };
const NEW = { 'bundle.json': 'new', 'index.js': 'new', 'pages/one': 'new', 'assets/new': 'new' };
const LATER = { 'bundle.json': 'later', 'index.js': 'new' };

const output = (folder, files) => replaceOutput(folder, new Map(Object.entries(files)));

function folderWithOldOutput() {
  const folder = tempFolder({ mine: 'mine' });
  output(folder, OLD);
  return folder;
}

function expectWhole(folder) {
  const tree = readTree(folder);
  expect(tree).toMatchObject({ ...(tree['bundle.json'] === 'old' ? OLD : NEW), mine: 'mine' });
  return tree['bundle.json'];
}

function expectRecovery(folder) {
  output(folder, LATER);
  expect(readdirSync(folder).sort()).toEqual(['.casewright-output.json', 'bundle.json', 'index.js', 'mine']);
  expect(readTree(folder)).toMatchObject(LATER);
  expect(lstatSync(join(folder, 'index.js')).isFile()).toBe(true);
}

test('at every moment the output is wholly old or wholly new, and the next run tidies up', () => {
  const folder = folderWithOldOutput();
  const seen = new Set();
  hooks.beforeChange = () => {
    const killed = tempFolder();
    cpSync(folder, killed, { recursive: true, verbatimSymlinks: true });
    seen.add(expectWhole(killed));
    expectRecovery(killed);
  };
  output(folder, NEW);
  hooks.beforeChange = undefined;
  expect([...seen]).toEqual(['old', 'new']);
});

test('a disk that fills at any moment leaves the output whole', () => {
  let failures = 0;
  for (let reached = true; reached; failures += 1) {
    const folder = folderWithOldOutput();
    let calls = 0;
    hooks.beforeChange = (syscall) => {
      if (calls++ === failures) throw Object.assign(new Error('full'), { code: 'ENOSPC', syscall });
    };
    try {
      output(folder, NEW);
    } catch (error) {
      expect(error.message).toMatch(/^(Cannot write|The new files are written, but) .*: the disk is full\.$/);
    }
    hooks.beforeChange = undefined;
    reached = calls > failures;
    expectWhole(folder);
    expectRecovery(folder);
  }
  expect(failures).toBeGreaterThan(20);
});

test('where files are replaced one by one, one that is held open leaves all as they were', () => {
  const folder = folderWithOldOutput();
  const refuse = (name, [, target]) => {
    hooks.beforeChange = refuse;
    if (name === 'symlink') throw Object.assign(new Error('no links'), { code: 'EPERM', syscall: name });
    if (name === 'rename' && target === join(folder, 'index.js'))
      throw Object.assign(new Error('busy'), { code: 'EBUSY', syscall: name });
  };
  hooks.beforeChange = refuse;
  expect(() => output(folder, NEW)).toThrow(/index\.js": another program has it open/);
  hooks.beforeChange = undefined;
  const { '.casewright-output.json': _, ...files } = readTree(folder);
  expect(files).toEqual({ ...OLD, mine: 'mine' });
});

const BEFORE = { 'case.yaml': 'old', 'cards/a.md': 'old', 'cards/b.md': 'old' };
const AFTER = { 'case.yaml': 'new', 'cards/a.md': 'new', 'cards/b.md': 'new', 'cards/c.md': 'new' };

/** A copy of the folder for each moment of an edit. */
function killedEdits() {
  const folder = tempFolder(BEFORE);
  const copies = [];
  hooks.beforeChange = () => {
    copies.push(tempFolder());
    cpSync(folder, copies.at(-1), { recursive: true });
  };
  writeFiles(new Map(Object.entries(AFTER).map(([path, text]) => [join(folder, path), text])));
  hooks.beforeChange = undefined;
  return copies;
}

test('the next command finishes or undoes an edit that was killed at any moment', () => {
  const outcomes = killedEdits().map((folder) => {
    readSources({ folder });
    return JSON.stringify(Object.entries(readTree(folder)));
  });
  const whole = [BEFORE, AFTER].map((tree) => JSON.stringify(Object.entries(tree).sort()));
  expect([...new Set(outcomes)]).toEqual(whole);
});

test('finishing an edit spares a file that was changed since, and says so', () => {
  const folder = killedEdits().find((copy) => readTree(copy)['case.yaml'] === 'new');
  writeTree(folder, { 'cards/b.md': 'mine' });
  expect(() => readSources({ folder })).toThrow(/files that you had changed since/);
  expect(readTree(folder)).toMatchObject({ ...AFTER, 'cards/b.md': 'mine' });
  expect(readSources({ folder }).paths.filter((path) => path.includes('_unfinished'))).toHaveLength(1);
});
