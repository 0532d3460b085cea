// From a compiled case to its files, or to every reason why it cannot be printed.
import { withoutAllowed } from '../../check/allow.js';
import { type Diagnostic, hasErrors } from '../../diagnostics/diagnostic.js';
import { byNumber } from '../../model/cards.js';
import { puzzlesOf } from '../../runtime/look-ups.js';
import { printedCard, printedHints } from './cards/printed-card.js';
import { loadFonts } from './fonts.js';
import type { PrintHost } from './host.js';
import { asImages } from './layouts/images.js';
import { onPaper } from './layouts/paper.js';
import { asScript } from './layouts/script.js';
import { forTabletopSimulator } from './layouts/tts.js';
import type { Finish, Order } from './order.js';
import { Press } from './press.js';
import { addressProblems } from './problems/address.js';
import { fontProblems } from './problems/fonts.js';
import { picturesOnCards, picturesOnSheets } from './problems/pictures.js';
import { readTemplate } from './problems/template.js';

export interface Printed {
  diagnostics: Diagnostic[];
  /** Gives no files if there are errors. */
  finish: Finish;
}

export async function printCase(host: PrintHost, order: Order): Promise<Printed> {
  if (order.only?.length === 0) return { diagnostics: [], finish: async () => new Map() };
  const fonts = await loadFonts(host, order.model, order.assets, order.extraFonts);
  const template = order.options.layout === 'script' ? undefined : readTemplate(order);
  const press = new Press(host, order, fonts, template?.files);
  press.diagnostics.push(...fontProblems(order, fonts), ...(template?.problems ?? []));
  const finish = await layOut(press);
  // A card can lie in two batches, and a template can fail in each.
  const found = [...press.diagnostics, ...press.gallery.blurred()];
  const once = new Map(found.map((one) => [JSON.stringify(one), one]));
  const diagnostics = withoutAllowed([...once.values()], [order]);
  return { diagnostics, finish: hasErrors(found) ? async () => new Map() : finish };
}

async function layOut(press: Press): Promise<Finish> {
  const { order } = press;
  const { layout } = order.options;
  const chosen = (order.only ?? order.model.cards).toSorted(byNumber);
  const hasSheets = layout === 'script' || (!order.only && layout !== 'images');
  await press.loadPictures([
    ...picturesOnCards(order, chosen),
    ...(hasSheets ? picturesOnSheets(order) : []),
  ]);
  if (layout === 'script') return asScript(press, chosen);

  const addresses = addressProblems(order, chosen);
  press.diagnostics.push(...addresses);
  const kase = addresses.length > 0 ? { ...order.model, url: undefined } : order.model;
  const cards = chosen.map((card) => printedCard(kase, card, order.options));
  const withHints = new Set(chosen.filter(({ hints }) => hints).map(({ id }) => id));
  const puzzles = puzzlesOf(kase).filter(({ id }) => withHints.has(id));
  const hints = puzzles.flatMap((card) => printedHints(kase, card, order.options));
  if (layout === 'images') return asImages(press, [...cards, ...hints]);
  return layout === 'tts' ? forTabletopSimulator(press, cards, hints) : onPaper(press, cards, hints);
}
