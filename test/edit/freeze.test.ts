import { describe, expect, test } from 'vitest';
import { freeze } from '../../src/edit/freeze.js';
import { everyKey, findingsIn } from '../support/compiling.js';
import { card, caseFiles, compiledWell, DECK, HALL } from '../support/playing.js';

const CARDS = {
  hall: HALL,
  desk: card('Desk', 'deck: 1 | learn: [ink, ash]'),
  chest: card('Chest', 'deck: 1 | requires: ink | take: Lamp'),
  red: card('Door', 'deck: 1', 'Red.'),
  blue: card('Door', 'deck: 1', 'Blue.'),
  lamp: card('Lamp', 'kind: object'),
};
const filesOf = (cards) => caseFiles(DECK, Object.values(cards));
const frozenOf = (files) =>
  Object.fromEntries(freeze(compiledWell(files).cases).map(({ path, text }) => [path, text]));
const FROZEN = frozenOf(filesOf(CARDS));
const edited = (cards, frozen = FROZEN) => ({ ...filesOf(cards), ...frozen });
const cardsIn = (files) => compiledWell(files).bundle.cases[0].cards;
const numbersIn = (files) => Object.fromEntries(cardsIn(files).map(({ id, number }) => [id, number]));

test('freezing changes nothing, and nor does freezing again', () => {
  const files = everyKey();
  const frozen = frozenOf(files);
  const [before, after] = [compiledWell(files), compiledWell({ ...files, ...frozen })];
  expect([after.bundle, after.diagnostics]).toEqual([before.bundle, before.diagnostics]);
  expect(frozenOf({ ...files, ...frozen })).toEqual(frozen);
});

test('a new card with a new lock changes only itself and the card that teaches its mark', () => {
  const before = cardsIn(edited(CARDS)).map((one) => JSON.stringify(one));
  const after = cardsIn(edited({ key: card('Key', 'kind: object | requires: ash'), ...CARDS }));
  expect(after.filter((one) => !before.includes(JSON.stringify(one)))).toMatchObject([
    { id: 'key', number: '1-B3', label: 'B', lock: ['Needs mark 2'] },
    { id: 'desk', instructions: [['Note mark 1 and mark 2.']] },
  ]);
});

test('a mark stays when its last lock goes', () => {
  expect(cardsIn(edited({ ...CARDS, chest: card('Chest', 'deck: 1') }))[1].instructions).toEqual([
    ['Note mark 1.'],
  ]);
});

describe('the number of a removed card', () => {
  const cards = { ...CARDS, blue: '' };

  test('is retired, with a warning until the next freeze', () => {
    expect(findingsIn(edited(cards))).toMatchObject([
      { code: 'edition-changed', message: expect.stringContaining('1.5 is retired') },
    ]);
    expect(findingsIn(edited(cards, frozenOf(edited(cards))))).toEqual([]);
  });

  test('is not used again, unless a card pins it', () => {
    const frozen = frozenOf(edited(cards));
    expect(numbersIn(edited({ ...cards, well: card('Well', 'deck: 1') }, frozen)).well).toBe('1.6');
    expect(numbersIn(edited({ ...cards, well: card('Well', 'number: 1.5') }, frozen)).well).toBe('1.5');
  });
});

test('a card keeps its number when its id shifts, or its title or text changes', () => {
  const green = card('Door', 'deck: 1', 'Green.');
  expect(numbersIn(edited({ green, ...CARDS }))).toMatchObject({
    hall: '1.1',
    'door-1': '1.6',
    'door-2': '1.4',
    'door-3': '1.5',
  });
  const reworded = {
    ...CARDS,
    desk: CARDS.desk.replace('## Desk', '## Bureau'),
    red: CARDS.red.replace('Red', 'Pink'),
  };
  expect(numbersIn(edited(reworded))).toMatchObject({ bureau: '1.2', 'door-1': '1.4' });
});

test.each([
  [
    'cards of one title are past telling apart',
    { ...CARDS, red: CARDS.red.replace('Red', 'Pink').repeat(2) },
    'id: door-1',
  ],
  ['a deck has lost its top card', { ...CARDS, hall: '' }, 'number: 1.1'],
])('it is an error when %s', (_, cards, hint) => {
  expect(findingsIn(edited(cards))).toMatchObject([
    { code: 'bad-edition', hint: expect.stringContaining(hint) },
  ]);
});

describe('in a pack', () => {
  const pack = (cases, carry) => ({
    'pack.yaml': `format: 1\nid: box\ntitle: Box\ncases: [${cases}]\ncarry: [${carry}]\n`,
    ...caseFiles(DECK, Object.values(CARDS), 'a', 'a/'),
    ...caseFiles(DECK, [HALL], 'b', 'b/'),
  });
  const frozen = frozenOf(pack('a, b', 'ash, ink'));

  test('a carried fact keeps its letter', () => {
    const { facts } = compiledWell({ ...pack('a, b', 'soot, ink'), ...frozen }).bundle.cases[1];
    expect(facts).toEqual([
      { id: 'soot', packMark: 'C' },
      { id: 'ink', packMark: 'B' },
    ]);
  });

  test('a case keeps its place', () => {
    expect(findingsIn({ ...pack('b, a', 'ash, ink'), ...frozen })).toMatchObject([
      { code: 'bad-edition', file: 'a/frozen.yaml' },
    ]);
  });
});
