import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { TextDocument } from 'vscode-languageserver-textdocument';
import { tempFolder } from '../../support/cli.js';
import { type Editor, startEditor } from './editor.js';
import { MILL } from './mill.js';

let editor: Editor;
beforeAll(async () => {
  editor = await startEditor(tempFolder({ ...MILL, 'flour/art/sack.svg': '<svg/>' }));
});
afterAll(() => editor.stop());

const [DECKS, CLOCK] = ['flour/new/cards.md', 'flood/new.md'];
/** A block that is not closed yet. */
const keys = (text) => `## New\n\n\`\`\`yaml\n${text}`;

async function suggestions(file, marked, context) {
  const position = await editor.type(file, marked);
  const items = await editor.request('completion', file, { position, context });
  await editor.close(file);
  return items ?? [];
}

async function labels(file, marked, context) {
  return (await suggestions(file, marked, context))
    .map(({ label }) => label)
    .filter((label) => label !== 'new');
}

async function accept(label, file, marked) {
  const { textEdit } = (await suggestions(file, marked)).find((item) => item.label === label);
  return TextDocument.applyEdits(TextDocument.create('', '', 0, marked.replace('‸', '')), [textEdit]);
}

const CARDS = ['ledger', 'the-loft-floor', 'miller', 'the-yard', 'scales', 'climb-the-ladder'];

describe('values', () => {
  test.each([
    [DECKS, keys('take: ‸'), CARDS],
    [DECKS, keys('choose: [ledger, sc‸'), CARDS],
    [DECKS, keys('Take:\n- ledger\n- ‸\n```\n'), CARDS],
    [DECKS, keys('cost: "\nlearn: [\nopen: ‸'), [...CARDS, 'loft', '1']],
    [DECKS, keys('learn: sho‸\n```\n'), ['short-weight']],
    [DECKS, keys('requires: scales and (‸'), [...CARDS, 'short-weight', 'not']],
    [DECKS, keys('requires: 2 of (scales, ‸'), [...CARDS, 'short-weight', 'not']],
    [DECKS, keys('requires: scales ‸'), ['and', 'or']],
    [DECKS, keys('branches:\n  - if: not ‸'), [...CARDS, 'short-weight', 'not']],
    [DECKS, keys('branches:\n  - if: scales\n    else: { take: ‸'), CARDS],
    [DECKS, keys('deck: ‸'), ['1', '2']],
    [DECKS, keys('essential: ‸'), ['true', 'false']],
    [DECKS, keys('image: ‸'), ['../art/sack.svg']],
    [DECKS, keys('data:\n  take: ‸'), []],
    [DECKS, keys('emotion: [[‸'), []],
    [DECKS, keys('take: ledger # ‸'), []],
    [DECKS, '---\nlearn: ‸', ['short-weight']],
    [CLOCK, keys('location: ‸'), ['sluice']],
    [CLOCK, keys('take: ‸'), ['miller', 'the-gate', 'ledger']],
    [CLOCK, keys('time: ‸'), ['8', '9', '10']],
    ['flood/case.yaml', 'locations:\n  inn:\n    district: ‸', ['Weir', 'Upper Lane', 'Tor']],
    ['flood/case.yaml', 'side: ‸', ['Valley', 'Moor']],
    ['flood/case.yaml', 'accusation:\n  culprit: ‸', ['miller']],
    ['flood/case.yaml', 'questions:\n  - ask: Who?\n    evidence: ‸', ['miller', 'the-gate', 'ledger']],
    ['flour/case.yaml', 'facts:\n  ‸', ['short-weight']],
    ['pack.yaml', 'cases:\n  - ‸', ['flood', 'flour']],
  ])('in %s after %j', async (file, marked, expected) => {
    expect((await labels(file, marked)).sort()).toEqual([...expected].sort());
  });

  test('kinds, and only the codes that can be allowed', async () => {
    expect(await labels(DECKS, keys('kind: ‸'))).toEqual(expect.arrayContaining(['clue', 'person', 'stop']));
    const codes = await labels(DECKS, keys('allow: [‸'));
    expect(codes).toContain('soft-lock');
    expect(codes).not.toContain('unreachable-card');
  });
});

describe('mentions', () => {
  const everything = [...CARDS, 'a-hint', 'loft', '1', 'stop-a', 'stop-b'];
  test.each([
    [DECKS, '## New\n\nSee [[‸', everything],
    [DECKS, '## New\n\nSee `code` and [[ledger]] and [[le‸]]', everything],
    [DECKS, keys('front: "See [[‸'), everything],
    [DECKS, '## New\n\nSee ‸', []],
    [DECKS, '## New\n\nSee [[ledger|‸', []],
    [DECKS, '## New\n\nSee \\[[‸', []],
    [DECKS, '## New\n\nSee `[[‸`', []],
    [DECKS, '## New\n\n<!--\n[[‸\n-->', []],
    [DECKS, '## New\n\nText.\n\n```\n[[‸\n```', []],
    [DECKS, 'A note on [[‸\n\n## New\n', []],
  ])('in %s after %j', async (file, marked, expected) => {
    const found = (await labels(file, marked)).filter((label) => !label.startsWith('stop-'));
    expect(found.sort()).toEqual(expected.filter((label) => !label.startsWith('stop-')).sort());
  });

  test('in the long texts of case.yaml', async () => {
    expect(await labels('flour/case.yaml', 'intro: |\n  First: a line.\n\n  Ask [[‸')).toContain('miller');
  });
});

