import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { strFromU8, strToU8, unzipSync, zipSync } from 'fflate';
import Papa from 'papaparse';
import { describe, expect, test } from 'vitest';
import writeXlsxFile from 'write-excel-file/universal';
import { compile } from '../../src/compile/compile.js';
import { sourcesFrom } from '../../src/compile/load/in-memory.js';
import { writeCsv } from '../../src/edit/sheet/csv.js';
import { sheetOf } from '../../src/edit/sheet/export.js';
import { importRows, readSheet } from '../../src/edit/sheet/import.js';
import { Remarks } from '../../src/edit/sheet/remarks.js';
import { writeXlsx } from '../../src/edit/sheet/xlsx.js';
import { findProjects } from '../../src/host/node/find.js';
import { readSources } from '../../src/host/node/read.js';
import { fetePack } from '../apps/cli/samples.js';
import { casewright, ROOT, readTree, tempFolder } from '../support/cli.js';

const CARDS = `---
deck: 1
cost: 1
---

## The quay

=Gulls, and "nobody" else.

## The crane

\`\`\`yaml
# Why it is dear
cost: 2   # for now
learn: [rust, grease]
take: Hook
\`\`\`

<!-- Reword this. -->
- It creaks;
- it sways.

## Hook

\`\`\`yaml
deck: null
kind: object
cost: 0
\`\`\`

Bent.

## The shed

\`\`\`yaml
deck: null
cost: 0
location: yard
time: 8-10
front: '2.10'
\`\`\`

Locked.
`;
const SETTINGS =
  'format: 1\nid: quay\ntitle: Quay\nactions: 5\nhours: 8 to 12\nlocations: { yard: { title: Yard } }\nstart: { open: [1, yard] }\n';
const FILES = { 'case.yaml': SETTINGS, 'cards.md': CARDS };

function exported(sources = sourcesFrom(FILES)) {
  return sheetOf(sources, compile(sources), []);
}

/** The sheet with some cells changed, by the title of their row. */
function changed(edits, sheet = exported()) {
  const [header] = sheet;
  return sheet.map((row) => row.map((cell, at) => edits[row[header.indexOf('title')]]?.[header[at]] ?? cell));
}

function withRow(cells, sheet = exported()) {
  return [...sheet, sheet[0].map((name) => cells[name] ?? '')];
}

async function imported(sheet, { files = FILES, sources = sourcesFrom(files), ...options } = {}) {
  const bytes = Array.isArray(sheet) ? strToU8(writeCsv(sheet)) : sheet;
  const remarks = new Remarks('cards.csv');
  const rows = await readSheet(bytes, remarks);
  const result = remarks.failed ? undefined : importRows(rows, sources, compile(sources), remarks, options);
  const messages = [...remarks.diagnostics, ...(result?.errors ?? [])].map(
    ({ code, message }) => `${code}: ${message}`,
  );
  return { ...result, messages, files: Object.fromEntries(result?.contents ?? []) };
}

async function workbook(rows) {
  const cell = (value) => (value instanceof Date ? { value, format: 'd-mmm' } : value);
  const blob = await writeXlsxFile(rows.map((row) => row.map(cell))).toBlob();
  return new Uint8Array(await blob.arrayBuffer());
}

test('an unchanged sheet of any shipped case changes nothing', async () => {
  for (const sources of findProjects([join(ROOT, 'cases')]).map(readSources)) {
    const sheet = exported(sources);
    for (const saved of [sheet, await writeXlsx(sheet)])
      expect(await imported(saved, { sources })).toMatchObject({ messages: [], changes: [], withoutRow: [] });
  }
});

test('a .csv that was saved as a workbook, apostrophes and all, changes nothing', async () => {
  const { data } = Papa.parse(writeCsv(exported()), { skipEmptyLines: true });
  expect(await imported(await workbook(data))).toMatchObject({ messages: [], changes: [] });
});

test.each([writeXlsx, (sheet) => sheet])(
  'a text that starts with its own apostrophe keeps it',
  async (save) => {
    const files = { ...FILES, 'cards.md': CARDS.replace('Bent.', "'-and then?'") };
    const saved = await save(exported(sourcesFrom(files)));
    expect(await imported(saved, { files })).toMatchObject({ messages: [], changes: [] });
  },
);

