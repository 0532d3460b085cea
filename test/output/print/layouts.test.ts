import { loadImage } from '@napi-rs/canvas';
import { decode } from 'fast-png';
import { PDFDocument } from 'pdf-lib';
import { describe, expect, it } from 'vitest';
import { byNumber } from '../../../src/model/cards.js';
import { playingOrder } from '../../../src/output/print/layouts/playing-order.js';
import { cardPreview } from '../../../src/output/print/project.js';
import { card } from '../../support/sources.js';
import { CASE, compiled, host, print } from './printing.js';

const TWO_SIZES = { 'cards.md': card('Hall', 'deck: 1') + card('Nadia', 'kind: person') };
const sizeOf = (png) => [Buffer.from(png).readUInt32BE(16), Buffer.from(png).readUInt32BE(20)];

describe('shop', () => {
  it('has a file for each size, whose pages know their cut and their bleed', async () => {
    const { files } = await print(TWO_SIZES, { layout: 'shop', cropMarks: true, only: true });
    expect([...files.keys()]).toEqual(['reprint.pdf', 'reprint-63x88.pdf', 'reprint-88x126.pdf']);
    const pages = (await PDFDocument.load(files.get('reprint-88x126.pdf'))).getPages();
    const inMillimetres = (box) =>
      Object.values(box).map((points) => Number(((points * 25.4) / 72).toFixed(1)));
    expect(pages.map((page) => inMillimetres(page.getTrimBox()))).toEqual(Array(2).fill([7.5, 7.5, 88, 126]));
    expect(inMillimetres(pages[0].getBleedBox())).toEqual([4.5, 4.5, 94, 132]);
  });

  it('keeps every card in order when it takes several batches', async () => {
    const titles = Array.from({ length: 70 }, (_, at) => `Room ${at}x`);
    const printed = await print(
      { 'cards.md': titles.map((title) => card(title, 'deck: 1', '')).join('') },
      { layout: 'shop', only: true },
    );
    const hidden = (await printed.pages()).filter((_, index) => index % 2 === 1);
    expect(hidden.map(({ text }) => /Room \d+x/.exec(text)[0])).toEqual(titles);
  });
});

describe('images', () => {
  it('are 300 dpi with bleed, in a folder for each size', async () => {
    const { files } = await print(TWO_SIZES, { layout: 'images' });
    expect([...files.keys()]).toEqual([
      'poker/1.1-visible.png',
      'poker/1.1-hidden.png',
      'large/1-A1-visible.png',
      'large/1-A1-hidden.png',
    ]);
    const png = decode(files.get('poker/1.1-visible.png'), { checkCrc: true });
    expect(png).toMatchObject({
      width: 825,
      height: 1125,
      channels: 3,
      resolution: { x: 11811, y: 11811, unit: 1 },
    });
    expect([...png.data.subarray(0, 3)]).toEqual([0x1f, 0x5f, 0x99]);
  });

  it('take the bleed and the size that are asked for', async () => {
    const { files } = await print(TWO_SIZES, {
      layout: 'images',
      bleed: 3.048,
      size: { width: 63.5, height: 88.9 },
    });
    expect([...files.values()].map(sizeOf)).toEqual(Array(4).fill([822, 1122]));
  });

  it('show one card as it will be cut', async () => {
    const project = compiled(TWO_SIZES);
    const { visible, hidden } = await cardPreview(host, project, {
      sources: project.sources,
      caseId: 'attic',
      cardId: 'hall',
    });
    expect([visible, hidden].map(sizeOf)).toEqual(Array(2).fill([744, 1039]));
  });
});

