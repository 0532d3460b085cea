import { expect, test } from 'vitest';
import { checkSlots, needsTranslating, ourWords } from '../../../src/compile/lower/words.js';
import { withoutForm } from '../../../src/model/grammar.js';
import { plainText } from '../../../src/model/text.js';
import { say, sayList, WORDS } from '../../../src/model/words.js';
import { Findings } from '../../../src/parse/findings.js';
import { Source } from '../../../src/parse/source.js';
import { card, compileFiles, PLAIN_CASE } from '../../support/sources.js';

const speaker = (language) => ({ language, words: ourWords(language) });

test.each(['de', 'es', 'fr', 'it', 'pl', 'pt'])(
  '%s has every phrase and no other, each with its slots and plurals',
  (language) => {
    const words = ourWords(language);
    const due = Object.keys(WORDS).filter((key) => needsTranslating(withoutForm(key)));
    expect(due.filter((key) => !(key in words))).toEqual([]);
    expect(Object.keys(words).filter((key) => !(withoutForm(key) in WORDS))).toEqual([]);
    const at = new Source('', '').place(0, 0);
    expect(Object.keys(words).filter((key) => !checkSlots(words[key], key, at, new Findings()))).toEqual([]);
  },
);

test('a number picks its form', () => {
  const stars = (count) => say(speaker('pl'), 'gainStars', { count });
  expect([2, 5, 12, 22].map(stars)).toEqual(
    ['2 gwiazdki', '5 gwiazdek', '12 gwiazdek', '22 gwiazdki'].map((text) => `Zyskujecie ${text}.`),
  );
  expect(say(speaker('fr'), 'screenMinutes', { count: 0 })).toBe('0 minute');
  expect([0, 1].map((count) => say({ words: {} }, 'screenMinutes', { count }))).toEqual([
    '0 minutes',
    '1 minute',
  ]);
});

test('a list is joined as its language does it, unless the case has its own word for that', () => {
  const list = (kase, ...names) =>
    plainText(
      sayList(
        kase,
        names.map((name) => [name]),
      ),
    );
  expect(list(speaker('es'), 'Ana', 'Eva', 'Inés')).toBe('Ana, Eva e Inés');
  expect(list({ language: 'es', words: { and: '{first} & {next}' } }, 'Ana', 'Inés')).toBe('Ana & Inés');
  expect(list({ language: 'en-US', words: { stop: 'Halt' } }, 'A', 'B', 'C')).toBe('A, B and C');
});

test('a case that is written in one of these languages is worded in it, under its own words', () => {
  const instructions = (more) => {
    const cards = card('A', 'deck: 1\ngain: { discs: 2 }');
    const { bundle, diagnostics } = compileFiles({
      'case.yaml': `${PLAIN_CASE}hours: 8 to 9\n${more}`,
      'a.md': cards,
    });
    return [...bundle.cases[0].cards[0].instructions.flat(), ...diagnostics.map(({ code }) => code)];
  };
  expect(instructions('language: pl')).toEqual(['Weźcie 2 dyski akcji z puli.']);
  expect(instructions('language: pl\nwords: { gainDiscs: "+{count}" }')).toEqual(['+2']);
  expect(instructions('language: sv')).toEqual([
    'Take 2 action discs from the supply.',
    'untranslated-words',
  ]);
});
