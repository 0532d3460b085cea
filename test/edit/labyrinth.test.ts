import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { casewright, readTree, tempFolder } from '../support/cli.js';
import { compiledWell, PACK } from '../support/playing.js';

const LABYRINTH = / {2}labyrinth:.*/s;

function changed(path: string, from: string | RegExp, to: string, files = PACK) {
  expect(files[path]).toMatch(from);
  return { ...files, [path]: files[path].replace(from, to) };
}

function run(cwd: string, ...args: string[]) {
  return casewright(['labyrinth', ...args], { cwd });
}

const exitsIn = (cwd, ...args) => run(cwd, ...args, '--format', 'json').json.persons.map(({ exit }) => exit);

test("shows each person's path and exit, those of earlier cases too", () => {
  expect(run(tempFolder(PACK), 'two').stdout).toMatchInlineSnapshot(`
    "Person          Letters  Path           Exit  Finale card
    Ada             A C      gate:A bend:C  elm   Missed
    Bram (culprit)  A D      gate:A bend:D  oak   Caught
    Cleo            B C      gate:B         elm   Missed
    Dov             B D      gate:B         elm   Missed
    "
  `);
});

test('shows a broken labyrinth as far as it goes, and fails', () => {
  const { status, stdout, stderr } = run(
    tempFolder(changed('two/cards.md', '[B, D]', '[D]')),
    '--case',
    'two',
  );
  expect([status, stdout, stderr]).toEqual([
    1,
    expect.stringMatching(/Dov .* stuck/),
    expect.stringContaining('bad-labyrinth'),
  ]);
});

test('writes a missing labyrinth and missing letters, and changes nothing else', () => {
  const files = changed(
    'two/cards.md',
    'letters: [B, D]',
    '# No letters yet.',
    changed('two/case.yaml', LABYRINTH, '\n# The end.\n'),
  );
  const cwd = tempFolder(files);
  expect(run(cwd, 'two', '--write').status).toBe(0);
  const written = readTree(cwd);
  compiledWell(written);
  written['two/cards.md'] = written['two/cards.md'].replace(/letters: .*\n/, '');
  written['two/case.yaml'] = written['two/case.yaml'].replace(/ {2}labyrinth:\n( {4}.*\n)+/, '');
  expect(written).toEqual(files);
});

test('keeps the comments inside a labyrinth that it replaces, and who comes out where', () => {
  const cwd = tempFolder(changed('two/case.yaml', 'start: gate', 'start: gate # By the church.'));
  expect(exitsIn(cwd, 'two', '--write')).toEqual(['elm', 'oak', 'elm', 'elm']);
  expect(readTree(cwd)['two/case.yaml']).toContain('  # By the church.\n  labyrinth:\n');
});

test('the seed decides the labyrinth', () => {
  const files = changed('one/cards.md', /letters: .*\n/g, '');
  const [first, again, other] = ['1', '1', '2'].map((seed) => {
    const cwd = tempFolder(files);
    run(cwd, 'one', '--write', '--seed', seed);
    return readTree(cwd);
  });
  expect(again).toEqual(first);
  expect(other).not.toEqual(first);
});

test('--exit sends a person to an exit', () => {
  const cwd = tempFolder(PACK);
  expect(exitsIn(cwd, 'two', '--write', '--exit', 'Bram=Elm')).toEqual(['oak', 'elm', 'oak', 'oak']);
  expect(run(cwd, 'two', '--write', '--exit', 'bram=ash')).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('oak and elm'),
  });
});

test('keeps the text and the line ends of a file in another encoding', () => {
  const utf16 = (text) => Buffer.from(`\uFEFF${text.replaceAll('\n', '\r\n')}`, 'utf16le');
  const files = changed('two/cards.md', 'letters: [B, D]\n', '');
  const [plain, saved] = [
    files,
    Object.fromEntries(Object.entries(files).map(([path, text]) => [path, utf16(text)])),
  ].map(tempFolder);
  for (const cwd of [plain, saved]) expect(run(cwd, 'two', '--write').status).toBe(0);
  for (const [path, text] of Object.entries(readTree(plain))) {
    const asUtf8 = Buffer.from(utf16(text).toString('utf16le'));
    expect(readFileSync(join(saved, path))).toEqual(text === files[path] ? utf16(text) : asUtf8);
  }
});

test.each([
  ['an empty key', LABYRINTH, '  labyrinth:\n'],
  ['no junctions', LABYRINTH, '  labyrinth:\n    start: gate\n'],
  ['a circle', 'D: oak', 'D: gate'],
  ['an accusation on one line', /accusation:.*/s, 'accusation: { culprit: Bram, evidence: bar }\n'],
])('mends %s', (_, from, to) => {
  const cwd = tempFolder(changed('two/case.yaml', from, to));
  expect(run(cwd, 'two', '--write').stderr).toBe('');
  compiledWell(readTree(cwd));
});

test.each(['letters:', 'letters: []', 'letters: null'])('fills in %s', (placeholder) => {
  const cwd = tempFolder(changed('two/cards.md', 'letters: [B, D]', `${placeholder} # Soon.`));
  expect(run(cwd, 'two', '--write').stderr).toBe('');
  expect(readTree(cwd)['two/cards.md']).toContain('letters: [B, D] # Soon.');
});

test('gives letters to a person whose keys are all in the front matter', () => {
  const cwd = tempFolder({ ...PACK, 'two/more.md': '---\nkind: person\n---\n\n## Eve\nA stranger.\n' });
  expect(run(cwd, 'two', '--write').status).toBe(0);
  expect(readTree(cwd)['two/more.md']).toMatch(/## Eve\n\n```yaml\nletters: \[.*\]\n```\nA stranger/);
});

test("replaces letters only when asked, and never an earlier case's", () => {
  const files = changed('two/cards.md', '[B, D]', '[A, D]');
  const cwd = tempFolder(files);
  expect(run(cwd, 'two', '--write')).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('--new-letters'),
  });
  expect(readTree(cwd)).toEqual(files);
  expect(run(cwd, 'two', '--write', '--new-letters').status).toBe(0);
  expect(readTree(cwd)['one/cards.md']).toBe(files['one/cards.md']);
});

test('names the later cases that new letters bear on', () => {
  const { stdout } = run(tempFolder(PACK), 'one', '--write', '--new-letters');
  expect(stdout).toMatch(/(need a new labyrinth:|who comes out where in) two/);
  expect(run(tempFolder(PACK), 'one', '--write').stdout).not.toContain('two');
});

test('writes nothing into a case that has other errors', () => {
  const files = changed('two/cards.md', 'kind: help', 'knid: help');
  const cwd = tempFolder(files);
  expect(run(cwd, 'two', '--write')).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('unknown-key'),
  });
  expect(readTree(cwd)).toEqual(files);
});

test('says when it had to guess which finale card wins the case', () => {
  const guess = 'it is only a guess that "Caught" is the card that wins';
  expect(run(tempFolder(changed('two/case.yaml', LABYRINTH, '')), 'two', '--write').stdout).toContain(guess);
  expect(run(tempFolder(PACK), 'two', '--write').stdout).not.toContain('guess');
});
