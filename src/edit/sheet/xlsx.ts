import { strFromU8, unzipSync } from 'fflate';
import readXlsxFile from 'read-excel-file/universal';
import writeXlsxFile, { type Cell } from 'write-excel-file/universal';
import { guarded, unguarded } from './apostrophe.js';
import { READ_ONLY } from './columns.js';
import type { Grid, RawCell } from './grid.js';

const WIDTHS: Record<string, number> = {
  id: 22,
  title: 26,
  text: 70,
  branches: 30,
  requires: 24,
  verdict: 22,
  file: 24,
};
const USUAL_WIDTH = 13;
/** Empty rows that are formatted as text already, so that `2.10` stays as it is typed there. */
const SPARE_ROWS = 50;
export const MOST_CELL_LENGTH = 32_767;

/** Every cell is text, so none is a formula, a number or a date, now or after an edit. */
export async function writeXlsx([header = [], ...rows]: string[][]): Promise<Uint8Array> {
  const cell = (value: string, column: number): Cell & object => ({
    // A text cell needs no apostrophe, but the import would take off one that belongs to the text.
    value: value.startsWith("'") ? guarded(value) : value,
    type: String,
    format: '@',
    wrap: header[column] !== 'ref',
    alignVertical: 'top',
    ...(READ_ONLY.includes(header[column] ?? '') && { backgroundColor: '#eeeeee', textColor: '#555555' }),
  });
  const spare = Array.from({ length: SPARE_ROWS }, () => header.map(() => ''));
  const data = [
    header.map((name, column): Cell => ({ ...cell(name, column), fontWeight: 'bold' })),
    ...[...rows, ...spare].map((row) => row.map(cell)),
  ];
  const columns = header.map((name) => ({ width: WIDTHS[name] ?? USUAL_WIDTH }));
  const stickyColumnsCount = header.indexOf('title') + 1;
  const blob = await writeXlsxFile(data, {
    sheet: 'Cards',
    columns,
    stickyRowsCount: 1,
    stickyColumnsCount,
  }).toBlob();
  return new Uint8Array(await blob.arrayBuffer());
}

/** One grid for each tab. Throws if it is no workbook. */
export async function readXlsx(bytes: Uint8Array): Promise<Grid[]> {
  const tabs = await readXlsxFile(new Uint8Array(bytes).buffer, { trim: false });
  const read = (cell: unknown) => (typeof cell === 'string' ? unguarded(cell) : (cell as RawCell));
  return tabs.map(({ sheet, data }) => ({ tab: sheet, rows: data.map((row) => row.map(read)) }));
}

export function unpackedSize(bytes: Uint8Array): number {
  let size = 0;
  unzipSync(bytes, {
    filter({ name, originalSize }) {
      if (name.endsWith('.xml')) size += originalSize;
      return false;
    },
  });
  return size;
}

/** The cells in which a formula failed, such as `C7`. The reader gives them as empty, which would clear a key. */
export function failedFormulas(bytes: Uint8Array): string[] {
  const tabs = unzipSync(bytes, { filter: ({ name }) => /^xl\/worksheets\/[^/]+\.xml$/.test(name) });
  const tags = Object.values(tabs).flatMap((xml) => strFromU8(xml).match(/<c [^<>]*\bt="e"[^<>]*>/g) ?? []);
  return tags.map((tag) => /\br="(\w+)"/.exec(tag)?.[1] ?? '');
}
