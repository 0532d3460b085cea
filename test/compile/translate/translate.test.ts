import { describe, expect, test } from 'vitest';
import { checkCompiled } from '../../../src/check/check.js';
import { logicOf } from '../../../src/model/logic/index.js';
import { plainText } from '../../../src/model/text.js';
import { inLanguage, languagesOf, loadGame, replay, saveGame } from '../../../src/runtime/index.js';
import { card } from '../../support/sources.js';
import { compiled, filled, MILL, PO, replaced, svg } from './support.js';

const cardIn = (kase, id) => kase.cards.find((one) => one.id === id);
const lineOf = (blocks) => plainText(blocks[0].children);

describe('a translated case', () => {
  const given = { 'card/safe/code': 'Mond\nVollmond', 'picture/sign.svg': 'schild.svg' };
  const files = filled({ ...MILL, 'schild.svg': svg('de') }, given);
  const [whole, german] = [compiled(files), compiled(files, 'de')];
  const [original, kase] = [whole.bundle.cases[0], german.bundle.cases[0]];

  test('has every text translated, and the same logic', () => {
    expect(german.diagnostics).toEqual([]);
    expect(logicOf(kase)).toEqual(logicOf(original));
    expect(kase).toMatchObject({
      title: 'Ü The Mill',
      language: 'de',
      hours: ['Dusk', 'Night'],
      hourLabels: ['Ü Dusk', 'Ü Night'],
      board: [{ name: 'Ü Village', districts: ['Ü Brook', 'Ü Hill'] }],
      side: 'Ü Village',
      locations: [{ id: 'yard', district: 'Ü Brook' }],
      tokens: [{ title: 'Ü Coin' }],
      solution: { answers: [{ answer: ['Ü The carter'], option: 1 }] },
    });
    expect(cardIn(kase, 'safe')).toMatchObject({
      code: ['Mond', 'Vollmond'],
      hints: [['Ü Look at the sack.']],
    });
    expect(lineOf(kase.misses.text)).toBe('Ü Nothing happens.');
    expect(lineOf(kase.intro)).toBe('Ü Ask Ü Ann at Ü The Yard.');
  });

  test('is worded in its language, with its own names', () => {
    expect(lineOf(cardIn(kase, 'the-cart').text)).toBe('Ü Under it lies a sack (Gegenstand A).');
    expect(plainText(kase.start.instructions[0])).toMatch(/^Legt Ü The Yard .* Ü Brook/);
    expect(cardIn(kase, 'stop-b').title).toBe('Stopp');
  });

  test('brings its own pictures, and leaves the others behind', () => {
    const contents = ({ assets }) => [...assets.values()].map((bytes) => new TextDecoder().decode(bytes));
    expect([contents(german), contents(whole)]).toEqual([[svg('de')], [svg('en'), svg('de')]]);
    expect([...german.assets.keys()]).toEqual([cardIn(kase, 'the-cart').image]);
  });

  test('lies in the bundle beside an original that has not changed', () => {
    const { translations: _, ...rest } = whole.bundle;
    expect(rest).toEqual(compiled(MILL).bundle);
    expect(languagesOf(whole.bundle)).toEqual(['en', 'de']);
    expect(inLanguage(whole.bundle, 'de-AT')).toEqual(german.bundle);
    expect(whole.translations).toEqual([
      { language: 'de', file: PO, texts: 23, translated: 23, stale: 0, missing: 0 },
    ]);
  });

  test('takes a game that was saved in the original, and gives it back', () => {
    for (const [from, to, code] of [
      [original, kase, 'moon'],
      [kase, original, 'vollmond'],
    ]) {
      const { state } = replay(from, ['read the-cart', `enter ${code}`, 'finish', 'answer 2']);
      expect(state.moves).toContain('read safe');
      expect(loadGame(to, saveGame(state, from))).toEqual({ ok: true, state });
    }
  });
});

test.each([
  [
    'card/the-cart/text',
    'Darunter liegt ein Sack.',
    'bad-translation',
    'leaves out the mention of "Torn sack"',
  ],
  ['card/safe/text', 'Fragt [[Ann]].', 'bad-translation', 'mentions "Ann"'],
  ['card/safe/text', '![x](sign.svg)', 'bad-translation', 'shows 0 pictures'],
  ['card/the-cart/text', 'Da: [[Sackerl]].', 'unknown-name', '"Sackerl"'],
  ['card/safe/code', '???', 'bad-translation', 'no letter or digit'],
  ['question/1/option/2', 'Ü The miller', 'bad-translation', 'could not tell'],
  ['district/Hill', 'Ü Brook', 'bad-translation', 'could not tell'],
  ['picture/sign.svg', '../sign.svg', 'outside-path', 'outside'],
])('%s as %j is an error at its line', (context, translation, code, words) => {
  const files = filled(MILL, { [context]: translation });
  const { diagnostics, bundle, cases } = compiled(files, 'de');
  expect(diagnostics).toMatchObject([{ code, file: PO, message: expect.stringContaining(words) }]);
  const above = files[PO].split('\n').slice(0, diagnostics[0].line).join('\n');
  expect(above.slice(above.lastIndexOf('msgctxt')).replaceAll(/"\n"/g, '')).toMatch(
    new RegExp(`^msgctxt "${context}"[^]*msgstr`),
  );
  expect([bundle, cases]).toEqual([null, []]);
});

