// What lies on the table besides the cards.
import type { LabyrinthLayout } from '../../../labyrinth/layout/layout.js';
import { say } from '../../../model/words.js';
import { isDuplex, PAPERS } from '../options.js';
import type { Order } from '../order.js';
import type { Press } from '../press.js';
import { labyrinthTooLarge, layoutThatFits } from '../problems/labyrinth.js';
import { packMarkPages, questionPages, recordPages, rulesPages } from './aids.js';
import { boardSheets, introPage, labyrinthPage, SHEET_MARGIN } from './boards.js';
import { lookUpsJob } from './look-ups.js';

interface SheetPage {
  kind: string;
  title?: string;
}

/** Undefined after an error. */
export async function setComponents(
  press: Press,
): Promise<{ pdf: Uint8Array; pages: SheetPage[] } | undefined> {
  const { order } = press;
  const { accusation } = order.model;
  const paper = PAPERS[order.options.paper];
  const labyrinth = accusation && layoutThatFits(accusation.labyrinth, paper);
  if (accusation && !labyrinth) press.diagnostics.push(labyrinthTooLarge(order));
  const pages = pagesOf(order, labyrinth);
  const pdf = await press.setSheets('table.pdf', 'components', { paper, margin: SHEET_MARGIN, pages });
  return pdf && { pdf, pages: pages.map(({ page }) => page) };
}

/** Undefined after an error, and for a case with nothing to look up. */
export async function setLookUps(press: Press): Promise<Uint8Array | undefined> {
  const job = lookUpsJob(press.order.model, press.order.options);
  return job && press.setSheets('look-ups.pdf', 'booklet', job);
}

export function pagesOf(
  { model: kase, inPack, options }: Pick<Order, 'model' | 'inPack' | 'options'>,
  labyrinth: LabyrinthLayout | undefined,
) {
  const intro = introPage(kase, inPack, options);
  const rules = rulesPages(kase);
  const rulesAreApart = labyrinth !== undefined || rules.length > 1;
  // A virtual table has its tokens in bags.
  const records = recordPages(kase).flatMap((page) => {
    if (options.layout !== 'tts') return page;
    return page.tracks.length > 0 ? { ...page, supplies: [] } : [];
  });
  // Each sheet is its front and perhaps its back. Sheets that are cut up or kept face down have no back.
  const sheets: SheetPage[][] = [
    labyrinth ? [intro, labyrinthPage(kase, labyrinth, options)] : [intro, ...(rulesAreApart ? [] : rules)],
    ...boardSheets(kase, options),
    ...(rulesAreApart ? [rules] : []),
    ...[...records, ...packMarkPages(kase), ...questionPages(kase)].map((page) => [page]),
  ];

  const blank = { kind: 'blank', note: say(kase, 'sheetBlank') };
  return sheets.flatMap((sheet, index) => {
    const needsBack = isDuplex(options) && sheet.length === 1 && index < sheets.length - 1;
    return (needsBack ? [...sheet, blank] : sheet).map((page: SheetPage, side) => {
      const isBack = isDuplex(options) && side === 1;
      return {
        page,
        shift: isBack ? options.offset : { x: 0, y: 0 },
        upsideDown: isBack && options.layout === 'short-edge',
      };
    });
  });
}
