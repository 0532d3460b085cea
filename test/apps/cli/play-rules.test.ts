import { describe, expect, test } from 'vitest';
import { CELLAR_PACK } from '../../support/cellar.js';
import { casewright, readTree, tempFolder, writeTree } from '../../support/cli.js';
import { card, caseFiles, DECK, HALL, PACK, QUIZ } from '../../support/playing.js';

const type = (cwd, lines, ...args) => casewright(['play', ...args], { cwd, input: lines.join('\n') });
const replay = (files, lines, ...args) => type(tempFolder(files), lines, '--moves', '-', ...args);

describe("a designer's own rules in the terminal", () => {
  test('tokens, codes, pairs, hints, a penalty and a carried fact', () => {
    const { stdout } = type(tempFolder(CELLAR_PACK), [
      ...['enter 1847', 'read Safe', '1', 'enter 99', 'combine steps with crate', 'combine key crate'],
      ...['hint', 'hint 1', 'enter 18-47', 'finish', 'ring', 'will', 'next', '1'],
    ]);
    const expected = [
      /Lamp oil: 2.*enter CODE, combine CARD CARD.*locked.*Nothing that you can read now fits/,
      /Lamp oil: 1.*The dial spins back.*The crate only creaks.*The text of Cat/,
      /1 of 2: Look at the wall.*The text of Safe.*More than one option fits/,
      /2 of 3 points.*cost 1 point.*Campaign marks: A.*The text of Follow the cat/,
    ];
    expect(stdout).toMatch(new RegExp(expected.map(({ source }) => source).join('.*'), 's'));
    expect(stdout).not.toContain('Mind the chalk');
  });

  test('a case played alone begins with the facts that --carried names', () => {
    const attic = (...flags) =>
      replay(CELLAR_PACK, ['read follow-the-cat'], '--case', 'attic', ...flags).status;
    expect([attic(), attic('--carried', 'freed-cat'), attic('--carried', 'year')]).toEqual([1, 0, 2]);
  });

  test('a file with a game of each case hands facts on, and fails at the line of any illegal move', () => {
    const lines = ['#: case cellar', 'combine key crate', 'finish', '#: case attic', 'read follow-the-cat'];
    expect(replay(CELLAR_PACK, lines, '--format', 'json').json).toMatchObject({
      ok: true,
      carried: ['freed-cat'],
    });
    const { json } = replay(CELLAR_PACK, lines.with(1, 'read wall'), '--format', 'json');
    expect(json.diagnostics).toMatchObject([{ case: 'attic', line: 5 }]);
    expect(replay(QUIZ, lines)).toMatchObject({ status: 2, stderr: expect.stringContaining('"cellar"') });
  });
});

test.each([
  ['read bar,finish,accuse ada', true, 'solved'],
  ['finish,accuse ada', false, 'solved'],
  ['read bar,finish,give-up', false, 'gave-up'],
])('the JSON of %s says whether it solved the case', (moves, solved, outcome) => {
  const { json } = replay(PACK, moves.split(','), '--case', 'one', '--format', 'json');
  expect(json).toMatchObject({ solved, outcome });
});

test('a transcript starts no line with a command for a CI log', () => {
  const intro = `${DECK}\nintro: |\n  ::error::One ##[error]Two\n\n      ::warning::Three`;
  const { stdout } = replay(caseFiles(intro, [HALL]), []);
  expect(stdout).toMatch(/error::One.*warning::Three/s);
  expect(stdout).not.toMatch(/^\s*::|##\[/m);
});

test('a table is shown in columns, and struck words are marked', () => {
  const text = '| Who | Paid |\n| --- | ---: |\n| 李明 | 5 |\n| Ann | ~~120~~ |';
  expect(replay(caseFiles(DECK, [card('Hall', 'deck: 1', text)]), []).stdout).toContain(
    ['│ Who  │    Paid', '│ ─────┼────────', '│ 李明 │       5', '│ Ann  │ ~~120~~'].join('\n'),
  );
});

describe('among cards of one title', () => {
  const doors = (...colours) =>
    caseFiles(DECK, [HALL, ...colours.map((colour) => card('Door', 'deck: 1', colour))]);

  test('a save resumes on the one that was read', () => {
    const cwd = tempFolder(doors('Red.', 'Blue.'));
    type(cwd, ['1.3'], '--save', 'game.json');
    writeTree(cwd, doors('Green.', 'Red.', 'Blue.'));
    expect(type(cwd, ['reread 1.4'], '--save', 'game.json').stdout).toContain('Blue.');
  });

  test('an older save, which cannot tell, warns and is left as it is', () => {
    const files = {
      ...doors('Red.', 'Blue.'),
      'game.json': '{"format":1,"case":"sample","moves":["read door-2"]}',
    };
    const cwd = tempFolder(files);
    expect(type(cwd, [], '--save', 'game.json').stdout).toMatch(/Warning: .*door-2/s);
    expect(readTree(cwd)).toEqual(files);
  });
});
