import type { LabyrinthLayout } from '../../labyrinth/layout/layout.js';
import type { Case } from '../../model/bundle.js';
import { say } from '../../model/words.js';
import { questionPages, recordPages, rulesPage } from './aids.js';
import { boardSheets, introPage, labyrinthPage } from './boards.js';
import { isDuplex, PAPERS, type PrintOptions } from './options.js';

export const SHEET_MARGIN = 12;

/** The job for components.typ. */
export function componentsJob(
  kase: Case,
  labyrinth: LabyrinthLayout | undefined,
  inPack: boolean,
  options: PrintOptions,
) {
  const intro = introPage(kase, inPack);
  const rules = rulesPage(kase);
  // Each sheet is its front and perhaps its back. Sheets that are cut up or kept face down have no back.
  const sheets: object[][] = [
    labyrinth ? [intro, labyrinthPage(kase, labyrinth, options.lowInk)] : [intro, rules],
    ...boardSheets(kase),
    ...(labyrinth ? [[rules]] : []),
    ...[...recordPages(kase), ...questionPages(kase)].map((page) => [page]),
  ];

  const blank = { kind: 'blank', note: say(kase, 'sheetBlank') };
  const pages = sheets.flatMap((sheet, index) => {
    const needsBack = isDuplex(options) && sheet.length === 1 && index < sheets.length - 1;
    return (needsBack ? [...sheet, blank] : sheet).map((page, side) => {
      const isBack = isDuplex(options) && side === 1;
      return {
        page,
        shift: isBack ? options.offset : { x: 0, y: 0 },
        upsideDown: isBack && options.layout === 'short-edge',
      };
    });
  });
  return { paper: PAPERS[options.paper], margin: SHEET_MARGIN, pages };
}
