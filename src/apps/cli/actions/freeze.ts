import { join } from 'node:path';
import { compile } from '../../../compile/compile.js';
import { join as joinPath } from '../../../compile/load/paths.js';
import { hasErrors } from '../../../diagnostics/diagnostic.js';
import { forOneLine } from '../../../diagnostics/render/escape.js';
import { UsageProblem } from '../../../diagnostics/usage-problem.js';
import { type Frozen, freeze } from '../../../edit/freeze.js';
import { writeFiles } from '../../../host/node/edits.js';
import { readSources } from '../../../host/node/read.js';
import { listed } from '../../../parse/findings.js';
import { describeLimit, LIMITS } from '../../../parse/limits.js';
import { findOneProject, pickCase, reportDiagnostics } from '../load.js';
import { count, printResult } from '../terminal.js';

export interface FreezeOptions {
  case?: string;
  dryRun?: boolean;
  format: string;
}

export function runFreeze(path: string, options: FreezeOptions): void {
  const project = findOneProject(path);
  const sources = readSources(project);
  const { cases, diagnostics, texts } = compile(sources);
  if (hasErrors(diagnostics)) {
    reportDiagnostics(diagnostics, texts, options);
    return;
  }
  const editions = freeze(options.case === undefined ? cases : [pickCase(cases, options.case)]).map(
    (edition) => {
      const file = joinPath(sources.root, edition.path);
      return { ...edition, file, isChanged: texts.get(file) !== edition.text };
    },
  );
  const tooLong = editions.find(({ text }) => text.length > LIMITS.yamlLength.most);
  if (tooLong) {
    throw new UsageProblem(
      `${tooLong.file} would be over ${describeLimit('yamlLength')}.`,
      'Split the case into a pack.',
    );
  }
  const changed = options.dryRun ? [] : editions.filter(({ isChanged }) => isChanged);
  writeFiles(new Map(changed.map((edition) => [join(project.folder, edition.path), edition.text])));
  if (options.format === 'json') {
    const described = editions.map(({ file, cards, marks, added, retired }) => ({
      file,
      cards,
      marks,
      added,
      retired,
    }));
    printResult({ editions: described, files: changed.map(({ file }) => file) });
    return;
  }
  const verb = options.dryRun ? 'Would freeze' : 'Froze';
  const lines = editions.flatMap((edition) =>
    edition.isChanged ? describe(edition, verb) : `${edition.file} is up to date.`,
  );
  process.stdout.write(`${lines.map(forOneLine).join('\n')}\n`);
}

function describe({ file, cards, marks, added, retired }: Frozen & { file: string }, verb: string): string[] {
  const things = [
    ...(cards > 0 ? [count(cards, 'card')] : []),
    ...(marks > 0 || cards === 0 ? [count(marks, 'mark')] : []),
  ];
  const isFirst = added.length >= cards + marks;
  return [
    `${verb} ${listed(things)} in ${file}.`,
    ...(added.length > 0 && !isFirst ? [`  New: ${listed(added)}.`] : []),
    ...(retired.length > 0 ? [`  Retired, and never used again: ${listed(retired)}.`] : []),
  ];
}
