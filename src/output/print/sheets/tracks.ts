// The rows of boxes in which players keep their actions, hours, marks and stars.
import type { Case } from '../../../model/bundle.js';
import { shownHours } from '../../../model/cards.js';
import { say } from '../../../model/words.js';

/** Past this, a row of boxes helps less than counting hourglasses or using coins. */
const MOST_BOXES = 100;
/** The room on a sheet in small type. A heading takes one row. */
const SHEET = { ems: 54, rows: 15, rowsAboveTokens: 12 };

interface Track {
  title: string;
  hint: string;
  cells: string[];
  symbol?: string;
  cellWidth: number;
}

function numbersTo(last: number): string[] {
  return Array.from({ length: last }, (_, index) => String(index + 1));
}

export function tracksOf(kase: Case): Track[] {
  const track = (key: 'Actions' | 'Hours' | 'Marks' | 'Stars', cells: string[], symbol?: string) => ({
    title: say(kase, `sheet${key}`),
    hint: say(kase, key === 'Actions' && kase.misses?.cost ? 'sheetActionsAndMissesHint' : `sheet${key}Hint`),
    cells,
    symbol,
    // In ems, by the longest label.
    cellWidth: Math.min(10, Math.max(3.6, ...cells.map((cell) => 1.2 + 0.65 * cell.length))),
  });
  const actions = kase.actions ?? 0;
  const marks = kase.facts.filter((fact) => fact.mark !== undefined).length;
  const helps = kase.cards.filter((card) => card.kind === 'help').length;
  const won = kase.cards.reduce((sum, card) => sum + Math.max(0, card.stars ?? 0), 0);
  const stars = kase.accusation ? Math.min(helps + won, MOST_BOXES) : 0;
  return [
    track('Actions', numbersTo(actions <= MOST_BOXES ? actions : 0), 'hourglass'),
    track('Hours', shownHours(kase), 'clock'),
    track('Marks', numbersTo(marks)),
    track('Stars', Array(stars).fill(''), 'empty-star'),
  ].filter(({ cells }) => cells.length > 0);
}

function cellsInARow({ cellWidth }: Track): number {
  return Math.floor(SHEET.ems / cellWidth);
}

function rowsOf(track: Track): number {
  return 1 + Math.ceil(track.cells.length / cellsInARow(track));
}

export function leavesRoomForTokens(tracks: Track[]): boolean {
  return tracks.reduce((sum, track) => sum + rowsOf(track), 0) <= SHEET.rowsAboveTokens;
}

/** A track that does not fit goes on over the next sheet. */
export function tracksBySheet(tracks: Track[]): Track[][] {
  const sheets: Track[][] = [];
  let rowsLeft = 0;
  for (const track of tracks) {
    for (let done = 0; done < track.cells.length; ) {
      if (rowsLeft < 2) {
        sheets.push([]);
        rowsLeft = SHEET.rows;
      }
      const part = { ...track, cells: track.cells.slice(done, done + (rowsLeft - 1) * cellsInARow(track)) };
      sheets.at(-1)?.push(part);
      rowsLeft -= rowsOf(part);
      done += part.cells.length;
    }
  }
  return sheets;
}
