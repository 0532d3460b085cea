import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { encode } from 'fast-png';
import { expect, test } from 'vitest';
import { tempFolder, writeTree } from '../../support/cli.js';
import { editorIn, eventually } from './editor.js';
import { card, deckCase, MILL } from './mill.js';

const ATTIC = card('Attic', 'deck: 2');

test('an unsaved slip is reported with its hint, and cleared when it is mended or the file is closed', async () => {
  const editor = await editorIn(tempFolder(MILL));
  const file = 'flour/loft.md';
  const slip = MILL[file].replace('take: Ledger', 'take: Legder');
  await editor.type(file, slip);
  await eventually(() => expect(editor.problems(file)).toEqual(['unknown-name: Legder']));
  expect(editor.diagnostics(file)[0]).toMatchObject({ severity: 1, source: 'casewright' });
  expect(editor.diagnostics(file)[0].message).toContain('Did you mean "Ledger"?');
  await editor.type(file, MILL[file]);
  await eventually(() => expect(editor.problems(file)).toEqual([]));
  await editor.type(file, slip);
  await eventually(() => expect(editor.problems(file)).toHaveLength(1));
  await editor.close(file);
  await eventually(() => expect(editor.problems(file)).toEqual([]));
});

test('an edit in one case brings errors to a closed file of a later one', async () => {
  const editor = await editorIn(tempFolder(MILL));
  await editor.type('flour/persons.md', MILL['flour/persons.md'].replace('id: miller', 'id: edda'));
  await eventually(() => expect(editor.problems('flood/cards.md')).toEqual(['unknown-name: Miller']));
  expect(editor.problems('flood/case.yaml')).toEqual(['unknown-name: miller']);
});

test('ranges are exact whatever stands before them', async () => {
  const editor = await editorIn(tempFolder(deckCase('')));
  const forms = [
    (text) => text,
    (text) => text.replaceAll('\n', '\r\n'),
    (text) => text.replaceAll('\n', '\r'),
    (text) => text.replaceAll('\n', '\r\r\n'),
    (text) => text.replaceAll('\n', '  \n'),
    (text) => text.normalize('NFD'),
    (text) => `\ufeff${text}`,
  ];
  for (const [index, form] of forms.entries()) {
    const keys = `deck: 1\nid: hall\ndiscard: ["🕵️‍♀️ hall", clé-${index}]`;
    await editor.type(
      'cards.md',
      form(card('Hall', keys, `Café 🔍\u00a0<!-- é --> [[ señor-${index}|👩🏽]]`)),
    );
    const expected = [`unknown-name: clé-${index}`, `unknown-name: señor-${index}`];
    await eventually(() =>
      expect(editor.problems('cards.md').map((one) => one.normalize())).toEqual(
        expect.arrayContaining(expected),
      ),
    );
  }
  await editor.type('case.yaml', `\ufeffformt: 1\nid: a\ntitle: A\n`);
  await eventually(() => expect(editor.problems('case.yaml')).toContain('unknown-key: formt'));
});

test('a closed file with a byte-order mark is counted as an editor will show it', async () => {
  const editor = await editorIn(
    tempFolder({ ...deckCase(''), 'case.yaml': '\ufeffformt: 1\r\nid: a\r\ntitle: A\r\n' }),
  );
  await eventually(() => expect(editor.problems('case.yaml')).toEqual(['unknown-key: formt']));
});

test('a name used twice points at the other place', async () => {
  const folder = tempFolder({ ...deckCase(''), 'more.md': card('Porch', 'id: hall') });
  const editor = await editorIn(folder);
  await eventually(() => expect(editor.problems('more.md')).toEqual(['duplicate-name: hall']));
  const related = editor.diagnostics('more.md')[0].relatedInformation.map(({ location }) => location);
  expect(editor.places(related)).toEqual(['cards.md:1 Hall']);
});

