import { describe, expect, test } from 'vitest';
import { forTerminal, safeJson } from '../../src/diagnostics/render/escape.js';
import { renderDiagnostics } from '../../src/diagnostics/render/text.js';
import { ESCAPE, finding, HOSTILE, OBEYED } from '../apps/cli/samples.js';

/** The source line and the line under it, for a diagnostic that marks `word`. */
function marked(line, word) {
  const column = line.indexOf(word) + 1;
  const texts = new Map([['cards.md', line]]);
  const lines = renderDiagnostics([finding({ column, endColumn: column + word.length })], texts).split('\n');
  return lines.slice(2, 4).map((shown) => shown.slice('    1 | '.length));
}

test('shows the line, related places, the fix and the play', () => {
  const texts = new Map([
    ['cards.md', `${'\n'.repeat(11)}discard: lantern`],
    ['cellar.md', '\nrequires: lantern and key'],
  ]);
  const related = [
    { file: 'cellar.md', line: 2, column: 11, endLine: 2, endColumn: 18, message: 'needed here' },
  ];
  const softLock = finding({
    code: 'soft-lock',
    severity: 'warning',
    message: 'Reading The ford discards Lantern.',
    line: 12,
    column: 10,
    endLine: 12,
    endColumn: 17,
    related,
    hint: 'Keep the lantern.',
    play: Array.from({ length: 9 }, (_, index) => `read milestone-${index + 1}`),
  });
  expect(renderDiagnostics([softLock, finding({ file: 'gone.md' })], texts)).toMatchInlineSnapshot(`
    "warning: Reading The ford discards Lantern. [soft-lock]
      at cards.md:12:10
        12 | discard: lantern
           |          ^^^^^^^
      see cellar.md:2:11: needed here
         2 | requires: lantern and key
           |           -------
      hint: Keep the lantern.
      play: read milestone-1, read milestone-2, read milestone-3, read milestone-4, read milestone-5,
            read milestone-6, read milestone-7, read milestone-8, read milestone-9

    error: Nothing has that name. [unknown-name]
      at gone.md:1:1

    "
  `);
});

test('has colour only when asked', () => {
  expect(renderDiagnostics([finding()], new Map())).not.toContain(ESCAPE);
  expect(renderDiagnostics([finding()], new Map(), { colour: true })).toContain(`${ESCAPE}[31merror:`);
});

describe('the mark stands under the word', () => {
  test.each([
    ['tabs', '\ttake:\tkey', 13],
    ['wide characters', '钥匙: key', 6],
    ['combining accents', 'cafe\u0301: key', 6],
    ['a joined emoji', '👩‍🔬 key', 3],
    ['a control character', '\x07 key', 9],
  ])('after %s', (_, line, indent) => {
    expect(marked(line, 'key')[1]).toBe(`${' '.repeat(indent)}^^^`);
  });

  test('when the word is wide', () => {
    expect(marked('take: 钥匙', '钥匙')[1]).toBe('      ^^^^');
  });

  test('in the middle of a very long line', () => {
    const [line, mark] = marked(`${'a '.repeat(500_000)}key${' b'.repeat(500_000)}`, 'key');
    expect(line).toMatch(/^….{80,88}…$/);
    expect(mark).toBe(`${' '.repeat(line.indexOf('key'))}^^^`);
  });

  test('up to the end of the first line of a longer span', () => {
    const texts = new Map([['cards.md', 'take: [a,\n  b]']]);
    const text = renderDiagnostics([finding({ column: 7, endLine: 2, endColumn: 5 })], texts);
    expect(text).toContain('| take: [a,\n      |       ^^^\n');
  });
});

describe('hostile text', () => {
  test('is harmless in every part of a diagnostic, and starts no line', () => {
    const text = `${HOSTILE}\n::error::forged`;
    const related = [finding({ file: text, message: text })];
    const hostile = finding({ file: text, message: text, hint: text, play: [text], related });
    const shown = renderDiagnostics([hostile], new Map([[text, HOSTILE]]));
    expect(shown).not.toMatch(OBEYED);
    expect(shown).not.toMatch(/^\s*::/m);
    expect(shown).toContain('x<U+001B>[2J<U+0007><U+009B><U+202E>');
  });

  test('is escaped in JSON, and reads back the same', () => {
    expect(safeJson([HOSTILE], 2)).not.toMatch(OBEYED);
    expect(JSON.parse(safeJson([HOSTILE], 2))).toEqual([HOSTILE]);
  });

  test('does not include ordinary text in other scripts', () => {
    expect(forTerminal('מפתח\nकुंजी می\u200cخواهم')).toBe('מפתח\nकुंजी می\u200cخواهم');
  });
});
