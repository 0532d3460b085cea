import { legacyHookDecode } from '@exodus/bytes/encoding-lite.js';
import Papa from 'papaparse';
import { encodingOf } from '../../parse/decode.js';
import { guarded, unguarded } from './apostrophe.js';
import type { Grid } from './grid.js';

const DELIMITERS = [',', ';', '\t', '|'];

/** The byte-order mark tells Excel that it is UTF-8. */
export function writeCsv(rows: string[][]): string {
  return `\ufeff${Papa.unparse(rows.map((row) => row.map(guarded)))}\r\n`;
}

/** One reading for each delimiter. The header will show which is meant. */
export function readCsv(bytes: Uint8Array): Grid[] {
  const text = legacyHookDecode(bytes, encodingOf(bytes)).replace(/\r+\n?/g, '\n');
  return DELIMITERS.map((delimiter) => {
    const { data, errors } = Papa.parse<string[]>(text, { delimiter, newline: '\n' });
    return {
      rows: data.map((row) => row.map(unguarded)),
      badQuoteRow: errors.find(({ type }) => type === 'Quotes')?.row,
    };
  });
}