test('players get the original of what is stale or missing, with its mentions translated', () => {
  const files = replaced(filled(MILL, { 'card/safe/text': '' }), 'case.yaml', 'Ask', 'Question');
  const { bundle, diagnostics, translations } = compiled(files, 'de');
  expect(diagnostics.map(({ code }) => code)).toEqual(['stale-translation', 'missing-translation']);
  expect(translations).toMatchObject([{ translated: 21, stale: 1, missing: 1 }]);
  expect(lineOf(bundle.cases[0].intro)).toBe('Question Ü Ann at Ü The Yard.');
});

test.each([
  ['CRLF and a byte-order mark', (text) => `\ufeff${text.replaceAll('\n', '\r\n')}`],
  ['UTF-16', (text) => Buffer.from(`\ufeff${text}`, 'utf16le')],
  ['no blank lines, and indentation', (text) => text.replace(/\n+/g, '\n  ')],
  ['its entries in another order', (text) => text.trim().split('\n\n').reverse().join('\n\n')],
])('a file with %s reads the same', (_, save) => {
  const files = filled(MILL);
  expect(compiled({ ...files, [PO]: Buffer.from(save(files[PO])) }).bundle).toEqual(compiled(files).bundle);
});

test.each([
  ['msgid "a"\nmsgstr "b "c" d"', 2, 'backslash'],
  ['msgid "a"\nmsgstr „b“', 2, 'straight quotes'],
  ['msgid "a"\nmsgstr "b\nc"', 2, 'straight quotes'],
  ['msgid "a"\n\nmsgid "b"\nmsgstr ""', 3, 'twice'],
  ['msgid "a"\nmsgstr ""\nmsgid "a"\nmsgstr ""', 3, 'twice'],
  ['msgctxt "a"\nmsgid "a"', 1, 'no msgstr'],
])('the file %j is refused', (text, line, words) => {
  const { diagnostics } = compiled({ ...MILL, [PO]: text });
  expect(diagnostics).toMatchObject([{ code: 'bad-translation-file', line }]);
  expect(diagnostics[0].message + diagnostics[0].hint).toContain(words);
});

test('in a language that we lack, our phrases come from the file, with its plural forms and their slots', () => {
  const files = { ...MILL, 'more.md': card('Gift', 'location: yard\ntime: Night\ngain: { discs: 3 }') };
  const given = {
    'words/gainDiscs': 'Возьмите {count} фишек.',
    'words/gainDiscs.few': 'Возьмите {count} фишки.',
  };
  const { bundle, diagnostics } = compiled(filled(files, given, 'ru'), 'ru');
  expect(cardIn(bundle.cases[0], 'gift').instructions).toEqual([['Возьмите 3 фишки.']]);
  expect(diagnostics).toMatchObject([{ code: 'untranslated-words', severity: 'warning' }]);
  const lost = compiled(filled(files, { 'words/gainDiscs': 'Возьмите.' }, 'ru'));
  expect(lost.diagnostics[0]).toMatchObject({ code: 'bad-words', file: 'translations/ru.po' });
});

test('a pack has one file, and a person keeps their translation in later cases', () => {
  const settings = (id) => `format: 1\nid: ${id}\ntitle: Case\nstart: { open: 1 }\n`;
  const files = filled(
    {
      'pack.yaml': 'format: 1\nid: box\ntitle: Box\ncases: [a, b]\n',
      'a/case.yaml': settings('a'),
      'a/cards.md': card('Hall', 'deck: 1') + card('The cook', 'kind: person'),
      'b/case.yaml': settings('b'),
      'b/cards.md': card('Hall', 'deck: 1', 'Ask [[The cook]].'),
    },
    { 'b/card/hall/title': 'Diele' },
  );
  const { bundle, diagnostics } = compiled(files, 'de', 'b');
  expect(diagnostics).toEqual([]);
  expect(bundle).toMatchObject({
    title: 'Ü Box',
    cases: [{ earlierPersons: [{ title: 'Ü The cook' }], cards: [{ title: 'Diele' }] }],
  });
  expect(lineOf(bundle.cases[0].cards[0].text)).toBe('Ü Ask Ü The cook.');
});

test('a play that was recorded with the original codes still meets its expectation in a translation', () => {
  const files = {
    ...MILL,
    'case.yaml': `${MILL['case.yaml']}expect:\n  - solvedBy: best.txt\n`,
    'best.txt': 'read the-cart\nenter moon\n',
  };
  const { summaries } = checkCompiled(compiled(filled(files, { 'card/safe/code': 'Mond' }), 'de'));
  expect(summaries[0].expectations).toMatchObject([{ met: true }]);
});
