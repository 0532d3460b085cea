import { describe, expect, test } from 'vitest';
import { casewright, readTree, tempFolder } from '../../support/cli.js';
import { card, caseFiles, DECK, HALL, PACK, QUIZ } from '../../support/playing.js';

function type(cwd: string, lines: string[], ...args: string[]) {
  return casewright(['play', ...args], { cwd, input: lines.join('\n') });
}

describe('a file of moves', () => {
  const replay = (files, moves, ...args) =>
    casewright(['play', '--moves', 'moves.txt', ...args], {
      cwd: tempFolder({ ...files, 'moves.txt': moves }),
    });

  test('may have comments, blank lines and printed numbers, however it was saved', () => {
    const text = '\uFEFF# The short way\r\n\r\n  Read 1.2  # the desk\r\n';
    for (const encoding of ['utf8', 'utf16le']) {
      expect(replay(QUIZ, Buffer.from(text, encoding), '--format', 'json').json).toEqual({
        ok: true,
        diagnostics: [],
        over: false,
        hour: null,
        actions: 2,
        discs: 0,
        read: ['hall', 'desk', 'yard'],
        moves: ['read chest', 'read well', 'finish'],
        solved: false,
        outcome: null,
      });
    }
  });

  test('gives the stars and the points of a finale', () => {
    const accusing = replay(
      PACK,
      'wait\nfinish\naccuse ada\nhelp nudge',
      '--case',
      'two',
      '--format',
      'json',
    );
    expect(accusing.json).toMatchObject({ over: true, hour: '9', read: [], stars: 0 });
    expect(accusing.json.moves).toEqual([
      'help shove',
      'accuse bram',
      'accuse cleo',
      'accuse dov',
      'give-up',
    ]);
    const answering = 'finish\nanswer 1 1 The maid\nanswer 1 2 # 1 reason\nmark 1 2 wrong';
    expect(replay(QUIZ, answering, '--format', 'json').json.points).toEqual([2]);
  });

  test('fails at an illegal move, with its line and the reason', () => {
    const { status, json } = replay(QUIZ, '# Too soon\n\n  read chest\n', '--format', 'json');
    expect([status, json.ok]).toEqual([1, false]);
    expect(json.diagnostics).toMatchObject([
      { code: 'illegal-move', file: 'moves.txt', line: 3, column: 3, hint: 'Legal here: read desk, finish.' },
    ]);
    expect(json.diagnostics[0].message).toContain('That card is locked. It requires debts.');
  });

  test('is shown as a transcript', () => {
    expect(replay(QUIZ, 'read desk').stdout).toMatchInlineSnapshot(`
      "Case quiz

      » Lay out deck 1 and read its top card.

      ┌ 1.1  Hall
      │ The text of Hall.
      └

      > read desk

      ┌ 1.2  Desk
      │ The text of Desk.
      │
      │ » Note mark 1.
      │ » If you paid your last action for this card, stop here: the investigation is over.
      │ » Lay out deck 2 and read its top card.
      └
      ┌ 2.1  Yard
      │ The text of Yard.
      └

      2 actions left · Marks: 1
        1) 1.3  Chest  (1 action; Needs mark 1)
        2) 2.2  Well  (2 actions)
      Pick a card, or type finish to end the investigation.
      "
    `);
  });

  test('that is missing is wrong usage', () => {
    expect(type(tempFolder(QUIZ), [], '--moves', 'none.txt')).toMatchObject({ status: 2, stdout: '' });
  });
});

