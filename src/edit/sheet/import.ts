// From the bytes of a sheet to the new contents of card files. Nothing is written here.
import type { Compiled, Sources } from '../../compile/compiled.js';
import { type Diagnostic, hasErrors } from '../../diagnostics/diagnostic.js';
import { LIMITS } from '../../parse/limits.js';
import { Comparison } from './compare.js';
import { readCsv } from './csv.js';
import { type Grid, rowsOf, type SheetRow } from './grid.js';
import { matchRows } from './match.js';
import type { Remarks } from './remarks.js';
import { type PlacedChange, place, rewrite, traceErrors } from './rewrite.js';
import { type CardRow, cardRows } from './rows.js';
import { failedFormulas, readXlsx, unpackedSize } from './xlsx.js';

const MOST_SHEET_BYTES = 25_000_000;
const MOST_UNPACKED_BYTES = 100_000_000;
const MOST_ROWS = 4 * LIMITS.cards.most;

export interface ImportOptions {
  /** Take a row although its card may have changed since the export. */
  overwrite?: boolean;
  /** Take the sheet although the case would then have errors. */
  draft?: boolean;
}

export interface Imported {
  changes: PlacedChange[];
  /** The new content of each file that changes. */
  contents: Map<string, string>;
  /** The cards that have no row. They stay. */
  withoutRow: CardRow[];
  /** Errors that the import would cause outside the cards that it changes, and the texts that they lie in. */
  errors: Diagnostic[];
  texts: Map<string, string>;
}

export async function readSheet(bytes: Uint8Array, remarks: Remarks): Promise<SheetRow[]> {
  const grids = await gridsOf(bytes, remarks);
  const rows = remarks.failed ? [] : rowsOf(grids, remarks);
  if (rows.length <= MOST_ROWS) return rows;
  remarks.onSheet('bad-sheet', 'This sheet is over the limit of 40,000 cards.', 'Import one case at a time.');
  return [];
}

async function gridsOf(bytes: Uint8Array, remarks: Remarks): Promise<Grid[]> {
  const refuse = (message: string, hint = 'Save it as .xlsx or .csv, with only the cards in it.'): Grid[] => {
    remarks.onSheet('bad-sheet', message, hint);
    return [];
  };
  const startsWith = (...start: number[]) => start.every((byte, at) => bytes[at] === byte);
  if (bytes.length > MOST_SHEET_BYTES) return refuse('This sheet is over the limit of 25 MB.');
  if (startsWith(0xd0, 0xcf)) return refuse('This is an old .xls file, or has a password.');
  if (!startsWith(0x50, 0x4b, 3, 4)) return readCsv(bytes);
  try {
    if (unpackedSize(bytes) > MOST_UNPACKED_BYTES)
      return refuse('Unpacked, this sheet is over the limit of 100 MB.');
    const [failed] = failedFormulas(bytes);
    const hint = 'If it is meant as text, type an apostrophe before it.';
    return failed ? refuse(`Cell ${failed} holds a formula that failed.`, hint) : await readXlsx(bytes);
  } catch {
    return refuse('This file is damaged, or is not an .xlsx workbook.');
  }
}

/** `compiled` is of `sources`, and has no errors. If `remarks` has errors afterwards, nothing may be written. */
export function importRows(
  rows: SheetRow[],
  sources: Sources,
  compiled: Compiled,
  remarks: Remarks,
  options: ImportOptions,
): Imported {
  const cards = cardRows(sources, compiled);
  const cases = compiled.cases.map(({ model }) => model);
  const matches = matchRows(rows, cards, cases, remarks);
  const comparison = new Comparison(cases, rows, remarks, options.overwrite ?? false);
  for (const match of matches) comparison.noteNumber(match);
  let changes = matches
    .flatMap((match) => comparison.changeFor(match) ?? [])
    .map((change) => place(change, cards, sources, compiled, remarks));
  const [matched, inSheet] = [
    new Set(matches.map(({ source }) => source)),
    new Set(matches.map(({ kase }) => kase)),
  ];
  const withoutRow = cards.filter((card) => inSheet.has(card.kase) && !matched.has(card));
  if (remarks.failed) return { changes, contents: new Map(), withoutRow, errors: [], texts: new Map() };

  let rewritten = rewrite(changes, sources);
  if (hasErrors(rewritten.compiled.diagnostics) && changes.some((change) => losesItsId(change, compiled))) {
    changes = changes.map((change) => ({ ...change, keepsId: losesItsId(change, compiled) }));
    rewritten = rewrite(changes, sources);
  }
  const errors = options.draft ? [] : traceErrors(rewritten, sources.root, remarks);
  return { changes, contents: rewritten.contents, withoutRow, errors, texts: rewritten.compiled.texts };
}

/** Its title changes, and others refer to it by the id that came from that title. */
function losesItsId({ source, columns }: PlacedChange, { symbols }: Compiled): boolean {
  if (!source || !columns.includes('title') || columns.includes('id')) return false;
  const isIt = ({ kind, id }: { kind: string; id: string }) => kind === 'card' && id === source.card.id;
  const own = symbols.find(({ id }) => id === source.kase.id);
  return (
    own?.definitions.find(isIt)?.explicit === false && symbols.some(({ references }) => references.some(isIt))
  );
}
