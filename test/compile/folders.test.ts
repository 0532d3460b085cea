import { mkdirSync, symlinkSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, test } from 'vitest';
import { compile } from '../../src/compile/compile.js';
import { findProjects } from '../../src/host/node/find.js';
import { readSources } from '../../src/host/node/read.js';
import { within } from '../apps/cli/samples.js';
import { tempFolder } from '../support/cli.js';
import { HALL, withKeys } from '../support/compiling.js';
import { card, compileCase, PLAIN_CASE } from '../support/sources.js';

const PLAIN = { 'case.yaml': PLAIN_CASE, 'cards/hall.md': HALL };
const pack = (...cases) => `format: 1\nid: box\ntitle: Box\ncases: [${cases}]\n`;

function folderWith(files, links = {}) {
  const folder = tempFolder(files);
  for (const [path, target] of Object.entries(links)) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    symlinkSync(target, join(folder, path));
  }
  return folder;
}

/** Compiles `game`, beside which lie things that are no part of it. */
function compileGame(files, links = {}) {
  const beside = {
    'secret.svg': '<svg xmlns="http://www.w3.org/2000/svg"/>',
    'secret.md': card('Secret'),
    ...within('other', PLAIN),
  };
  const folder = folderWith({ ...beside, ...within('game', files) }, within('game', links));
  const { diagnostics, bundle, assets } = compile(readSources({ folder: join(folder, 'game') }));
  const ids = bundle?.cases[0].cards.map(({ id }) => id);
  return { codes: diagnostics.map(({ code }) => code), ids, pictures: assets.size };
}

test('card files are read in source order, and others not at all', () => {
  const paths = [
    '10-b.md',
    '2-a.MD',
    'a/1.md',
    'Z.md',
    'a.md',
    'README.md',
    '_a.md',
    '.a/b.md',
    '~$a.md',
    'a.txt',
  ];
  const files = Object.fromEntries(paths.map((path) => [path, card(`In ${path}`, 'deck: 1')]));
  const titles = compileCase(files).cards.map(({ title }) => title);
  expect(titles).toEqual(['In 2-a.MD', 'In 10-b.md', 'In Z.md', 'In a/1.md', 'In a.md']);
});

test('links that lead in a circle end, and no card is read twice', () => {
  const links = {
    self: '.',
    'cards/up': '..',
    'cards/here': '.',
    again: 'cards',
    ping: 'pong',
    pong: 'ping',
  };
  expect(compileGame(PLAIN, links)).toMatchObject({ codes: [], ids: ['the-hall'] });
});

test('a card file that is a link to itself is an error', () => {
  expect(compileGame(PLAIN, { 'loop.md': 'loop.md' }).codes).toEqual(['unreadable-file']);
});

test('the search for cases ends although links lead in a circle, and finds each once', () => {
  const folder = folderWith(within('a/game', PLAIN), { 'a/up': '..', 'a/twin': 'game', loop: 'loop' });
  expect(findProjects([folder])).toEqual([{ folder: join(folder, 'a/game') }]);
});

test.each([
  ['by its path', '../secret.svg', {}],
  ['by a path that first goes in', 'art/../../secret.svg', {}],
  ['by a path with backslashes', '..\\secret.svg', {}],
  ['by an absolute path', '/secret.svg', {}],
  ['as a link', 'art.svg', { 'art.svg': '../secret.svg' }],
  ['through a linked folder', '_art/secret.svg', { _art: '..' }],
  ['through a link to a link', 'a.svg', { 'a.svg': 'b.svg', 'b.svg': '../secret.svg' }],
])('a picture cannot lie outside the case %s', (_, path, links) => {
  expect(compileGame(withKeys(`image: ${path}`), links)).toMatchObject({
    codes: ['outside-path'],
    pictures: 0,
  });
});

test("a picture may be a link inside the case, or lie in the case's pack", () => {
  const linked = compileGame(
    { ...withKeys('image: a.svg'), 'b.svg': '<svg xmlns="http://www.w3.org/2000/svg"/>' },
    { 'a.svg': 'b.svg' },
  );
  const shared = {
    'pack.yaml': pack('one'),
    'a.svg': '<svg xmlns="http://www.w3.org/2000/svg"/>',
    ...within('one', withKeys('image: ../a.svg')),
  };
  for (const result of [linked, compileGame(shared)])
    expect(result).toMatchObject({ codes: [], pictures: 1 });
});

test('cards are not read through a link that leads outside', () => {
  expect(compileGame(PLAIN, { 'more.md': '../secret.md' }).codes).toEqual(['outside-path']);
  expect(compileGame(PLAIN, { more: '../other' })).toMatchObject({
    codes: ['skipped-link'],
    ids: ['the-hall'],
  });
});

test('a case cannot lie outside its pack, by its path or through a link', () => {
  expect(compileGame({ 'pack.yaml': pack('../other') }).codes).toEqual(['outside-path']);
  expect(compileGame({ 'pack.yaml': pack('one') }, { one: '../other' }).codes).toEqual(['outside-path']);
});
