import * as fs from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { writeFiles } from '../../src/host/node/edits.js';
import { hashOf } from '../../src/host/node/manifest.js';
import { replaceOutput } from '../../src/host/node/output.js';
import { readTree, tempFolder, writeTree } from '../support/cli.js';

const MANIFEST = '.casewright-output.json';

function output(folder, files, command?) {
  replaceOutput(folder, new Map(Object.entries(files)), command);
}

function visible(folder) {
  return Object.fromEntries(
    Object.entries(readTree(folder)).filter(([path]) => !path.startsWith('.casewright')),
  );
}

describe('replaceOutput', () => {
  test('replaces its own files, removes the stale ones, and keeps all others', () => {
    const folder = tempFolder({ 'notes.txt': 'mine', 'art/sketch.png': 'mine' });
    output(folder, { a: '1', b: '1', 'art/old': '1', 'deep/down/old': '1' });
    output(folder, { a: '2', b: '2', 'art/new': '2' });
    expect(visible(folder)).toEqual({
      a: '2',
      b: '2',
      'art/new': '2',
      'notes.txt': 'mine',
      'art/sketch.png': 'mine',
    });
    expect(fs.readdirSync(folder).sort()).toEqual([MANIFEST, 'a', 'art', 'b', 'notes.txt']);
    expect(fs.lstatSync(join(folder, 'a')).isFile()).toBe(true);
  });

  test('keeps a stale file that somebody has changed', () => {
    const folder = tempFolder();
    output(folder, { old: 'generated' });
    writeTree(folder, { old: 'retouched' });
    output(folder, { new: 'generated' });
    expect(visible(folder)).toEqual({ old: 'retouched', new: 'generated' });
  });

  test('writes nothing if a foreign file is in the way', () => {
    const folder = tempFolder({ b: 'mine' });
    expect(() => output(folder, { a: '1', b: '1' })).toThrow(/b" is in the way/);
    expect(readTree(folder)).toEqual({ b: 'mine' });
  });

  test('says so when the folder is a file', () => {
    const file = join(tempFolder({ out: 'mine' }), 'out');
    expect(() => output(file, { a: '1' })).toThrow(/Cannot write .*a file stands where a folder is needed/);
  });

  test('lets commands share a folder', () => {
    const folder = tempFolder();
    output(folder, { 'bundle.json': '1' }, 'build');
    output(folder, { 'cards.pdf': '1' }, 'print');
    expect(Object.keys(visible(folder))).toEqual(['bundle.json', 'cards.pdf']);
  });

  test('does not follow a manifest out of its folder', () => {
    const manifest = JSON.stringify({ files: { '../notes.txt': hashOf('mine') } });
    const folder = tempFolder({ 'notes.txt': 'mine', [`out/${MANIFEST}`]: manifest });
    output(join(folder, 'out'), { a: '1' });
    expect(readTree(folder)['notes.txt']).toBe('mine');
  });

  test('leaves an unchanged file alone, so that watchers stay quiet', () => {
    const folder = tempFolder();
    output(folder, { a: '1', b: '1' });
    const { ino } = fs.statSync(join(folder, 'a'));
    output(folder, { a: '1', b: '2' });
    expect(fs.statSync(join(folder, 'a')).ino).toBe(ino);
  });
});

describe('writeFiles', () => {
  test('writes through links and keeps permissions', () => {
    const folder = tempFolder({ real: 'old' });
    fs.chmodSync(join(folder, 'real'), 0o640);
    fs.symlinkSync('real', join(folder, 'link'));
    writeFiles(new Map(['link', 'more/file'].map((name) => [join(folder, name), 'new'])));
    expect(readTree(folder)).toEqual({ real: 'new', link: 'new', 'more/file': 'new' });
    expect(fs.statSync(join(folder, 'real')).mode & 0o777).toBe(0o640);
  });

  test('writes none if one cannot be written', () => {
    const folder = tempFolder({ a: 'old', 'b/inside': 'old' });
    const changes = new Map(['a', 'b'].map((name) => [join(folder, name), 'new']));
    expect(() => writeFiles(changes)).toThrow(/Cannot write .*b": it is a folder/);
    expect(readTree(folder)).toEqual({ a: 'old', 'b/inside': 'old' });
  });
});