test.each([
  ['a key', { 'The crane': { cost: '3' } }, 'cost: 2 ', 'cost: 3 '],
  ['a list, with commas', { 'The crane': { learn: 'rust, oil' } }, '[rust, grease]', '[rust, oil]'],
  ['a default', { 'The crane': { deck: '2', cost: '' } }, /cost: 2(.*\n.*\n.*\n)/, 'cost: null$1deck: 2\n'],
  ['an emptied key', { 'The crane': { take: '' } }, 'take: Hook\n', ''],
  ['a text like a formula', { Hook: { text: '+1 @home' } }, 'Bent.', '+1 @home'],
  ['a title', { 'The shed': { title: 'The hut' } }, '## The shed', '## The hut'],
  ['a title that others use', { Hook: { title: 'Gaff' } }, /## Hook(.*?cost: 0\n)/s, '## Gaff$1id: hook\n'],
  ['a title and its uses', { Hook: { title: 'Gaff' }, 'The crane': { take: 'Gaff' } }, /Hook/g, 'Gaff'],
  ['a deletion', { 'The shed': { delete: 'Yes' } }, /\n## The shed.*/s, ''],
])('%s changes only its own lines, and only once', async (_, edits, before, after) => {
  const files = { 'cards.md': CARDS.replace(before, after) };
  expect(await imported(changed(edits))).toMatchObject({ messages: [], files });
  const again = await imported(changed(edits), { files: { ...FILES, ...files } });
  expect(again).toMatchObject({ messages: [], changes: [] });
});

test('new rows are added at the end, a copied row too, and a missing row deletes nothing', async () => {
  const sheet = withRow({ title: 'Tea, cake', deck: '1', cost: '1', text: 'Warm.' }).filter(
    (row) => !row.includes('The shed'),
  );
  const copy = changed({ Hook: { title: 'Rope', take: 'Tea, cake' } }).find((row) => row.includes('Rope'));
  const { files, messages, withoutRow } = await imported([...sheet, copy]);
  expect(messages).toEqual([]);
  const rope = '## Rope\n\n```yaml\ndeck: null\nkind: object\ncost: 0\ntake: Tea, cake\n```\n\nBent.\n';
  expect(files['cards.md']).toBe(`${CARDS}\n## Tea, cake\n\nWarm.\n\n${rope}`);
  expect(withoutRow.map(({ card }) => card.id)).toEqual(['the-shed']);
});

test('a new row goes into its own case of a pack', async () => {
  const sources = sourcesFrom(fetePack());
  const sheet = withRow({ case: 'honey', title: 'Lid', kind: 'object' }, exported(sources));
  expect(Object.keys((await imported(sheet, { sources })).files)).toEqual(['first/cards.md']);
});

describe('a card that has changed since the export', () => {
  const files = { ...FILES, 'cards.md': CARDS.replace('Bent.', 'Straight.') };
  const sheet = changed({ Hook: { cost: '1' } });

  test('is kept if its row is untouched', async () => {
    expect(await imported(exported(), { files })).toMatchObject({ messages: [], changes: [] });
  });

  test('refuses its changed row, unless asked', async () => {
    expect((await imported(sheet, { files })).messages).toEqual([
      expect.stringMatching(/^stale-row: Row 4: "Hook"/),
    ]);
    expect((await imported(sheet, { files, overwrite: true })).files['cards.md']).toContain('Bent.');
  });
});

describe('a sheet as people save it', () => {
  const sheet = changed({ Hook: { text: 'Béton; "armé"' } });
  const csv = (rows, delimiter = ',') => Papa.unparse(rows, { delimiter });
  test.each([
    ['semicolons', strToU8(csv(sheet, ';'))],
    ['Windows-1252', Buffer.from(csv(sheet), 'latin1')],
    ['UTF-16 with tabs', Buffer.from(`\ufeff${csv(sheet, '\t')}`, 'utf16le')],
    [
      'a title and empty rows',
      strToU8(
        `sep=;\nCards, draft 2\n\n${csv(
          sheet.flatMap((row) => [row, ['', '']]),
          ';',
        )}`,
      ),
    ],
    [
      'other letter case and order',
      [sheet[0].map((name) => ` ${name.toUpperCase()}`), ...sheet.slice(1).reverse()].map((row) =>
        row.toReversed(),
      ),
    ],
    ['a number with a fraction', changed({ 'The crane': { cost: '2.0' } }, sheet)],
  ])('with %s gives the same', async (_, saved) => {
    expect(await imported(saved)).toMatchObject({
      messages: [],
      files: { 'cards.md': CARDS.replace('Bent.', 'Béton; "armé"') },
    });
  });
});

test.each([
  [{ 'The shed': { front: '2.1' } }, /^damaged-cell: Cell [A-Z]5 \(front\): .* made 2.1 of 2.10/],
  [{ 'The shed': { time: '10-Aug' } }, /^damaged-cell: Cell [A-Z]5 \(time\): .* date .* "8-10"/],
  [{ 'The shed': { time: '08.10.2026' } }, /^damaged-cell/],
  [{ Hook: { text: '#NAME?' } }, /^damaged-cell: .*formula/],
  [{ Hook: { cost: 'two' } }, /: Cell [A-Z]4 \(cost\): /],
  [{ 'The crane': { take: 'Hok' } }, /^unknown-name: Cell [A-Z]3 \(take\)/],
  [{ Hook: { title: '' } }, /^bad-sheet: .*needs a title/],
  [{ Hook: { text: '```\nopen' } }, /Cell [A-Z]4 \(text\)|swallow/],
  [{ Hook: { delete: 'yes' } }, /^unknown-name: /],
])('%j is refused with its cause', async (edits, message) => {
  expect((await imported(changed(edits))).messages).toEqual([expect.stringMatching(message)]);
});

test('a workbook names the cell that became a date, a number or a failed formula', async () => {
  const damaged = await workbook(changed({ 'The shed': { time: new Date('2026-08-10'), front: 2.1 } }));
  expect((await imported(damaged)).messages).toEqual([
    expect.stringContaining('(time)'),
    expect.stringContaining('(front)'),
  ]);

  const parts = unzipSync(await writeXlsx(exported()));
  const tab = 'xl/worksheets/sheet1.xml';
  expect(strFromU8(parts[tab])).not.toContain('<f>');
  parts[tab] = strToU8(
    strFromU8(parts[tab]).replace(/<c r="D2".*?<\/c>/, '<c r="D2" t="e"><v>#NAME?</v></c>'),
  );
  expect((await imported(zipSync(parts))).messages).toEqual([expect.stringContaining('Cell D2')]);
});

test.each(['../out.md', '/tmp/out.md', '_draft.md', 'case.yaml'])(
  'a new card cannot go into %s',
  async (file) => {
    const { messages } = await imported(withRow({ title: 'Rope', kind: 'object', file }));
    expect(messages).toEqual([expect.stringContaining('is not a card file')]);
  },
);

describe('the command', () => {
  test('exports verdicts, imports all or nothing, and spares a sheet that holds work', () => {
    const cwd = tempFolder({ 'quay/case.yaml': SETTINGS, 'quay/cards.md': CARDS });
    const run = (...args) => casewright(['sheet', ...args], { cwd });
    expect(run('export', 'quay', '--out', 'cards.csv').status).toBe(0);
    const csv = readFileSync(join(cwd, 'cards.csv'), 'utf8');
    const { data } = Papa.parse(csv, { header: true });
    expect(data[0].text).toBe(`'=Gulls, and "nobody" else.`);
    expect(data[1]).toMatchObject({ number: '1.2', par: '2', verdict: 'reachable', words: '4' });

    writeFileSync(join(cwd, 'cards.csv'), csv.replace('Bent.', 'Rusty.'));
    writeFileSync(join(cwd, 'bad.csv'), csv.replace('Bent.', 'Rusty.').replace('8-10', '10-Aug'));
    expect(run('export', 'quay', '--out', 'cards.csv').status).toBe(2);
    expect(run('import', 'quay', 'bad.csv').status).toBe(1);
    expect(run('import', 'quay', 'cards.csv', '--dry-run').stdout).toContain(
      'change "Hook" in cards.md: text',
    );
    expect(readTree(cwd)['quay/cards.md']).toBe(CARDS);
    expect(run('import', 'quay', 'cards.csv', '--format', 'json').json.files).toEqual(['quay/cards.md']);
    expect(readTree(cwd)['quay/cards.md']).toBe(CARDS.replace('Bent.', 'Rusty.'));
  });

  test('starts a case in an empty folder', () => {
    const sheet =
      'Title;Deck;Cost;Location;Time;Text\nGate;1;;;;Shut.\nLatch;1;1;;;Loose.\nLamp;;;Old Mill;23 to 1;Lit.\n';
    const cwd = tempFolder({ 'cards.csv': sheet });
    expect(casewright(['sheet', 'import', 'mill', 'cards.csv'], { cwd }).status).toBe(0);
    const [kase] = compile(readSources({ folder: join(cwd, 'mill') })).bundle.cases;
    expect(kase).toMatchObject({ id: 'mill', actions: 1, hours: ['23', '0', '1'] });
    expect(kase.cards.slice(0, 3).map(({ title }) => title)).toEqual(['Gate', 'Latch', 'Lamp']);
  });
});
