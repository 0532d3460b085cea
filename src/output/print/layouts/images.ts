// A PNG of each side of each card, as print-on-demand services take them.
import { nameOfSize } from '../../../model/card-sizes.js';
import { shopPages } from '../cards/imposition.js';
import type { PrintedCard } from '../cards/printed-card.js';
import { INCH, pixelsOf } from '../options.js';
import type { Files, Finish } from '../order.js';
import { markedAs300Dpi, opaquePng } from '../png.js';
import type { Press } from '../press.js';

const USUAL_BLEED = INCH / 8;

export async function asImages(press: Press, cards: PrintedCard[]): Promise<Finish> {
  const { bleed = USUAL_BLEED } = press.order.options;
  const pages = cards.flatMap(({ width, height }, card) => shopPages({ width, height }, card, bleed, false));
  const batches = await press.setCards(cards, pages, bleed);
  const folder = press.order.only ? 'reprint/' : '';
  const names = cards.flatMap((card) =>
    ['visible', 'hidden'].map((side) => `${folder}${nameOfSize(card)}/${card.visible.number}-${side}.png`),
  );
  return async () => {
    const files: Files = new Map();
    for (const batch of batches) {
      const sizes = batch.pages.map((page) => pixelsOf(page));
      for await (const bitmap of press.host.rasterise(batch.pdf, sizes)) {
        press.progress('images', files.size, names.length);
        files.set(names[files.size] as string, markedAs300Dpi(opaquePng(bitmap)));
      }
    }
    return files;
  };
}
