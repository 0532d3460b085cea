import { expect, it } from 'vitest';
import { readPlaytest, writePlaytest } from '../../src/parse/playtest.js';

const GAMES = [
  {
    case: 'one',
    began: '2030-01-02T03:04:05.000Z',
    carried: [],
    moves: ['players 2', 'finish', 'answer 1 1 # of them'],
    seconds: [null, 0, 75],
    notes: [
      { card: 'desk', text: 'Two lines,\n\n#: case two\nfinish' },
      { card: 'hall', text: 'Fine' },
    ],
    seen: { cards: { desk: 'abc' }, questions: [] },
  },
  { case: 'two', carried: ['spared'], moves: ['wait'], seconds: [null], notes: [] },
];

it('reads back what it wrote, whatever a note says and however the lines end', () => {
  for (const end of ['\n', '\r\n'])
    expect(readPlaytest(writePlaytest(GAMES).replaceAll('\n', end))).toMatchObject(GAMES);
});

it('writes nothing but moves and comments', () => {
  const lines = writePlaytest(GAMES.slice(0, 1)).split('\n');
  expect(lines.filter((line) => line && !line.startsWith('#'))).toEqual(GAMES[0].moves);
});

it('takes an ordinary comment for no more than that', () => {
  expect(readPlaytest('# case: closed\n\nread desk # note this\n')).toEqual([
    { moves: ['read desk'], seconds: [null], notes: [], lines: [3] },
  ]);
});

it('reads a saved game or campaign too', () => {
  const game = { case: 'one', moves: ['finish'] };
  for (const save of [game, { pack: 'box', games: [game] }])
    expect(readPlaytest(JSON.stringify({ format: 1, ...save }))).toMatchObject([game]);
});
