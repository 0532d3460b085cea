import { existsSync } from 'node:fs';
import { extname } from 'node:path';
import { checkCompiled } from '../../../check/check.js';
import { compile } from '../../../compile/compile.js';
import type { Compiled, Sources } from '../../../compile/compiled.js';
import { forOneLine } from '../../../diagnostics/render/escape.js';
import { UsageProblem } from '../../../diagnostics/usage-problem.js';
import { writeCsv } from '../../../edit/sheet/csv.js';
import { sheetOf } from '../../../edit/sheet/export.js';
import { importRows, readSheet } from '../../../edit/sheet/import.js';
import { Remarks } from '../../../edit/sheet/remarks.js';
import { MOST_CELL_LENGTH, writeXlsx } from '../../../edit/sheet/xlsx.js';
import { writeFiles } from '../../../host/node/edits.js';
import { readBounded, readSources } from '../../../host/node/read.js';
import { findOneProject, reportDiagnostics } from '../load.js';
import { withProgress } from '../progress.js';
import { count, printResult, shellWord, slashed } from '../terminal.js';

interface ExportFlags {
  out?: string;
  overwrite?: boolean;
  limit?: number;
  format: string;
}

export async function exportSheet(path: string, flags: ExportFlags): Promise<void> {
  const extension = extname(flags.out ?? 'cards.xlsx').toLowerCase();
  if (extension !== '.xlsx' && extension !== '.csv')
    throw new UsageProblem(`"${flags.out}" is not the name of a sheet.`, 'End it in .xlsx or .csv.');
  const sources = readSources(findOneProject(path));
  const compiled = compile(sources);
  if (!compiled.bundle) {
    reportDiagnostics(compiled.diagnostics, compiled.texts, flags);
    return;
  }
  const out = flags.out ?? `${compiled.bundle.id}.xlsx`;
  if (existsSync(out) && !flags.overwrite && (await holdsWork(out, sources, compiled))) {
    throw new UsageProblem(
      `"${out}" holds changes that are not in the cards, so it was left as it is.`,
      `Import it first with "casewright sheet import ${shellWord(path)} ${shellWord(out)}", or replace it with --overwrite.`,
    );
  }
  const { limit } = flags;
  const { analyses } = withProgress((onProgress) =>
    checkCompiled(compiled, { analyze: true, limit, onProgress }),
  );
  const rows = sheetOf(sources, compiled, analyses);
  if (extension === '.xlsx' && rows.flat().some((cell) => cell.length > MOST_CELL_LENGTH))
    throw new UsageProblem(
      'A card has more text than a cell of an .xlsx file can hold.',
      'Split the card, or export a .csv file.',
    );
  writeFiles(new Map([[out, extension === '.csv' ? writeCsv(rows) : await writeXlsx(rows)]]));
  if (flags.format === 'json') printResult({ cards: rows.length - 1, files: [slashed(out)] });
  else process.stdout.write(`${forOneLine(`Wrote ${count(rows.length - 1, 'card')} to ${out}.`)}\n`);
}

/** A co-author's edits, a column of their notes, or a file that is no sheet of these cards at all. */
async function holdsWork(file: string, sources: Sources, compiled: Compiled): Promise<boolean> {
  const remarks = new Remarks(file);
  const rows = await readSheet(readBounded(file), remarks);
  if (remarks.diagnostics.length > 0) return true;
  return importRows(rows, sources, compiled, remarks, { draft: true }).changes.length > 0 || remarks.failed;
}
