// A saved object for Tabletop Simulator, with the pictures that it loads.
import { sha256 } from '@noble/hashes/sha2.js';
import { bytesToHex } from '@noble/hashes/utils.js';
import { nameOfSize } from '../../../model/card-sizes.js';
import { say } from '../../../model/words.js';
import { type Page, withBleed } from '../cards/imposition.js';
import type { PrintedCard } from '../cards/printed-card.js';
import { chunks } from '../chunks.js';
import type { Pixels } from '../host.js';
import { INCH, PAPERS, pixelsOf, type Size } from '../options.js';
import type { Files, Finish } from '../order.js';
import { pageCount } from '../pdf.js';
import { opaquePng } from '../png.js';
import type { Press } from '../press.js';
import { setComponents, setLookUps } from '../sheets/components.js';
import { suppliesOf } from '../sheets/tokens.js';
import { bag, type CardSheet, savedObject, stack, type Thing, tile } from './tts-objects.js';

const MOST = { pixels: 4096, columns: 10, rows: 7 };
/** Tabletop Simulator takes no smaller grid. */
const LEAST_ACROSS = 2;
/** With fewer cards on a sheet than would be allowed, the smallest type can still be read. */
const CARD_DPI = 230;
const PAGE_DPI = 150;
const TOKEN = { width: 24, height: 24 };

/** Writes a picture, and gives its address. */
type Publish = (name: string, bitmap: Pixels & { data: Uint8Array }) => string;

interface Grid {
  size: Size;
  columns: number;
  rows: number;
  cards: number[];
}

export async function forTabletopSimulator(
  press: Press,
  played: PrintedCard[],
  hints: PrintedCard[],
): Promise<Finish> {
  const { model, options } = press.order;
  const cards = [...played, ...hints];
  const grids = gridsFor(cards);
  const batches = await press.setCards(cards, grids.flatMap(pagesOf));
  const components = await setSheets(press);

  return async () => {
    const files: Files = new Map();
    // The game keeps a picture by its address for ever, so a changed picture needs a new one.
    const publish: Publish = (name, bitmap) => {
      const png = opaquePng(bitmap);
      const path = `tts/${name}-${bytesToHex(sha256(png)).slice(0, 8)}.png`;
      files.set(path, png);
      return options.url === undefined ? path : `${options.url.replace(/\/+$/, '')}/${path}`;
    };
    const addresses: string[] = [];
    for (const { pdf, pages } of batches) {
      for await (const bitmap of press.host.rasterise(pdf, pages.map(pixelsOfSheet))) {
        press.progress('images', addresses.length, 2 * grids.length);
        const side = addresses.length % 2 === 0 ? 'visible' : 'hidden';
        addresses.push(publish(`cards-${Math.floor(addresses.length / 2) + 1}-${side}`, bitmap));
      }
    }
    const sheets = grids.map(
      (grid, index): CardSheet => ({
        ...grid,
        key: index + 1,
        visible: addresses[2 * index] ?? '',
        hidden: addresses[2 * index + 1] ?? '',
      }),
    );
    const rows = [...chunks(stacksOf(cards, sheets), 8), ...(await components(publish))];
    const json = JSON.stringify(savedObject(model.title, rows), null, 2);
    return files.set(`${model.id}.json`, new TextEncoder().encode(`${json}\n`));
  };
}

function gridsFor(cards: PrintedCard[]): Grid[] {
  const bySize = new Map<string, number[]>();
  for (const [index, card] of cards.entries())
    bySize.set(nameOfSize(card), [...(bySize.get(nameOfSize(card)) ?? []), index]);
  const across = (length: number, most: number) =>
    Math.max(LEAST_ACROSS, Math.min(most, Math.floor((MOST.pixels / CARD_DPI) * (INCH / length))));
  return [...bySize.values()].flatMap((indexes) => {
    const { width, height } = cards[indexes[0] ?? 0] as PrintedCard;
    const [mostColumns, mostRows] = [across(width, MOST.columns), across(height, MOST.rows)];
    return chunks(indexes, mostColumns * mostRows).map((some) => {
      const columns = Math.max(LEAST_ACROSS, Math.min(mostColumns, some.length));
      return {
        size: { width, height },
        columns,
        rows: Math.max(LEAST_ACROSS, Math.ceil(some.length / columns)),
        cards: some,
      };
    });
  });
}

