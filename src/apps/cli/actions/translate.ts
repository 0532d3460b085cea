import { join } from 'node:path';
import type { Sources } from '../../../compile/compiled.js';
import { join as joinPath } from '../../../compile/load/paths.js';
import { forOneLine } from '../../../diagnostics/render/escape.js';
import { UsageProblem } from '../../../diagnostics/usage-problem.js';
import { languagesIn, type UpdatedTranslation, updateTranslation } from '../../../edit/translate/update.js';
import { writeFiles } from '../../../host/node/edits.js';
import { readSources } from '../../../host/node/read.js';
import { listed } from '../../../parse/findings.js';
import { findOneProject, reportDiagnostics } from '../load.js';
import { describeTranslation } from '../report/translations.js';
import { count, printResult } from '../terminal.js';

export interface TranslateOptions {
  language?: string;
  phrases?: boolean;
  dryRun?: boolean;
  format: string;
}

export function runTranslate(path: string, options: TranslateOptions): void {
  // A pack has one file for each language, so it is read whole even for one of its cases.
  const { folder } = findOneProject(path);
  const sources = readSources({ folder });
  const updates: UpdatedTranslation[] = [];
  for (const language of languagesMeant(sources, options)) {
    const update = updateTranslation(sources, language, options);
    if (!update.ok) {
      reportDiagnostics(update.diagnostics, update.texts, options);
      if (options.format !== 'json')
        process.stderr.write('Nothing was written, so that no translation is lost.\n');
      return;
    }
    refuseLink(update.path, sources);
    updates.push(update);
  }
  const changed = options.dryRun ? [] : updates.filter(({ change }) => change !== 'unchanged');
  writeFiles(new Map(changed.map((update) => [join(folder, update.path), update.text])));
  const fileOf = (update: UpdatedTranslation) => joinPath(sources.root, update.path);
  if (options.format === 'json') {
    const translations = updates.map((update) => {
      const { language, change, texts, translated, stale, missing, removed } = update;
      return { language, file: fileOf(update), change, texts, translated, stale, missing, removed };
    });
    printResult({ translations, files: changed.map(fileOf) });
  } else {
    const lines = updates.flatMap((update) => describe(update, fileOf(update), options));
    process.stdout.write(`${lines.map(forOneLine).join('\n')}\n`);
  }
}

function languagesMeant(sources: Sources, { language }: TranslateOptions): string[] {
  const languages = language === undefined ? languagesIn(sources) : [language];
  if (languages.length > 0) return languages;
  throw new UsageProblem(
    'There is no translation here yet.',
    'Start one with --language and a code such as de.',
  );
}

/** What such a link leads to was not read, and would be overwritten. */
function refuseLink(path: string, { outside = [] }: Sources): void {
  const link = outside.find((one) => `${path}/`.toLowerCase().startsWith(`${one.toLowerCase()}/`));
  if (link === undefined) return;
  throw new UsageProblem(
    `"${link}" is a link that leads outside the case and its pack.`,
    'Put the translations themselves there.',
  );
}

function describe(update: UpdatedTranslation, file: string, { dryRun }: TranslateOptions): string[] {
  const { change, removed } = update;
  const done = { created: dryRun ? 'Would write' : 'Wrote', updated: dryRun ? 'Would update' : 'Updated' };
  const lines = [
    change === 'unchanged' ? `${file} is up to date.` : `${done[change]} ${file}.`,
    describeTranslation(update),
  ];
  if (removed.length > 0) {
    const verb = dryRun ? 'Would remove' : 'Removed';
    lines.push(
      `${verb} ${count(removed.length, 'translation')} whose text is gone: ${listed(removed, 'and', 5)}.`,
    );
  }
  return lines;
}
