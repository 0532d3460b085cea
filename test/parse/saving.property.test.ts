import fc from 'fast-check';
import { expect, test } from 'vitest';
import { everyKey } from '../support/compiling.js';
import { oneOf, runs } from '../support/seeds.js';
import { compileFiles } from '../support/sources.js';

const NAMING_KEYS = /^( *(?:- )?(?:take|discard|location|before|culprit): )([\w ]+)$/gm;
const KEYS = /(?<=^ *(?:- )?)(?:deck|kind|cost|learn|requires|take|if|else|title|format|ask|evidence)(?=:)/gm;
const inQuotes = (open, close) => (text) => text.replace(NAMING_KEYS, `$1${open}$2${close}`);

/** Ways of typing, each of which changes no line's number. */
const HABITS = {
  'decomposed accents': (text) => text.normalize('NFD'),
  'capital kinds': (text) => text.replace(/(?<=^kind: )\w+/gm, (kind) => kind.toUpperCase()),
  'quoted numbers': (text) => text.replace(/(?<=^(?:deck|cost|actions|format|time): )\d+$/gm, '"$&"'),
  'clock times': (text) => text.replace(/(?<=^time: )\d$/gm, '0$&:00'),
  'dashes in spans': (text) => text.replace(/(?<=: \d+) to (?=\d+$)/gm, ' – '),
  'straight quotes': inQuotes('"', '"'),
  'curly quotes': inQuotes('“', '”'),
  'names as links': inQuotes('[[', ']]'),
  'capital keys': (text) => text.replace(KEYS, (key) => key.toUpperCase()),
  'bold titles': (text) => text.replace(/^## (.+)$/gm, '## **$1**'),
  'other fences': (text) => text.replaceAll('```yaml', '```YML'),
  'trailing spaces': (text) => text.replaceAll('\n', '  \t\n'),
  'no-break spaces': (text) => text.replace(/(?<=^ *|^[ -]*[a-z]\w*:|##) /gm, '\u00a0'),
};

const WINDOWS_1252 = { '–': '\x96', '“': '\x93', '”': '\x94' };
const ENCODINGS = {
  'UTF-8': (text) => Buffer.from(text),
  'UTF-8 with a mark': (text) => Buffer.from(`\ufeff${text}`),
  'UTF-16LE': (text) => Buffer.from(`\ufeff${text}`, 'utf16le'),
  'UTF-16BE': (text) => Buffer.from(`\ufeff${text}`, 'utf16le').swap16(),
  'UTF-16LE without a mark': (text) => Buffer.from(text, 'utf16le'),
  'Windows-1252': (text) =>
    Buffer.from(
      text.normalize().replace(/[–“”]/g, (sign) => WINDOWS_1252[sign]),
      'latin1',
    ),
};

const way = fc.record({
  habits: fc.subarray(Object.keys(HABITS)),
  lineEnd: oneOf('\n', '\r\n', '\r'),
  encoding: oneOf(...Object.keys(ENCODINGS)),
  extensions: oneOf(['.yaml', '.md'], ['.yml', '.md'], ['.YAML', '.MD']),
  above: oneOf('', '\n\n'),
});

/** Each source is saved in a way of its own. */
function saved(files, ways) {
  const entries = Object.entries(files).map(([path, text], index) => {
    if (path.endsWith('.svg')) return [path, text];
    const { habits, lineEnd, encoding, extensions, above } = ways[index % ways.length];
    const typed = habits.reduce((result, habit) => HABITS[habit](result), above + text);
    const name = path.replace('.yaml', extensions[0]).replace('.md', extensions[1]);
    return [name, ENCODINGS[encoding](typed.replaceAll('\n', lineEnd))];
  });
  return compileFiles(Object.fromEntries(entries));
}

const ways = fc.array(way, { minLength: 1, maxLength: 4 });
const unexpected = ({ diagnostics }) => diagnostics.filter(({ code }) => code !== 'legacy-encoding');

test('a pack that is saved and typed in any accepted way gives the same bundle', () => {
  const files = everyKey();
  const clean = JSON.stringify(compileFiles(files).bundle);
  fc.assert(
    fc.property(ways, (chosen) => {
      const compiled = saved(files, chosen);
      expect(unexpected(compiled)).toEqual([]);
      expect(JSON.stringify(compiled.bundle)).toBe(clean);
    }),
    runs(60),
  );
});

test('and its mistakes are found on the same line', () => {
  const [files, path] = [everyKey(), '2-weathercock/cards.md'];
  files[path] = files[path].replace('take: A gust', 'take: A guest');
  const line = files[path].split('\n').indexOf('take: A guest') + 1;
  fc.assert(
    fc.property(way, (chosen) => {
      const expected = { code: 'unknown-name', line: line + chosen.above.length };
      expect(unexpected(saved(files, [chosen]))).toMatchObject([expected]);
    }),
    runs(30),
  );
});

test('Windows-1252 is read with a warning, and damaged Unicode is refused', () => {
  const codes = (title, mark = '') =>
    compileFiles({ 'a.md': Buffer.from(`${mark}---\ndeck: 1\n---\n## ${title}`, 'latin1') }).diagnostics;
  expect(codes('Caf\xe9')).toMatchObject([
    { code: 'legacy-encoding', severity: 'warning', line: 4, column: 7 },
  ]);
  expect(codes('Caf\xe9', '\xef\xbb\xbf')).toMatchObject([{ code: 'bad-encoding', line: 4, column: 7 }]);
});