/** Unlike on paper, a card has the same place on both. */
function pagesOf({ size, columns, rows, cards }: Grid): Page[] {
  return (['visible', 'hidden'] as const).map((side) => {
    const slots = cards.map((card, place) => {
      const [x, y] = [(place % columns) * size.width, Math.floor(place / columns) * size.height];
      return { card, side, turn: 0, x, y, ...size };
    });
    return {
      width: columns * size.width,
      height: rows * size.height,
      slots: withBleed(slots, 0),
      guides: [],
      upsideDown: false,
    };
  });
}

/** A whole number for each card, so that the game cuts the sheet where the cards meet. */
function pixelsOfSheet({
  width,
  height,
  slots: [card = { width, height }],
}: Size & { slots: Size[] }): Pixels {
  const perMillimetre = Math.min(CARD_DPI / INCH, MOST.pixels / Math.max(width, height));
  const along = (whole: number, one: number) => Math.round(whole / one) * Math.floor(one * perMillimetre);
  return { width: along(width, card.width), height: along(height, card.height) };
}

/** Each deck, each stack and each puzzle's hints. A card is named by its number alone. */
function stacksOf(cards: PrintedCard[], sheets: CardSheet[]): Thing[] {
  const piles = new Map<string, Parameters<typeof stack>[1]>();
  const sheetOf = new Map(sheets.flatMap((sheet) => sheet.cards.map((card) => [card, sheet])));
  for (const [index, { visible }] of cards.entries()) {
    const sheet = sheetOf.get(index) as CardSheet;
    const name = visible.number.replace(/\.?\d+$/, '');
    piles.set(name, [
      ...(piles.get(name) ?? []),
      { name: visible.number, sheet, place: sheet.cards.indexOf(index) },
    ]);
  }
  return [...piles].map(([name, pile]) => stack(name, pile));
}

/** The boards lie open. What players must not read by chance is in bags, as the tokens are. */
async function setSheets(press: Press): Promise<(publish: Publish) => Promise<Thing[][]>> {
  const { model, options } = press.order;
  const supplies = suppliesOf(model);
  const sheets = await setComponents(press);
  const lookUps = await setLookUps(press);
  const pages = supplies.map((supply) => ({
    page: { kind: 'token', supply },
    shift: { x: 0, y: 0 },
    upsideDown: false,
  }));
  const tokens =
    pages.length > 0
      ? await press.setSheets('the tokens', 'components', { paper: TOKEN, margin: 0, pages })
      : undefined;

  return async (publish) => {
    const draw = async (name: string, pdf: Uint8Array | undefined, size: Size, dpi: number) => {
      const addresses: string[] = [];
      if (!pdf) return addresses;
      const sizes = Array(await pageCount(pdf)).fill(pixelsOf(size, dpi));
      for await (const bitmap of press.host.rasterise(pdf, sizes))
        addresses.push(publish(`${name}-${addresses.length + 1}`, bitmap));
      return addresses;
    };
    const paper = PAPERS[options.paper];
    const sheetTiles = (await draw('sheet', sheets?.pdf, paper, PAGE_DPI)).map((address, index) => {
      const { kind = '', title = '' } = sheets?.pages[index] ?? {};
      return { kind, thing: tile(title, address, paper) };
    });
    const tilesOf = (wanted: (kind: string) => boolean) =>
      sheetTiles.filter(({ kind }) => wanted(kind)).map(({ thing }) => thing);
    const indexTitle = say(model, 'indexTitle');
    const index = (await draw('look-ups', lookUps, paper, PAGE_DPI)).map((address, at) =>
      tile(`${indexTitle} ${at + 1}`, address, paper),
    );
    const supplyBags = (await draw('token', tokens, TOKEN, 300)).flatMap((address, at) => {
      const { title = '', count = 0 } = supplies[at] ?? {};
      return bag(title, Array(count).fill(tile(title, address, TOKEN, 'round')));
    });
    const bags = [
      ...supplyBags,
      ...bag(indexTitle, index),
      ...bag(
        say(model, 'questions'),
        tilesOf((kind) => kind === 'questions'),
      ),
    ];
    return [
      bags,
      ...chunks(
        tilesOf((kind) => kind !== 'questions'),
        4,
      ),
    ];
  };
}