describe('tts', async () => {
  const colours = ['#ff0000', '#00ff00', '#0000ff', '#ff00ff'];
  const decks = [1, 1, 2, 1].map((deck, at) =>
    card(`Secret ${at}`, `deck: ${deck}\nlook: {colours: {ground: "${colours[at]}"}}`),
  );
  const files = { 'case.yaml': `${CASE}tokens: {coin: {start: 1, supply: 3}}\n`, 'cards.md': decks.join('') };
  const printed = await print(files, { layout: 'tts', url: 'https://example.org/t/' });
  const json = new TextDecoder().decode(printed.files.get('attic.json'));
  const [deck, single, ...others] = JSON.parse(json).ObjectStates;
  const fileAt = (url) => printed.files.get(url.replace('https://example.org/t/', ''));

  it('lays each deck face down in reset order, and names no card but by its number', () => {
    expect(deck).toMatchObject({ Name: 'DeckCustom', Transform: { rotZ: 180 }, DeckIDs: [100, 101, 102] });
    expect(deck.ContainedObjects.map(({ Nickname }) => Nickname)).toEqual(['1.1', '1.2', '1.3']);
    expect(single).toMatchObject({ Name: 'Card', Nickname: '2.1', CardID: 103 });
    expect(json).not.toMatch(/secret/i);
  });

  it("has each card's visible side at its place on the sheet of backs", () => {
    const { BackURL, NumWidth, NumHeight, ...flags } = deck.CustomDeck[1];
    expect(flags).toMatchObject({ UniqueBack: true, BackIsHidden: true });
    const { data, width, height } = decode(fileAt(BackURL));
    expect([width % NumWidth, height % NumHeight, Math.max(width, height) <= 4096]).toEqual([0, 0, true]);
    const groundAt = (place) =>
      `#${Buffer.from(data.subarray(3 * (5 * width + (place * width) / NumWidth + 5)).subarray(0, 3)).toString('hex')}`;
    expect([0, 1, 2, 3].map(groundAt)).toEqual(
      printed.model.cards.toSorted(byNumber).map(({ look }) => look.colours.ground),
    );
  });

  it('has the tokens and the sheets, and a file for every address', async () => {
    expect(others.find(({ Name }) => Name === 'Bag').ContainedObjects).toHaveLength(3);
    expect(others.filter(({ Name }) => Name === 'Custom_Tile').map(({ Nickname }) => Nickname)).toEqual([
      'The Attic',
      'How to play',
    ]);
    const addresses = new Set(json.match(/https:[^"]+/g));
    expect(addresses.size).toBe(printed.files.size - 1);
    for (const address of addresses)
      expect((await loadImage(Buffer.from(fileAt(address)))).width).toBeGreaterThan(0);
  });
});

describe('script', () => {
  const cards = [
    card('Safe', 'code: 12\nevidence: number', 'Open.'),
    card('Attic', 'deck: 2', 'Dust lies thick.'),
    card('Hall', 'deck: 1', 'Cold.'),
    card('Trunk', 'deck: 1\nrequires: attic\nlearn: number', 'Twelve.'),
    card('Stairs', 'deck: 1\nopen: 2', 'Steep.'),
  ];

  it('puts a card after what opens it and what it needs', () => {
    const order = playingOrder(compiled({ 'cards.md': cards.join('') }).cases[0].model);
    expect(order.slice(0, 5)).toEqual(['hall', 'stairs', 'attic', 'trunk', 'safe']);
  });

  it('counts the words of each card and of all', async () => {
    const [{ text }] = await (await print({ 'cards.md': cards.join('') }, { layout: 'script' })).pages(
      'script.pdf',
    );
    expect(text).toMatch(/7 words.*2\.1 Attic Clue · 3 words Dust lies thick/);
  });

  it('names the pair that finds a card, and labels what is not on the card itself', async () => {
    const files = {
      'cards.md': [
        card('Hall', 'deck: 1\notherwise: It echoes.', 'Cold.'),
        card('Lamp', 'deck: 1', 'Lit.'),
        card('Shadow', 'combine: [Hall, Lamp]\nhints: [Light it.]', 'Long.'),
      ].join(''),
    };
    const [{ text }] = await (await print(files, { layout: 'script' })).pages('script.pdf');
    expect(text).toMatch(/3 words Cold\. A miss It echoes\./);
    expect(text).toMatch(/Pairs: 1\.1 Hall \+ 1\.2 Lamp · 3 words Long\. Hints 1\. ?Light it\./);
  });
});
