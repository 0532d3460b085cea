import { afterAll, afterEach, beforeAll, describe, expect, test } from 'vitest';
import { tempFolder, writeTree } from '../../support/cli.js';
import { type Editor, editorIn, eventually, startEditor } from './editor.js';
import { card, deckCase, MILL, under } from './mill.js';

let editor: Editor;
beforeAll(async () => {
  editor = await startEditor(tempFolder({ ...under('mill', MILL), ...under('deck', deckCase('')) }));
});
afterEach(() => Promise.all([...editor.documents.keys()].map((file) => editor.close(file))));
afterAll(() => editor.stop());

describe('rename', () => {
  test('a person changes in open and closed files of later cases, from the unsaved text', async () => {
    const file = 'mill/flood/cards.md';
    await editor.type(
      file,
      `🔍 A note.\n\n${MILL['flood/cards.md']}🔍 [[miller]]\n`.replaceAll('\n', '\r\n'),
    );
    const before = editor.text(file);
    const { range, placeholder } = await editor.ask('prepareRename', file, '[[Mil‸ler');
    expect([editor.document(file).getText(range), placeholder]).toEqual(['Miller', 'miller']);
    const edit = await editor.ask('rename', file, '[[Mil‸ler', { newName: 'Widow Roke' });
    const versions = new Map(
      edit.documentChanges.map(({ textDocument }) => [editor.fileOf(textDocument.uri), textDocument.version]),
    );
    expect(versions.get(file)).toBe(editor.document(file).version);
    expect(versions.get('mill/flour/yard.md')).toBeNull();
    await editor.apply(edit);
    expect(editor.text(file)).toBe(before.replace(/\[\[miller/gi, '[[widow-roke'));
    expect(editor.text('mill/flour/yard.md')).toContain('[[widow-roke|the miller]]');
    expect(editor.text('mill/flour/persons.md')).toContain('id: widow-roke');
    expect(editor.text('mill/flour/case.yaml')).toContain('answer: The miller');
  });

  test('a card keeps its title, and its namesake in another case is left alone', async () => {
    const plain = await editorIn(editor.folder, { capabilities: {} });
    await plain.apply(await plain.ask('rename', 'mill/flood/cards.md', '## Led‸ger', { newName: 'log' }));
    expect([...plain.documents.keys()].sort()).toEqual(['mill/flood/cards.md', 'mill/flood/case.yaml']);
    expect(plain.text('mill/flood/cards.md')).toContain(
      '## Ledger\n\n```yaml\nid: log\nwas: ledger\nkind: object',
    );
  });

  test('a refusal gives its reason', async () => {
    const file = 'mill/flour/yard.md';
    await expect(editor.ask('rename', file, 'id: sca‸les', { newName: 'ledger' })).rejects.toThrow(
      'already the name of the card',
    );
    await expect(editor.ask('prepareRename', 'mill/flour/case.yaml', 'open: ‸1')).rejects.toThrow('no name');
    await editor.type(file, MILL['flour/yard.md'].replace('open:', 'opne:'));
    await expect(editor.ask('prepareRename', file, 'id: sca‸les')).rejects.toThrow(
      'Mend flour/yard.md:25 first',
    );
    expect(await editor.ask('prepareRename', 'mill/flood/cards.md', '## Led‸ger')).toMatchObject({
      placeholder: 'ledger',
    });
  });

  test('a person is not renamed while a later case cannot be read', async () => {
    await editor.type('mill/flood/case.yaml', MILL['flood/case.yaml'].replace('format: 1', 'format: 2'));
    await expect(editor.ask('prepareRename', 'mill/flour/persons.md', 'id: mil‸ler')).rejects.toThrow(
      'Mend flood/case.yaml:1 first',
    );
  });

  test('a file that changed on disk a moment ago is edited as it is now', async () => {
    const other = await editorIn(tempFolder(MILL));
    await other.ask('prepareRename', 'flour/persons.md', 'id: mil‸ler');
    const position = other
      .document('flour/persons.md')
      .positionAt(MILL['flour/persons.md'].indexOf('miller'));
    const changed = MILL['flour/yard.md'].replace('Here', 'Well.\n\nHere');
    writeTree(other.folder, { 'flour/yard.md': changed });
    await other.apply(await other.request('rename', 'flour/persons.md', { position, newName: 'edda' }));
    expect(other.text('flour/yard.md')).toBe(changed.replace('[[miller', '[[edda'));
  });

  test('a closed Windows-1252 file is not handed to the editor, which would spoil it', async () => {
    const legacy = Buffer.from(card('Café', 'deck: 1\nrequires: hall'), 'latin1');
    const other = await editorIn(tempFolder({ ...deckCase(''), 'old.md': legacy }));
    await expect(other.ask('rename', 'cards.md', '## Ha‸ll', { newName: 'lobby' })).rejects.toThrow(
      'old.md is not saved as UTF-8',
    );
  });
});

describe('quick fixes', () => {
  const FILE = 'deck/new.md';

  async function fixesFor(code, file = FILE) {
    const { range } = await eventually(() => {
      expect(editor.published.findLast(({ uri }) => uri === editor.uri(file))?.version).toBe(
        editor.document(file).version,
      );
      const found = editor.diagnostics(file).find((one) => one.code === code);
      expect(found, editor.problems(file).join()).toBeDefined();
      return found;
    });
    const actions = await editor.request('codeAction', file, { range, context: { diagnostics: [] } });
    return actions.filter((action) => action.diagnostics[0].code === code);
  }

  async function fix(text, code, title, file = FILE) {
    editor.published.length = 0;
    await editor.type(file, text);
    const actions = await fixesFor(code, file);
    const action = actions.find((one) => one.title.startsWith(title));
    expect(action, actions.map((one) => one.title).join()).toBeDefined();
    await editor.apply(action.edit);
    await eventually(() => expect(editor.diagnostics(file).map((one) => one.code)).not.toContain(code));
    return editor.text(file);
  }

  test.each([
    ['unknown-name', 'requires: hal', 'requires: hall'],
    ['unknown-key', 'requiers: hall', 'requires: hall'],
    ['needs-quotes', 'front: Note: read me', 'front: "Note: read me"'],
  ])('%s takes the suggestion', async (code, slip, mended) => {
    expect(await fix(card('Stairs', `deck: 1\n${slip}`), code, '')).toBe(
      card('Stairs', `deck: 1\n${mended}`),
    );
  });

  test.each([
    [card('Stairs', 'deck: 1\ntake: Brass key'), '\n## Brass key\n'],
    [card('Stairs', 'deck: 1\nrequires: hall and brass-key').trim(), '\n\n## Brass key\n'],
    ['## Stairs\r\n\r\nSee [[brass-key|it]].\r\n', '\r\n## Brass key\r\n'],
    [
      `---\nkind: help\n---\n${card('Stairs', 'kind: clue\ntake: key')}`,
      '\n## Key\n\n```yaml\nkind: null\n```\n',
    ],
  ])('a missing card is created after %j', async (text, added) => {
    expect(await fix(text, 'unknown-name', 'Create the card')).toBe(text + added);
  });

  test('a card that case.yaml misses goes into a card file', async () => {
    await fix(
      deckCase('')['case.yaml'].replace('open: 1', 'open: [1, cellar]'),
      'unknown-name',
      'Create',
      'deck/case.yaml',
    );
    expect(editor.text('deck/cards.md')).toMatch(/\n## Cellar\n$/);
  });

  test.each(['location: marsh', 'open: 7', 'allow: nonsense'])('no card is offered for %s', async (slip) => {
    editor.published.length = 0;
    await editor.type(FILE, card('Stairs', slip));
    expect(await fixesFor('unknown-name')).toEqual([]);
  });

  test.each([
    ['', '', '\nallow: unused-fact'],
    ['', '\nallow: null', '\nallow: unused-fact'],
    ['', '\nallow: undecided # why', '\nallow: [undecided, unused-fact] # why'],
    ['', '\nallow: [ undecided ]', '\nallow: [ undecided, unused-fact ]'],
    ['', '\nallow:\n  - undecided # why', '\nallow:\n  - undecided # why\n  - unused-fact'],
    ['---\nallow: undecided\n---\n', '', '\nallow: [undecided, unused-fact]'],
  ])('a warning is allowed on its card, with defaults %j and keys %j', async (defaults, before, after) => {
    const text = (allow) => defaults + card('Stairs', `deck: 1\nlearn: gossip${allow}`);
    expect(await fix(text(before), 'unused-fact', 'Allow unused-fact on "Stairs"')).toBe(text(after));
  });

  test('a warning is allowed in the whole case, and an error nowhere', async () => {
    await fix(card('Stairs', 'deck: 1\nlearn: gossip'), 'unused-fact', 'Allow unused-fact in the whole case');
    expect(editor.text('deck/case.yaml')).toBe(`${deckCase('')['case.yaml']}allow: unused-fact\n`);
    await editor.type(FILE, card('Attic', 'deck: 2'));
    expect(await fixesFor('unreachable-card')).toEqual([]);
  });
});