describe('keys', () => {
  test.each([
    [DECKS, keys('cost: 1\nre‸\nlearn: x\n```'), ['requires', 'id', 'kind'], ['cost', 'learn', 'title']],
    [DECKS, '---\n‸\n---\n', ['deck', 'cost'], ['id', 'number']],
    [DECKS, keys('kind: person\n‸'), ['letters', 'front'], ['cost', 'take', 'exit', 'time']],
    [DECKS, `---\nkind: news\n---\n${keys('‸')}`, ['time', 'requires'], ['cost', 'letters']],
    [DECKS, keys('branches:\n  - ‸'), ['if', 'else', 'take'], ['cost', 'branches']],
    [DECKS, keys('branches:\n  - if: a\n    take: b\n  - if: c\n    ‸'), ['take', 'else'], ['if']],
    [DECKS, keys('branches:\n  - if: a\n    else:\n      ta‸'), ['take'], ['if', 'else']],
    [DECKS, keys('gain:\n  ‸'), ['discs'], ['cost']],
    ['flood/case.yaml', 'format: 1\n‸', ['hours', 'accusation'], ['format', 'cases']],
    ['flood/case.yaml', 'locations:\n  inn: { title: Inn, ‸', ['district'], ['title']],
    ['flood/case.yaml', 'questions:\n- ask: Who?\n  ‸', ['answer', 'evidence'], ['ask', 'hours']],
    ['flood/case.yaml', 'words:\n  ‸', ['deck'], ['hours.x']],
    ['pack.yaml', '‸', ['cases', 'board'], ['hours']],
  ])('in %s after %j', async (file, marked, offered, withheld) => {
    const found = await labels(file, marked);
    expect(found).toEqual(expect.arrayContaining(offered));
    expect(found.filter((label) => withheld.includes(label))).toEqual([]);
  });

  test("come with the schema's description", async () => {
    const cost = (await suggestions(DECKS, keys('‸'))).find(({ label }) => label === 'cost');
    expect(cost.documentation).toContain('actions');
  });
});

test.each([
  ['requires', keys('req‸'), keys('requires: ')],
  ['requires', keys('re‸qs: a'), keys('requires: a')],
  ['climb-the-ladder', keys('take: [ledger, Climb the l‸]'), keys('take: [ledger, climb-the-ladder]')],
  ['scales', keys('take: "[[sc‸]]"'), keys('take: "[[scales]]"')],
  ['scales', keys('requires: ledger and (sc‸al or x)'), keys('requires: ledger and (scales or x)')],
  ['ledger', '## New\r\n\r\n🔍 e\u0301 [[le‸ lies', '## New\r\n\r\n🔍 e\u0301 [[ledger]] lies'],
  ['ledger', '## New\n\n[[‸]]', '## New\n\n[[ledger]]'],
  ['ledger', '## New\n\n[[l‸x|the book]]', '## New\n\n[[ledger|the book]]'],
])('accepting %s in %j', async (label, marked, expected) => {
  expect(await accept(label, DECKS, marked)).toBe(expected);
});

test('the end of a span of hours is completed on its own', async () => {
  expect(await accept('10', CLOCK, keys('time: 8 to 1‸'))).toBe(keys('time: 8 to 10'));
});

test('a space opens the list only where something must follow', async () => {
  const bySpace = (marked) => labels(DECKS, marked, { triggerKind: 2, triggerCharacter: ' ' });
  expect(await bySpace(keys('requires: scales and ‸'))).toContain('ledger');
  for (const marked of ['requires: scales ‸', 'take: ledger ‸', 'gain:\n  ‸'])
    expect(await bySpace(keys(marked))).toEqual([]);
});

test('no place in a half-typed file makes a request fail', async () => {
  const text = `${MILL['flour/yard.md']}${keys('branches: [{ if: "a, ? : - \t*x &y !z\n\t- [[[\n  : }')}`;
  for (let cut = 0; cut <= text.length; cut += 5) {
    const position = await editor.type(DECKS, `${text.slice(0, cut)}‸`);
    const range = { start: { line: 0, character: 0 }, end: position };
    for (const method of ['completion', 'definition', 'documentSymbol', 'inlayHint', 'codeAction']) {
      await expect(editor.request(method, DECKS, { position, range })).resolves.toBeDefined();
    }
  }
  await editor.close(DECKS);
});