describe('in the terminal', () => {
  test('two players take turns, answer, mark themselves and are rated', () => {
    const lines = ['1', '1.3', 'finish', '2', 'Silver', 'the cook', 'Save the house', 'yes', 'no'];
    const { status, stdout } = type(tempFolder(QUIZ), lines, '--players', '2');
    expect(status).toBe(0);
    expect(stdout).toMatch(/Player 1> 1\n.*Player 2> 1\.3\n.*Apron.*The text of Ask/s);
    expect(stdout.indexOf('For the silver')).toBeGreaterThan(stdout.indexOf('Save the house'));
    expect(stdout).toMatch(/Player 1: 3 of 3 points\nSharp\.\n\nPlayer 2: 0 of 3 points\nBlunt\.\n$/);
  });

  test('a slip costs nothing, a move can be undone, and only cards that are face up can be reread', () => {
    const { status, stdout } = type(tempFolder(QUIZ), [
      'dance',
      '7',
      '1.3',
      'reread 3.3',
      '1',
      'undo',
      'reread 1.2',
      'moves',
    ]);
    expect(status).toBe(0);
    expect(stdout).toMatch(
      /not a move.*no 7 in the list.*locked.*No such card.*Taken back.*No such card.*None yet/s,
    );
    expect(stdout).not.toMatch(/Apron|debts/);
  });

  test('a pack is played in order, and resumed from its save', () => {
    const cwd = tempFolder(PACK);
    const first = type(
      cwd,
      ['next', 'finish', 'accuse bram', 'accuse ada', 'next', 'wait'],
      '--save',
      'game.json',
    );
    expect(first.stdout).toMatch(
      /closed first.*start → A → D → exit elm.*Truth.*with 4 stars.*Case two.*Saved/s,
    );
    const second = type(cwd, ['finish', 'give up'], '--save', 'game.json');
    expect(second.stdout).toMatch(/Case one: solved, 4 stars.*Hour 9.*Later.*Case two: gave up, 2 stars\n$/s);
  });

  test('a card can be named by its place or by what it shows, and an id comes first', () => {
    const cards = [
      HALL,
      card('Search the desk', 'deck: 1 | id: attic'),
      card('Search the attic', 'deck: 1 | id: loft'),
      card('Sift the ash', 'deck: 1'),
      card('Ring the bell', 'deck: 1'),
    ];
    const lines = [
      'search',
      'read hidden',
      'accuse ash',
      'read attic',
      'READ The Ash',
      'read 2',
      'undo',
      'bell',
      'moves',
    ];
    expect(type(tempFolder(caseFiles(DECK, cards)), lines).stdout).toMatch(
      /More than one.*can read now.*can accuse now.*read attic\nread sift-the-ash\nread ring-the-bell\n/s,
    );
  });

  test('a card names the files of its pictures, each only once players can see it', () => {
    const svg = (size) => `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 ${size} ${size}"/>`;
    const desk = card('Desk', 'deck: 1 | frontImage: art/a.svg | image: art/b.svg', '![A map](art/c.svg)');
    const cwd = tempFolder({
      ...caseFiles(DECK, [HALL, desk], 'sample', 'case/'),
      ...{ 'case/art/a.svg': svg(1), 'case/art/b.svg': svg(2), 'case/art/c.svg': svg(3) },
    });
    const [before, after] = type(cwd, ['1'], 'case').stdout.split('> 1');
    expect(before.match(/case\/art\/.\.svg/g)).toEqual(['case/art/a.svg']);
    expect(after).toMatch(/Picture: case\/art\/b\.svg.*\[A map: case\/art\/c\.svg\]/s);
  });

  test('the number of players can change between cases, but not within one', () => {
    const cwd = tempFolder(PACK);
    const lines = ['finish', 'give-up', 'next', 'players 2', 'wait', 'players 4'];
    const { stdout } = type(cwd, lines, '--players', '3', '--save', 'game.json');
    expect(stdout).toMatch(/From earlier cases.*1-A1 {2}Ada.*before the first move/s);
    expect(JSON.parse(readTree(cwd)['game.json']).games[1].moves).toEqual(['players 2', 'wait']);
    expect(type(cwd, [], '--players', '3', '--save', 'game.json')).toMatchObject({
      status: 2,
      stderr: expect.stringContaining('begun with 2 players'),
    });
  });

  test("a saved game of a pack's first case goes on as a campaign", () => {
    const cwd = tempFolder({ ...PACK, 'game.json': '{"format":1,"case":"one","moves":["finish"]}' });
    expect(type(cwd, ['accuse ada', 'next'], '--save', 'game.json').status).toBe(0);
    expect(JSON.parse(readTree(cwd)['game.json']).games).toMatchObject([
      { case: 'one', moves: ['finish', 'accuse ada'] },
      { case: 'two', moves: [] },
    ]);
  });

  test('a file that is no save of this game is never overwritten', () => {
    const files = { ...QUIZ, 'old.json': '{"format":1,"case":"quiz","moves":["read attic"]}' };
    const cwd = tempFolder(files);
    expect(type(cwd, [], '--save', 'old.json')).toMatchObject({
      status: 2,
      stderr: expect.stringContaining('move 1, "read attic"'),
    });
    expect(type(cwd, [], '--save', 'cards.md').status).toBe(2);
    expect(type(cwd, ['save old.json', 'save cards.md/game.json', '1']).stdout).toMatch(
      /left alone.*Cannot write.*Yard/s,
    );
    expect(readTree(cwd)).toEqual(files);
  });

  test("control characters in a designer's text are spelt out", () => {
    const cwd = tempFolder(caseFiles(DECK, [card('Hall', 'deck: 1 | emotion: "\\e[2J"', 'Beep\u0007')]));
    expect(type(cwd, []).stdout).toMatch(/<U\+001B>\[2J.*Beep<U\+0007>/s);
  });
});

describe('slips at the prompt', () => {
  test('words on a card are understood although a hidden card has them as its id', () => {
    const cards = [card('Hall', 'deck: 1'), card('Pull the rope', 'deck: 1'), card('Rope', 'deck: 2')];
    const cwd = tempFolder(caseFiles('start: { open: 1 }', cards));
    expect(type(cwd, ['read rope', 'moves']).stdout).toContain('read pull-the-rope');
  });

  test('accents may be left out', () => {
    const cwd = tempFolder(
      caseFiles('start: { open: 1 }', [card('Hall', 'deck: 1'), card('Zoé', 'deck: 1')]),
    );
    expect(type(cwd, ['read zoe']).stdout).toContain('The text of Zoé.');
  });

  test('"next" in the only case does not say that it is over', () => {
    expect(type(tempFolder(QUIZ), ['next']).stdout).toContain('This case must be closed first.');
  });

  test('a number in place of yes or no gets no talk of a list', () => {
    expect(type(tempFolder(QUIZ), ['finish', '1', 'Greed', '1']).stdout).toContain('Type yes or no.');
  });

  test('the way to resume quotes a name with a space', () => {
    expect(type(tempFolder(QUIZ), ['quit'], '--save', 'our game.json').stdout).toContain(
      '--save "our game.json"',
    );
  });
});

test('a district on the side of the board that lies face down is given with its side', () => {
  const { stdout } = type(tempFolder(PACK), [], '--case', 'one');
  expect(stdout).toContain('face down in Harbour.');
  expect(stdout).toContain('face down in Marsh (Country).');
});
