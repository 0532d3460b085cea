import { legacyHookDecode } from '@exodus/bytes/encoding-lite.js';
import Papa from 'papaparse';
import { encodingOf } from '../../parse/decode.js';
import type { Grid } from './grid.js';

const DELIMITERS = [',', ';', '\t', '|'];

/** A spreadsheet would take these for formulas. One that has its apostrophe already gets another. */
const LIKE_A_FORMULA = /^'*[=+\-@]/;

/** The byte-order mark tells Excel that it is UTF-8. */
export function writeCsv(rows: string[][]): string {
  const guarded = rows.map((row) => row.map((cell) => (LIKE_A_FORMULA.test(cell) ? `'${cell}` : cell)));
  return `\ufeff${Papa.unparse(guarded)}\r\n`;
}

/** One reading for each delimiter. The header will show which is meant. */
export function readCsv(bytes: Uint8Array): Grid[] {
  const text = legacyHookDecode(bytes, encodingOf(bytes)).replace(/\r+\n?/g, '\n');
  return DELIMITERS.map((delimiter) => {
    const { data, errors } = Papa.parse<string[]>(text, { delimiter, newline: '\n' });
    const unguarded = (cell: string) => (LIKE_A_FORMULA.test(cell) ? cell.replace(/^'/, '') : cell);
    return {
      rows: data.map((row) => row.map(unguarded)),
      badQuoteRow: errors.find(({ type }) => type === 'Quotes')?.row,
    };
  });
}
