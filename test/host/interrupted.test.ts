// A kill leaves the folder as it is between two calls to the file system, so every such moment is tried.
import { cpSync, lstatSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test, vi } from 'vitest';
import { replaceOutput } from '../../src/host/node/output.js';
import { readTree, tempFolder } from '../support/cli.js';

const hooks = vi.hoisted(() => ({ beforeChange: undefined }));

vi.mock('node:fs', async (original) => {
  const fs = await original();
  const changing = ['writeFile', 'copyFile', 'rename', 'symlink', 'unlink', 'rm', 'rmdir', 'mkdir'];
  const watched = changing.map((name) => [
    `${name}Sync`,
    (...args) => {
      const hook = hooks.beforeChange;
      hooks.beforeChange = undefined;
      hook?.(name);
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
      expect(error.message).toMatch(/^Cannot write .*: the disk is full\.$/);
    }
    hooks.beforeChange = undefined;
    reached = calls > failures;
    expectWhole(folder);
    expectRecovery(folder);
  }
  expect(failures).toBeGreaterThan(20);
});
