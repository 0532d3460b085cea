// Finds the table of cards in a sheet as people keep it: under a title, between empty rows, in any order.
import { tidy } from './cells.js';
import { columnHeaded, columnLike } from './columns.js';
import type { Remarks } from './remarks.js';

export type RawCell = string | number | boolean | Date | null;

export interface Grid {
  tab?: string;
  rows: RawCell[][];
  /** From 0: the row at which a CSV file's quotes stop making sense. */
  badQuoteRow?: number;
}

export interface SheetRow {
  /** From 0. */
  index: number;
  /** By the name of the column. A column that the sheet lacks has no entry. */
  cells: Record<string, string>;
  /** The same, as the spreadsheet keeps them. */
  raw: Record<string, RawCell>;
}

const MOST_ROWS_ABOVE_HEADER = 50;

export function textOf(cell: RawCell | undefined): string {
  return cell instanceof Date ? cell.toISOString().slice(0, 10) : tidy(String(cell ?? ''));
}

/** Of several tabs or readings, it takes the one whose header names the most of our columns. */
export function rowsOf(grids: Grid[], remarks: Remarks): SheetRow[] {
  const headers = grids.flatMap((grid) =>
    grid.rows.slice(0, MOST_ROWS_ABOVE_HEADER).map((row, index) => {
      const names = row.map((cell) => columnHeaded(textOf(cell)));
      return { grid, index, names, known: names.includes('title') ? names.filter(Boolean).length : 0 };
    }),
  );
  const [header, ...others] = headers.filter(({ known }) => known > 0).sort((a, b) => b.known - a.known);
  if (!header) {
    const hint = 'Give it a header row with "title", "text", and keys such as "deck" and "cost".';
    remarks.onSheet('bad-sheet', 'No column of this sheet is headed "title".', hint);
    return [];
  }
  const { grid, index, names } = header;
  const passedOver = new Set(others.flatMap((other) => (other.grid === grid ? [] : (other.grid.tab ?? []))));
  for (const tab of passedOver)
    remarks.onSheet(
      'ignored-cell',
      `Only the tab "${grid.tab}" is read, and not "${tab}".`,
      'Keep all cards in one tab.',
    );
  remarks.columns = names;
  if (grid.badQuoteRow !== undefined) {
    const hint = 'Put the whole cell in straight quotes, and double each quote inside it.';
    remarks.onRow('bad-sheet', grid.badQuoteRow, 'a quotation mark is not closed, or not doubled.', hint);
    return [];
  }
  judgeHeader(grid, index, remarks);
  return rowsBelow(grid, index, remarks);
}

function judgeHeader({ rows }: Grid, index: number, remarks: Remarks): void {
  const { columns } = remarks;
  const width = rows.reduce((most, row) => Math.max(most, row.length), 0);
  for (let column = 0; column < width; column++) {
    const [name, heading] = [columns[column], textOf(rows[index]?.[column])];
    if (name !== undefined) {
      if (columns.indexOf(name) < column)
        remarks.onCell('bad-sheet', index, column, `two columns stand for "${name}".`, 'Keep one of them.');
      continue;
    }
    const filled = rows.findIndex((row, at) => at > index && textOf(row[column]) !== '');
    if (filled < 0) continue;
    if (column >= columns.length) {
      const hint = 'If a text holds the sign that parts the cells, put it in straight quotes.';
      remarks.onCell('bad-sheet', filled, column, 'this row has more cells than the header.', hint);
      continue;
    }
    const like = columnLike(heading);
    const hint = like ? `Did you mean "${like}"?` : 'That is fine for a column of your own notes.';
    remarks.onCell(
      'ignored-cell',
      index,
      column,
      `"${heading}" is no key of a card, so this column is left out.`,
      hint,
    );
  }
}

function rowsBelow({ rows }: Grid, header: number, remarks: Remarks): SheetRow[] {
  const { columns } = remarks;
  const known = columns.flatMap((name, column) => (name ? [{ name, column }] : []));
  return rows.flatMap((row, index) => {
    const isEmpty = known.every(({ column }) => textOf(row[column]) === '');
    const repeatsHeader = known.every(({ name, column }) => columnHeaded(textOf(row[column])) === name);
    if (index <= header || isEmpty || repeatsHeader) return [];
    const isSum = (cell: RawCell) => /^((grand )?total:?|sum:?|[\d.,]*)$/i.test(textOf(cell));
    if (row.every(isSum) && row.some((cell) => /total|sum/i.test(textOf(cell)))) {
      remarks.onRow(
        'ignored-cell',
        index,
        'this looks like a sum, so it is left out.',
        'If it is a card, give it a text.',
      );
      return [];
    }
    const raw = Object.fromEntries(known.map(({ name, column }) => [name, row[column] ?? null]));
    const cells = Object.fromEntries(known.map(({ name }) => [name, textOf(raw[name])]));
    return [{ index, cells, raw }];
  });
}
