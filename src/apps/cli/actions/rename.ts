import { realpathSync } from 'node:fs';
import { join } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import { compile } from '../../../compile/compile.js';
import type { Compiled, Sources } from '../../../compile/compiled.js';
import { folderOf, join as joinPath } from '../../../compile/load/paths.js';
import type { CaseSymbols } from '../../../compile/names/symbols.js';
import { hasErrors } from '../../../diagnostics/diagnostic.js';
import { forOneLine } from '../../../diagnostics/render/escape.js';
import { UsageProblem } from '../../../diagnostics/usage-problem.js';
import { findThings } from '../../../edit/rename/find.js';
import { RenameRefusal } from '../../../edit/rename/refusal.js';
import { type Renaming, rename } from '../../../edit/rename/rename.js';
import type { Thing } from '../../../edit/rename/things.js';
import { type Files, writeFiles } from '../../../host/node/edits.js';
import { readSources } from '../../../host/node/read.js';
import { logicOf } from '../../../model/logic/index.js';
import { composed } from '../../../parse/names.js';
import { findOneProject, pickCase, reportDiagnostics } from '../load.js';
import { count, printResult } from '../terminal.js';

export interface RenameOptions {
  case?: string;
  dryRun?: boolean;
  format: string;
}

export function runRename(path: string, oldName: string, newName: string, options: RenameOptions): void {
  const { folder, only } = findOneProject(path);
  // The whole pack is read even for one case, because later cases may name its persons.
  const sources = readSources({ folder });
  const compiled = compile(sources);
  if (hasErrors(compiled.diagnostics)) {
    reportDiagnostics(compiled.diagnostics, compiled.texts, options);
    if (options.format !== 'json')
      process.stderr.write('Nothing was renamed, because an error may hide uses of the name.\n');
    return;
  }
  try {
    const cases = casesMeant(compiled, only && joinPath(sources.root, only), options.case);
    const things = findThings(oldName, cases, compiled.symbols);
    const renaming = rename(sources, compiled, things, newName);
    const files = filesToWrite(folder, sources, compiled, renaming);
    if (!options.dryRun) writeFiles(files);
    report(things, renaming, options);
    if (options.format !== 'json') warnOfCarriedFact(compiled, things[0]);
  } catch (error) {
    throw error instanceof RenameRefusal ? new UsageProblem(error.message, error.hint) : error;
  }
}

function casesMeant(compiled: Compiled, folder: string | undefined, id: string | undefined): CaseSymbols[] {
  if (id !== undefined) {
    const { model } = pickCase(compiled.cases, id);
    return compiled.symbols.filter((kase) => kase.id === model.id);
  }
  const plain = (path: string) => composed(path).toLowerCase();
  return compiled.symbols.filter(({ files }) => !folder || plain(folderOf(files[0] ?? '')) === plain(folder));
}

/** Through links, several cases can read one file. It can only change in the same way for all of them. */
function filesToWrite(
  folder: string,
  { root, paths }: Sources,
  { texts }: Compiled,
  { contents }: Renaming,
): Files {
  const realPathOf = (path: string) => realpathSync(join(folder, path));
  const files = new Map([...contents].map(([path, content]) => [realPathOf(path), content]));
  for (const path of paths.filter((one) => texts.has(joinPath(root, one)))) {
    const written = files.get(realPathOf(path));
    if (written === undefined || isDeepStrictEqual(written, contents.get(path))) continue;
    throw new RenameRefusal(
      `${joinPath(root, path)} is shared by several cases through a link, and would change for all of them.`,
      'Rename it in the whole pack, or give each case a copy of the file.',
    );
  }
  return files;
}

function report(things: [Thing, ...Thing[]], { newId, edits }: Renaming, options: RenameOptions): void {
  const { kind, id } = things[0].definition;
  const changes = [...new Set(edits.map((edit) => edit.span.file))].sort().map((file) => {
    const lines = edits.filter((edit) => edit.span.file === file).map((edit) => edit.span.line);
    return { file, lines: [...new Set(lines)].sort((a, b) => a - b) };
  });
  const cases = things.map((thing) => thing.home.id);
  if (options.format === 'json') {
    const files = options.dryRun ? [] : changes.map(({ file }) => file);
    printResult({ kind, from: id, to: newId, cases, changes, files });
    return;
  }
  const verb = options.dryRun ? 'Would rename' : 'Renamed';
  const summary = `${verb} the ${kind} "${id}" of ${cases.join(', ')} to "${newId}", in ${count(changes.length, 'file')}:`;
  const rows = changes.map(
    ({ file, lines }) => `  ${file}: ${lines.length > 1 ? 'lines' : 'line'} ${lines.join(', ')}`,
  );
  process.stdout.write(`${[summary, ...rows].map(forOneLine).join('\n')}\n`);
}

/** Saves name cards, which keep their old names under `was`, and the facts that they begin with, which do not. */
function warnOfCarriedFact({ cases }: Compiled, { definition: { kind, id } }: Thing): void {
  if (kind !== 'fact' || !cases.some(({ model }) => logicOf(model).carry.includes(id))) return;
  process.stdout.write(
    `Saves of the whole pack still load. In a save or a file of moves of one case, change "${id}" under "carried" by hand.\n`,
  );
}
