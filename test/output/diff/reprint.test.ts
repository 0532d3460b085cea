// `reprint` against the pixels of the cards as they are really printed.
import { createHash } from 'node:crypto';
import { expect, it } from 'vitest';
import { byNumber } from '../../../src/model/cards.js';
import { cardsToReprint } from '../../../src/output/diff/reprint.js';
import { card } from '../../support/sources.js';
import { CASE, host, print } from '../print/printing.js';

const square = (fill) =>
  `<svg xmlns="http://www.w3.org/2000/svg" width="40" height="40"><rect width="40" height="40" fill="${fill}"/></svg>`;

const FILES = {
  'case.yaml': `${CASE}actions: 4\n`,
  'cards.md': [
    card('Landing', 'deck: 1', 'Ask [[nadia]].'),
    card('Trunk', 'id: trunk\ndeck: 1\nlearn: [forced, dusty]', 'A dent. ![A lock](lock.svg)'),
    card('Window', 'deck: 1\nrequires: dusty\ntake: key\nimage: view.svg', 'Ajar.'),
    card('Key', 'kind: object\ndata: 1', 'Brass.'),
    card('Nadia', 'kind: person', 'The maid.'),
  ].join(''),
  'lock.svg': square('red'),
  'view.svg': square('blue'),
};
const TEMPLATED = {
  ...FILES,
  'case.yaml': `${FILES['case.yaml']}look: {template: own.typ}\n`,
  'own.typ': '#let hidden(card) = { card.standard; place(top + right, image("seal.svg", width: 9mm)) }',
  'seal.svg': square('gold'),
};

const replacing = (file, from, to) => (files) => ({ ...files, [file]: files[file].replace(from, to) });
const inCards = (from, to) => replacing('cards.md', from, to);
const setting = (line) => replacing('case.yaml', /$/, `${line}\n`);

/** The pixels of both sides of each card, by its number. */
async function pixelsOf(files) {
  const { model, files: written, diagnostics } = await print(files, { layout: 'shop', only: true });
  expect(diagnostics).toEqual([]);
  const numbers = model.cards.toSorted(byNumber).flatMap(({ number }) => [number, number]);
  const sizes = numbers.map(() => ({ width: 250, height: 340 }));
  const pixels = new Map();
  for await (const { data } of host.rasterise(written.get('reprint.pdf'), sizes)) {
    const number = numbers.shift();
    pixels.set(number, `${pixels.get(number)} ${createHash('sha1').update(data).digest('hex')}`);
  }
  return { model, pixels };
}

async function expectReprint(before, files, expected) {
  const after = await pixelsOf(files);
  const differing = [...after.pixels].filter(([number, hash]) => before.pixels.get(number) !== hash);
  const reprint = cardsToReprint(before.model, after.model).map(({ number }) => number);
  expect(reprint).toEqual(differing.map(([number]) => number));
  expect(reprint).toHaveLength(expected === 'all' ? after.pixels.size : expected);
}

const first = await pixelsOf(FILES);

it.each([
  ['a word', inCards('Ajar', 'Shut'), 1],
  [
    'an id, data and the description of a picture',
    inCards(/id: trunk(.*)A lock(.*)data: 1/s, 'id: box$1A hasp$2data: 2'),
    0,
  ],
  ['a lock that moves a mark', inCards('kind: object', 'kind: object\nrequires: forced'), 3],
  ['a person who moves a number', inCards('## Nadia', `${card('Osric', 'kind: person')}## Nadia`), 2],
  ['the picture of a card', replacing('view.svg', 'blue', 'green'), 1],
  ['a picture in the text', replacing('lock.svg', 'red', 'black'), 1],
  ['the budget and the credits', replacing('case.yaml', 'actions: 4', 'actions: 5\nlook: {credits: Ada}'), 0],
  ['the colour of names', setting('look: {colours: {person: "#006060", location: "#604000"}}'), 3],
  ['full art', setting('look: {fullArt: hidden}'), 1],
  ['the look of one kind', setting('look: {kinds: {object: {back: lock.svg}}}'), 1],
  ['the theme', setting('look: {theme: deco}'), 'all'],
])('lists the cards whose pixels differ after a change to %s', async (_, edit, expected) => {
  await expectReprint(first, edit(FILES), expected);
});

it('sees a change to a picture that only the template names', async () => {
  await expectReprint(await pixelsOf(TEMPLATED), replacing('seal.svg', 'gold', 'black')(TEMPLATED), 'all');
});