test('proofs follow, move with the text while it is edited, and go when the card is put in play', async () => {
  const editor = await editorIn(tempFolder(deckCase(ATTIC)));
  await eventually(() => expect(editor.problems('cards.md')).toEqual(['unreachable-card: Attic']));
  const seen = editor.published.length;
  await editor.type('cards.md', `A note.\n\n${editor.text('cards.md')}`);
  await eventually(() => expect(editor.published.length).toBeGreaterThan(seen));
  expect(editor.problems('cards.md')).toEqual(['unreachable-card: Attic']);
  expect(editor.published.slice(seen).every(({ diagnostics }) => diagnostics.length === 1)).toBe(true);
  await editor.type('cards.md', editor.text('cards.md').replace('deck: 1', 'deck: 1\nopen: 2'));
  await eventually(() => expect(editor.problems('cards.md')).toEqual([]));
});

test('a soft-lock comes with its play', async () => {
  const cards = card('Burn it', 'deck: 1\ndiscard: letter') + card('Letter', 'deck: 1\nessential: true');
  const editor = await editorIn(tempFolder(deckCase(cards)));
  await eventually(() =>
    expect(editor.diagnostics('cards.md')).toMatchObject([{ code: 'soft-lock', severity: 1 }]),
  );
  expect(editor.diagnostics('cards.md')[0].message).toContain('Play: read burn-it');
});

test('a picture is followed as it is added, emptied and deleted', async () => {
  const folder = tempFolder(deckCase(card('Attic', 'deck: 2\nimage: attic.png')));
  const editor = await editorIn(folder);
  const expectProblem = (problem) => eventually(() => expect(editor.problems('cards.md')).toEqual([problem]));
  await expectProblem('missing-picture: attic.png');
  writeTree(folder, { 'attic.png': encode({ width: 1, height: 1, data: new Uint8Array(4) }) });
  await editor.tellOfDisk({ 'attic.png': 'created' });
  await expectProblem('unreachable-card: Attic');
  writeTree(folder, { 'attic.png': '' });
  await editor.tellOfDisk({ 'attic.png': 'changed' });
  await expectProblem('bad-picture: attic.png');
  rmSync(join(folder, 'attic.png'));
  await editor.tellOfDisk({ 'attic.png': 'deleted' });
  await expectProblem('missing-picture: attic.png');
});

test('a file that is not saved yet belongs to its case, and one that was deleted does not', async () => {
  const folder = tempFolder({
    ...deckCase(card('Stairs', 'deck: 1\ntake: [key, map]')),
    'map.md': card('Map'),
  });
  const editor = await editorIn(folder);
  await editor.type('map.md');
  await eventually(() => expect(editor.problems('cards.md')).toEqual(['unknown-name: key']));
  await editor.type('new folder/key.md', card('Key'));
  await eventually(() => expect(editor.problems('cards.md')).toEqual([]));
  rmSync(join(folder, 'map.md'));
  await editor.tellOfDisk({ 'map.md': 'deleted' });
  await eventually(() => expect(editor.problems('cards.md')).toEqual(['unknown-name: map']));
});

test('Markdown that belongs to no case is left alone', async () => {
  const slip = card('Notes', 'tkae: x', '[[nowhere]]');
  const others = ['notes.md', 'case/README.md', 'case/_drafts/old.md'];
  const { 'case.yaml': settings, 'cards.md': cards } = deckCase(ATTIC);
  const folder = tempFolder({
    'case/case.yaml': settings,
    'case/cards.md': cards,
    ...Object.fromEntries(others.map((file) => [file, slip])),
  });
  const editor = await editorIn(folder);
  for (const file of others) {
    for (const method of [
      'hover',
      'completion',
      'definition',
      'documentSymbol',
      'inlayHint',
      'codeAction',
      'prepareRename',
    ]) {
      expect(await editor.ask(method, file, '[[now‸here'), `${method} in ${file}`).toBeNull();
    }
  }
  await editor.notify('textDocument/didOpen', {
    textDocument: { uri: 'untitled:Untitled-1', languageId: 'markdown', version: 1, text: slip },
  });
  await eventually(() => expect(editor.problems('case/cards.md')).toEqual(['unreachable-card: Attic']));
  const told = editor.published.map(({ uri }) => uri).filter((uri) => !uri.endsWith('case.yaml'));
  expect(new Set(told)).toEqual(new Set([editor.uri('case/cards.md')]));
});
