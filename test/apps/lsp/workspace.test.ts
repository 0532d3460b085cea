import { renameSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { tempFolder, writeTree } from '../../support/cli.js';
import { editorIn, eventually } from './editor.js';
import { card, deckCase, MILL, under } from './mill.js';

const slipIn = (name) => deckCase(card('Stairs', `deck: 1\ntake: ${name}`));

test('every case and pack of the workspace is checked, each with its own names', async () => {
  const folder = tempFolder({
    ...under('a', slipIn('ledger')),
    ...under('games/b', slipIn('key')),
    ...under('mill', MILL),
  });
  const editor = await editorIn(folder, { roots: ['a', 'mill'] });
  await eventually(() => expect(editor.problems('a/cards.md')).toEqual(['unknown-name: ledger']));
  const change = (event) => editor.notify('workspace/didChangeWorkspaceFolders', { event });
  await change({
    added: [{ uri: editor.uri('games'), name: '' }],
    removed: [{ uri: editor.uri('a'), name: '' }],
  });
  await eventually(() => expect(editor.problems('games/b/cards.md')).toEqual(['unknown-name: key']));
  expect(editor.problems('a/cards.md')).toEqual([]);
});

test('files and cases that are created, renamed and deleted outside the editor are followed', async () => {
  const folder = tempFolder();
  const editor = await editorIn(folder);
  writeTree(folder, under('v1.0', slipIn('key')));
  await editor.tellOfDisk({ 'v1.0': 'created' });
  await eventually(() => expect(editor.problems('v1.0/cards.md')).toEqual(['unknown-name: key']));

  renameSync(join(folder, 'v1.0'), join(folder, 'b'));
  await editor.tellOfDisk({ 'v1.0': 'deleted', b: 'created' });
  await eventually(() => expect(editor.problems('b/cards.md')).toEqual(['unknown-name: key']));
  expect(editor.diagnostics('v1.0/cards.md')).toEqual([]);

  renameSync(join(folder, 'b/cards.md'), join(folder, 'b/hall.md'));
  await editor.tellOfDisk({ 'b/cards.md': 'deleted', 'b/hall.md': 'created' });
  await eventually(() => expect(editor.problems('b/hall.md')).toEqual(['unknown-name: key']));
  expect(editor.diagnostics('b/cards.md')).toEqual([]);

  rmSync(join(folder, 'b/case.yaml'));
  await editor.tellOfDisk({ 'b/case.yaml': 'deleted' });
  await eventually(() => expect(editor.problems('b/hall.md')).toEqual([]));
});

test('without a workspace or a watching editor, an open file brings in its pack and the disk is watched', async () => {
  const folder = tempFolder(MILL);
  const editor = await editorIn(folder, { roots: [], capabilities: {} });
  expect(editor.places(await editor.ask('definition', 'flood/cards.md', '[[Mil‸ler'))).toEqual([
    'flour/persons.md:8 miller',
  ]);
  rmSync(join(folder, 'flour/persons.md'));
  await eventually(() => expect(editor.problems('flood/cards.md')).toEqual(['unknown-name: Miller']));
  await editor.close('flood/cards.md');
  await eventually(() => expect(editor.problems('flood/cards.md')).toEqual([]));
});

test('a case joins its pack as soon as the unsaved pack.yaml lists it', async () => {
  const folder = tempFolder({ ...MILL, 'pack.yaml': MILL['pack.yaml'].replace(', flood', '') });
  const editor = await editorIn(folder);
  await editor.type('flood/cards.md');
  await eventually(() => expect(editor.problems('flood/cards.md')).toEqual(['unknown-name: Miller']));
  await editor.type('pack.yaml', MILL['pack.yaml']);
  await eventually(() => expect(editor.problems('flood/cards.md')).toEqual([]));
});

test('a case can start with files that are not saved yet', async () => {
  const editor = await editorIn(tempFolder());
  for (const [file, text] of Object.entries(under('new', slipIn('key')))) await editor.type(file, text);
  await eventually(() => expect(editor.problems('new/cards.md')).toEqual(['unknown-name: key']));
});

test('odd characters in paths work, and the editor gets back its own spelling of a URI', async () => {
  const name = "Mörder's 100% #1 (a+b) @🔍";
  const folder = tempFolder(under(name.normalize('NFD'), slipIn('key')));
  const file = `${name.normalize('NFD')}/cards.md`;
  const editor = await editorIn(folder);
  await eventually(() => expect(editor.problems(file)).toEqual(['unknown-name: key']));
  await editor.type(file, editor.text(file).replace('key', 'lantern'));
  await eventually(() => expect(editor.problems(file)).toEqual(['unknown-name: lantern']));
  const latest = new Map(editor.published.map(({ uri, diagnostics }) => [uri, diagnostics.length]));
  expect([...latest].filter(([, count]) => count > 0)).toEqual([[editor.uri(file), 1]]);
});
