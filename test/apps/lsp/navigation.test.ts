import { afterAll, afterEach, beforeAll, describe, expect, test } from 'vitest';
import { tempFolder } from '../../support/cli.js';
import { type Editor, editorIn, eventually, startEditor } from './editor.js';
import { card, MILL } from './mill.js';

let editor: Editor;
beforeAll(async () => {
  editor = await startEditor(tempFolder(MILL));
});
afterEach(() => Promise.all([...editor.documents.keys()].map((file) => editor.close(file))));
afterAll(() => editor.stop());

/** As it reads once rendered. Par comes from the worker, which may still be starting. */
async function hover(file, snippet) {
  await editor.ask('hover', file, snippet);
  const open = editor.document(file);
  const start = open.getText().indexOf(snippet.replace('‸', ''));
  return eventually(async () => {
    const { contents } = await editor.request('hover', file, {
      position: open.positionAt(start + snippet.indexOf('‸')),
    });
    expect(contents.value).not.toContain('still being worked out');
    return contents.value;
  });
}

const rendered = (markdown) => markdown.replace(/\\(.)/g, '$1');

describe('hover', () => {
  test('a card: its number, caption, lock, what opens it, and par', async () => {
    expect(rendered(await hover('flour/yard.md', '## Climb‸'))).toBe(
      [
        '**1.3 Climb the ladder** · clue card `climb-the-ladder`',
        '',
        '- Caption: Up you go',
        '- Cost: 2 actions',
        '- Requires: `short-weight`',
        '- Opened by: the start',
        '- Par: 3, by `read scales`, `read climb-the-ladder`',
      ].join('\n'),
    );
    expect(rendered(await hover('flour/loft.md', '[[led‸ger]]'))).toContain(
      '- Taken by: The loft floor (2.1)',
    );
  });

  test('a fact, a location, a deck, an earlier person and a key', async () => {
    const fact = rendered(await hover('flour/yard.md', 'requires: ‸short'));
    expect(fact).toContain('Says: The sacks are light.');
    expect(fact).toMatch(/Taught by: Ledger \(1-B\d\) and Weigh a sack \(1\.2\)/);
    expect(fact).toContain('Par: 1,');
    expect(await hover('flood/cards.md', '[[sluice‸]]')).toContain('District: Weir');
    expect(rendered(await hover('flour/yard.md', 'open: lo‸ft'))).toContain(
      'Opened by: Climb the ladder (1.3)',
    );
    expect(await hover('flood/cards.md', '[[Mil‸ler')).toContain('Edda Roke');
    expect(await hover('flour/yard.md', 'requ‸ires')).toContain('The condition that unlocks it');
    expect(await editor.ask('hover', 'flour/yard.md', 'Here sta‸nds')).toBeNull();
  });

  test('par follows unsaved text, and is withheld while the case has errors', async () => {
    const file = 'flour/yard.md';
    await editor.type(file, MILL[file].replace('cost: 2', 'cost: 5'));
    expect(await hover(file, '## Climb‸')).toContain('Par: none');
    await editor.type(file, MILL[file].replace('open: loft', 'open: lotf'));
    const broken = await hover(file, '## Climb‸');
    expect(broken).toContain('does not compile');
    expect(broken).not.toContain('Par:');
  });

  test("a designer's words are not read as Markdown", async () => {
    const words = String.raw`\[a\](command:x) \<img src=y\> \*b\* $(zap) &amp;lt;`;
    await editor.type('flour/new.md', card(words, `id: odd\nfront: '${words}'`));
    const value = await hover('flour/new.md', 'id: o‸dd');
    const escaped = String.raw`\[a\]\(command\:x\) \<img src\=y\> \*b\* \$\(zap\) \&lt\;`;
    expect(value).toContain(`${escaped}**`);
    expect(value).toContain(`Caption: ${escaped}`);
  });
});

describe('definitions and references', () => {
  const definition = async (file, snippet) => editor.places(await editor.ask('definition', file, snippet));
  const references = async (file, snippet, includeDeclaration) =>
    editor.places(await editor.ask('references', file, snippet, { context: { includeDeclaration } })).sort();

  test('a name leads to its own case, and a fact to every card that teaches it', async () => {
    expect(await definition('flour/case.yaml', 'and led‸ger')).toEqual(['flour/loft.md:10 Ledger']);
    expect(await definition('flood/cards.md', 'take: ‸ledger')).toEqual(['flood/cards.md:11 Ledger']);
    expect(await definition('flood/cards.md', 'location: slu‸ice')).toEqual(['flood/case.yaml:6 sluice']);
    expect(await definition('flour/yard.md', 'requires: short‸')).toEqual([
      'flour/loft.md:14 short-weight',
      'flour/yard.md:14 short-weight',
    ]);
  });

  test('a person is found across the pack, and a card in its own case only', async () => {
    expect(await references('flood/cards.md', '[[Mil‸ler', false)).toEqual([
      'flood/cards.md:9 Miller',
      'flood/case.yaml:11 miller',
      'flour/case.yaml:5 miller',
      'flour/yard.md:8 miller',
    ]);
    expect(await references('flood/cards.md', '## Led‸ger', true)).toEqual([
      'flood/cards.md:11 Ledger',
      'flood/cards.md:6 ledger',
      'flood/case.yaml:12 ledger',
    ]);
  });
});

describe('lists', () => {
  test('the outline has the cards with their facts, and survives an empty title', async () => {
    await editor.type('flour/yard.md', `${MILL['flour/yard.md']}##\n`);
    expect(await editor.request('documentSymbol', 'flour/yard.md')).toMatchObject([
      { name: 'The yard', detail: '1.1 the-yard', children: [] },
      { name: 'Weigh a sack', detail: '1.2 scales', children: [{ name: 'short-weight' }] },
      { name: 'Climb the ladder' },
      { name: '(untitled)' },
    ]);
    expect(await editor.ask('documentSymbol', 'flood/case.yaml', '‸format')).toMatchObject([
      { name: 'sluice' },
    ]);
  });

  test('an editor that takes no tree gets a flat outline', async () => {
    const plain = await editorIn(editor.folder, { capabilities: {} });
    const [first] = await plain.ask('documentSymbol', 'flour/loft.md', '‸##');
    expect(first).toMatchObject({ name: 'The loft floor', location: { uri: plain.uri('flour/loft.md') } });
  });

  test('the workspace is searched by title, id or number', async () => {
    await editor.type('pack.yaml');
    for (const query of ['weigh a', 'scales', '1.2']) {
      const found = await editor.connection.sendRequest('workspace/symbol', { query });
      expect(found).toMatchObject([{ name: '1.2 Weigh a sack (scales)', containerName: 'flour' }]);
    }
  });

  test('printed numbers stand after the titles, and follow a card added in another file', async () => {
    const range = { start: { line: 0, character: 0 }, end: { line: 12, character: 0 } };
    expect(await editor.ask('inlayHint', 'flour/yard.md', '‸---', { range })).toMatchObject([
      { label: '1.1', position: { line: 5, character: 11 } },
      { label: '1.2', position: { line: 9, character: 15 } },
    ]);
    await editor.type('flour/a.md', card('The lane', 'deck: 1'));
    expect(await editor.request('inlayHint', 'flour/yard.md', { range })).toMatchObject([
      { label: '1.2' },
      { label: '1.3' },
    ]);
  });
});
