// PDFs, for a printer at home or for a print shop.
import { nameOfSize } from '../../../model/card-sizes.js';
import { impose, runsOfOneSize, shopPages } from '../cards/imposition.js';
import type { PrintedCard } from '../cards/printed-card.js';
import type { Files, Finish } from '../order.js';
import { type Batch, joined } from '../pdf.js';
import type { Press } from '../press.js';
import { setComponents, setLookUps } from '../sheets/components.js';
import { solutionJob } from '../solution/solution.js';

const SHOP_BLEED = 3;

/** The batches of each PDF, by its name without `.pdf`. */
type Parts = Map<string, Batch[]>;

export async function onPaper(press: Press, cards: PrintedCard[], hints: PrintedCard[]): Promise<Finish> {
  const { only, model, proof, options } = press.order;
  const set = options.layout === 'shop' ? forShop : onSheets;
  const parts = only
    ? [...(await set(press, 'reprint', [...cards, ...hints]))]
    : [...(await set(press, 'cards', cards)), ...(await set(press, 'hints', hints))];
  const sheets = only
    ? {}
    : {
        'table.pdf': (await setComponents(press))?.pdf,
        'look-ups.pdf': await setLookUps(press),
        'solution.pdf': await press.setSheets('solution.pdf', 'booklet', solutionJob(model, proof, options)),
      };
  return async () => {
    const files: Files = new Map();
    for (const [name, batches] of parts)
      if (batches.length > 0) files.set(`${name}.pdf`, await joined(batches));
    for (const [name, pdf] of Object.entries(sheets)) if (pdf) files.set(name, pdf);
    return files;
  };
}

async function onSheets(press: Press, name: string, cards: PrintedCard[]): Promise<Parts> {
  const { model, options } = press.order;
  return new Map([[name, await press.setCards(cards, impose(model, cards, options))]]);
}

/** All the cards in one file and, since a shop cuts one size at a time, each size in a file of its own. */
async function forShop(press: Press, name: string, cards: PrintedCard[]): Promise<Parts> {
  const { bleed = SHOP_BLEED, cropMarks = false } = press.order.options;
  const whole: Batch[] = [];
  const bySize: Parts = new Map();
  for (const run of runsOfOneSize(cards)) {
    const pages = run.cards.flatMap((card) => shopPages(run.size, card, bleed, cropMarks));
    const batches = await press.setCards(cards, pages, bleed);
    const file = `${name}-${nameOfSize(run.size)}`;
    bySize.set(file, [...(bySize.get(file) ?? []), ...batches]);
    whole.push(...batches);
  }
  return new Map([[name, whole], ...(bySize.size > 1 ? bySize : [])]);
}
