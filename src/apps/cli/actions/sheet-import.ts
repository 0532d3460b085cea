import { existsSync, readdirSync } from 'node:fs';
import { basename, join, relative, resolve } from 'node:path';
import { compile } from '../../../compile/compile.js';
import type { Compiled, Sources } from '../../../compile/compiled.js';
import { sourcesFrom } from '../../../compile/load/in-memory.js';
import { isHidden, join as joinPath } from '../../../compile/load/paths.js';
import { hasErrors } from '../../../diagnostics/diagnostic.js';
import { forOneLine } from '../../../diagnostics/render/escape.js';
import { UsageProblem } from '../../../diagnostics/usage-problem.js';
import type { SheetRow } from '../../../edit/sheet/grid.js';
import { type Imported, type ImportOptions, importRows, readSheet } from '../../../edit/sheet/import.js';
import { settingsFor } from '../../../edit/sheet/new-case.js';
import { Remarks } from '../../../edit/sheet/remarks.js';
import { nameFor } from '../../../edit/starter/starter.js';
import { writeFiles } from '../../../host/node/edits.js';
import { reasonFor } from '../../../host/node/failure.js';
import { isFolder } from '../../../host/node/is-folder.js';
import { readBounded, readSources } from '../../../host/node/read.js';
import { listed } from '../../../parse/findings.js';
import { findOneProject, reportDiagnostics } from '../load.js';
import { count, printResult, slashed } from '../terminal.js';
import { refuseInsideCase } from './init.js';

interface ImportFlags extends ImportOptions {
  dryRun?: boolean;
  format: string;
}

interface Target {
  folder: string;
  sources: Sources;
  rows: SheetRow[];
  /** Only for a new case: its case.yaml. */
  settings?: string;
  /** What there is before the import. A new case's settings name cards, so it has only its name. */
  compiled: Compiled;
}

export async function importSheet(path: string, file: string, flags: ImportFlags): Promise<void> {
  const remarks = new Remarks(slashed(relative('.', file)));
  const sheetRows = await readSheet(bytesOf(file), remarks);
  if (remarks.failed) return refuse(remarks.diagnostics, new Map(), flags);

  const { folder, sources, rows, settings, compiled } = holdsNoSources(path)
    ? newCase(path, sheetRows)
    : existing(path, sheetRows);
  if (!compiled.bundle) return refuse(compiled.diagnostics, compiled.texts, flags);

  const imported = importRows(rows, sources, compiled, remarks, flags);
  const diagnostics = [...remarks.diagnostics, ...imported.errors];
  if (hasErrors(diagnostics)) return refuse(diagnostics, imported.texts, flags);
  const contents = new Map([...(settings ? [['case.yaml', settings] as const] : []), ...imported.contents]);
  if (!flags.dryRun) writeFiles(new Map([...contents].map(([inner, text]) => [join(folder, inner), text])));

  const changes = imported.changes.map(({ action, kase, source, row, columns, path: inner }) => ({
    action,
    case: kase.id,
    title: row.cells.title || source?.typed.title,
    row: row.index + 1,
    file: joinPath(sources.root, inner),
    columns: action === 'change' ? columns : [],
  }));
  const files = flags.dryRun ? [] : [...contents.keys()].map((inner) => joinPath(sources.root, inner));
  const withoutRow = imported.withoutRow.map(({ card }) => card.id);
  if (flags.format === 'json') return printResult({ diagnostics, changes, withoutRow, files });
  reportDiagnostics(diagnostics, new Map());
  const lines = [...(settings ? [`A new case in ${path}:`] : []), ...summaryOf(imported, flags)];
  process.stdout.write(`${lines.map(forOneLine).join('\n')}\n`);
}

function bytesOf(file: string): Uint8Array {
  try {
    return readBounded(file);
  } catch (error) {
    throw new UsageProblem(`Cannot read "${file}": ${reasonFor(error)}.`);
  }
}

function refuse(diagnostics: Remarks['diagnostics'], texts: Map<string, string>, flags: ImportFlags): void {
  reportDiagnostics(diagnostics, texts, flags);
  if (flags.format !== 'json') process.stderr.write('Nothing was imported.\n');
}

/** It may hold the sheet, and pictures. */
function holdsNoSources(path: string): boolean {
  if (!existsSync(path)) return true;
  if (!isFolder(path)) return false;
  const isSource = (inner: string) => /(?<!readme)\.(md|ya?ml)$/i.test(inner) && !isHidden(slashed(inner));
  return !readdirSync(path, { recursive: true, encoding: 'utf8' }).some(isSource);
}

/** The whole pack is read even for one case, because later cases may name its persons. */
function existing(path: string, rows: SheetRow[]): Target {
  const { folder, only } = findOneProject(path);
  const meant = only === undefined ? undefined : compile(readSources({ folder, only })).cases[0]?.model.id;
  const inCase = (row: SheetRow) => ({
    ...row,
    cells: { ...row.cells, case: row.cells.case || meant || '' },
  });
  const sources = readSources({ folder });
  return { folder, sources, rows: rows.map(inCase), compiled: compile(sources) };
}

/** An exported sheet can start a case too. What tied it to the old one then means nothing. */
function newCase(folder: string, sheetRows: SheetRow[]): Target {
  refuseInsideCase(folder);
  if (new Set(sheetRows.flatMap(({ cells }) => cells.case || [])).size > 1)
    throw new UsageProblem(
      'This sheet holds several cases, and an import starts only one.',
      'Keep the rows of one case.',
    );
  const rows = sheetRows.map((row) => {
    const number = row.cells.ref ? '' : (row.cells.number ?? '');
    return { ...row, cells: { ...row.cells, case: '', ref: '', number } };
  });
  const name = nameFor(basename(resolve(folder)));
  const settings = settingsFor(rows, name);
  const present = existsSync(folder)
    ? readSources({ folder })
    : sourcesFrom({}, slashed(relative('.', folder)));
  const read = (inner: string) => (inner === 'case.yaml' ? settings : present.read(inner));
  const sources = { ...present, paths: [...present.paths, 'case.yaml'], read };
  const compiled = compile(sourcesFrom({ 'case.yaml': JSON.stringify(name) }, sources.root));
  return { folder, sources, rows, settings, compiled };
}

function summaryOf({ changes, withoutRow }: Imported, { dryRun }: ImportFlags): string[] {
  const lines = changes.map(({ action, source, row, columns, path, keepsId }) => {
    const what = action === 'change' ? `: ${columns.join(', ')}` : '';
    const id = keepsId ? `; it keeps the id "${source?.card.id}", which others use` : '';
    return `  ${action} "${row.cells.title || source?.typed.title}" in ${path}${what}${id}`;
  });
  const cards = count(changes.length, 'card');
  const titles = listed(
    withoutRow.map(({ typed }) => `"${typed.title}"`),
    'and',
    8,
  );
  return [
    changes.length === 0 ? 'The sheet changes nothing.' : `${dryRun ? 'Would import' : 'Imported'} ${cards}:`,
    ...lines,
    ...(titles
      ? [`Kept, though without a row: ${titles}. To remove a card, write "yes" under "delete" in its row.`]
      : []),
  ];
}
