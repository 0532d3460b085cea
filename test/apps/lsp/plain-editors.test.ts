// Editors that take less than VS Code does.
import { expect, test } from 'vitest';
import { tempFolder } from '../../support/cli.js';
import { editorIn, eventually } from './editor.js';
import { card, deckCase, MILL } from './mill.js';

test('without Markdown, a hover is plain text', async () => {
  const files = deckCase(card('A \\*star\\* (2)', 'id: star\nkind: help'));
  const editor = await editorIn(tempFolder(files), { capabilities: {} });
  const { contents } = await editor.ask('hover', 'cards.md', 'id: st‸ar');
  expect(contents).toEqual({ kind: 'plaintext', value: '1-A2 A *star* (2) · help card star' });
});

test('without actions that carry an edit, a quick fix is a command', async () => {
  const editor = await editorIn(tempFolder(deckCase(card('Stairs', 'deck: 1\nrequires: hal'))), {
    capabilities: { workspace: { applyEdit: true } },
  });
  const [fix] = await editor.ask('codeAction', 'cards.md', 'requires: ha‸l');
  expect(fix).toMatchObject({ title: 'Change to "hall"', command: expect.any(String) });
  await editor.connection.sendRequest('workspace/executeCommand', fix);
  expect(editor.text('cards.md')).toContain('requires: hall\n');
});

test('without workspace folders, the root is searched', async () => {
  const folder = tempFolder({ ...MILL, 'flood/more.md': card('Boat', 'take: oar') });
  const editor = await editorIn(folder, { capabilities: {}, roots: null });
  await eventually(() => expect(editor.problems('flood/more.md')).toEqual(['unknown-name: oar']));
});
