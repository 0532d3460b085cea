// Action discs and tokens, to be cut out.
import type { Case } from '../../../model/bundle.js';
import { logicOf, sourcesOf } from '../../../model/logic/index.js';
import { say } from '../../../model/words.js';

/** Past this, coins serve better than paper. */
const MOST_OF_A_KIND = 100;
const IN_A_ROW = 6;
/** The room on a sheet, in rows. A heading takes one. */
const ROWS_ON_A_SHEET = 8;
/** Tokens differ in outline, so that none depends on colour. Discs are round. */
const CORNERS = [6, 4, 8, 5, 12];

export interface Supply {
  title: string;
  hint: string;
  count: number;
  /** A disc has neither of these. */
  label?: string;
  corners?: number;
}

/** Zero where nothing in the case hands out a disc. */
export function discCount(kase: Case): number {
  const gains = sourcesOf(logicOf(kase), 'gain').some(({ counter }) => counter === 'discs');
  return gains || kase.discs.start > 0 ? kase.discs.supply : 0;
}

export function suppliesOf(kase: Case): Supply[] {
  const hint = say(kase, 'sheetDiscsHint');
  const discs = { title: say(kase, 'sheetDiscs'), count: discCount(kase) };
  const tokens = (kase.tokens ?? []).map(({ title, supply }, index) => ({
    title,
    label: title,
    count: supply,
    corners: CORNERS[index % CORNERS.length],
  }));
  return [discs, ...tokens]
    .filter(({ count }) => count > 0)
    .map((supply) => ({ ...supply, hint, count: Math.min(supply.count, MOST_OF_A_KIND) }));
}

/** A supply that does not fit goes on over the next sheet. */
export function suppliesBySheet(supplies: Supply[]): Supply[][] {
  const sheets: Supply[][] = [];
  let rowsLeft = 0;
  for (const supply of supplies) {
    for (let left = supply.count; left > 0; ) {
      if (rowsLeft < 2) {
        sheets.push([]);
        rowsLeft = ROWS_ON_A_SHEET;
      }
      const count = Math.min(left, (rowsLeft - 1) * IN_A_ROW);
      sheets.at(-1)?.push({ ...supply, count });
      rowsLeft -= 1 + Math.ceil(count / IN_A_ROW);
      left -= count;
    }
  }
  return sheets;
}
