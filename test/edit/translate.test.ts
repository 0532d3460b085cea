import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { compiled, entriesIn, filled, MILL, PO, replaced, updated } from '../compile/translate/support.js';
import { casewright, tempFolder } from '../support/cli.js';
import { card } from '../support/sources.js';

const DONE = updated(filled(MILL));
const entriesAfter = (files) => entriesIn(updated(files)[PO]);
const lagOf = (files) => compiled(files).diagnostics.map(({ code }) => code);

test('a text comes with its card, side and room, on one line and without comments', () => {
  const entries = entriesAfter(MILL);
  expect(entries['card/ann/text'].msgid).toBe('She keeps the "books".');
  expect(entries['card/the-cart/text']).toMatchObject({
    msgid: 'Under it lies [[Torn sack|a sack]].',
    comments: {
      reference: 'cards.md:19',
      extracted: expect.stringMatching(/"The cart".*The Yard.*hidden side.*\nRoom: about \d+ words/),
    },
  });
});

test("a second run changes nothing, and a translator's comments, header and line ends stay", () => {
  const edited = DONE[PO]
    .replace('Last-Translator: ', 'Last-Translator: N')
    .replace('#. The title.', '# Or "Mühle"?\n#. The title.');
  const files = { ...DONE, [PO]: edited.replaceAll('\n', '\r\n') };
  expect(updated(files)).toEqual(files);
});

test('whatever a text holds, it stays one text', () => {
  const typed = '```text\n"\\"\nmsgstr "x"\n\t#~ \u2028.\n```';
  const files = { ...MILL, 'more.md': card('Odd "one" \\\\', 'kind: clue', typed) };
  expect(entriesAfter(files)['card/odd-one/text'].msgid).toBe(typed);
  expect(compiled(filled(files, { 'card/odd-one/text': typed })).diagnostics).toEqual([]);
});

test('a changed text keeps its translation as fuzzy, with the text that it was made from', () => {
  const once = updated(replaced(DONE, 'cards.md', 'It opens.', 'It jams.'));
  const twice = updated(replaced(once, 'cards.md', 'It jams.', 'It is empty.'));
  expect(entriesIn(twice[PO])['card/safe/text']).toMatchObject({
    msgid: 'It is empty.',
    msgstr: ['Ü It opens.'],
    comments: { flag: 'fuzzy', previous: 'msgid "It opens."' },
  });
  expect(lagOf(twice)).toEqual(['stale-translation']);
  expect(updated(replaced(twice, 'cards.md', 'It is empty.', 'It opens.'))).toEqual(DONE);
});

test.each([
  [
    'a new id',
    'cards.md',
    'code: [',
    'id: strongbox\ncode: [',
    (files) => replaced(files, 'case.yaml', 'evidence: safe', 'evidence: strongbox'),
  ],
  ['new wrapping', 'cards.md', 'painted a moon', 'painted\na moon'],
  ['options in another order', 'case.yaml', 'The miller, The carter', 'The carter, The miller'],
])(
  '%s costs no translation, with or without an update',
  (_, path, before, after, more = (files) => files) => {
    const files = more(replaced(DONE, path, before, after));
    expect([lagOf(files), lagOf(updated(files))]).toEqual([[], []]);
  },
);

test('a card that is moved, retitled and reworded at once is still known', () => {
  const text = 'The lamp has been filled with water, and will not burn.';
  const before = filled({ ...MILL, 'a.md': card('Lamp', 'kind: clue', text) });
  const { 'a.md': _, ...rest } = before;
  const entries = entriesAfter({
    ...rest,
    'z.md': card('Lantern', 'kind: clue', text.replace('lamp', 'lantern')),
  });
  expect(entries['card/lantern/title']).toMatchObject({ msgstr: ['Ü Lamp'], comments: { flag: 'fuzzy' } });
  expect(entries['card/lantern/text']).toMatchObject({ msgstr: [`Ü ${text}`], comments: { flag: 'fuzzy' } });
  expect(updated(rest)).toEqual(DONE);
});

test('our phrases are listed on request, filled in, and stay listed', () => {
  const files = updated(DONE, 'de', { phrases: true });
  expect(entriesIn(files[PO])['words/stop'].msgstr).toEqual(['Stopp']);
  expect([updated(files), compiled(files).bundle]).toEqual([files, compiled(DONE).bundle]);
});

test('the command writes the file, survives a rename, and leaves a broken file alone', () => {
  const cwd = tempFolder(filled(MILL));
  const run = (...words) => casewright(words, { cwd });
  expect(run('rename', '.', 'Torn sack', 'bag').status).toBe(0);
  expect(run('translate').stdout).toBe(`Updated ${PO}.\nde: 23 of 23 texts translated\n`);
  expect(readFileSync(join(cwd, PO), 'utf8')).toContain('msgstr "Ü Under it lies [[bag|a sack]]."');

  const broken = tempFolder({ ...MILL, [PO]: 'msgid "a"\nmsgstr b' });
  expect(casewright(['translate', broken, '--language', 'DE']).status).toBe(1);
  expect(readFileSync(join(broken, PO), 'utf8')).toBe('msgid "a"\nmsgstr b');
});
