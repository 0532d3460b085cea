import { appendFileSync } from 'node:fs';
import { relative, sep } from 'node:path';
import type { Report } from '../../../check/report.js';
import type { Compiled } from '../../../compile/compiled.js';
import type { Diagnostic } from '../../../diagnostics/diagnostic.js';
import { annotations, jobSummary } from '../../../diagnostics/render/github.js';
import { sarifLog } from '../../../diagnostics/render/sarif.js';
import { colours, renderDiagnostics } from '../../../diagnostics/render/text.js';
import type { CaseAnalysis } from '../../../prove/verdict.js';
import { printJson, usesColour } from '../terminal.js';
import { VERSION } from '../version.js';
import type { Reporter } from './reporter.js';
import { Summary } from './summary.js';
import { verdictTable } from './verdicts.js';

export type Format = 'text' | 'json' | 'github' | 'sarif';

export function reporterFor({ format, analyze = false }: { format: Format; analyze?: boolean }): Reporter {
  if (format === 'json') return jsonReporter(analyze);
  if (format === 'sarif') return sarifReporter();
  if (format === 'github') return githubReporter();
  return textReporter(usesColour());
}

function textReporter(colour: boolean): Reporter {
  const summary = new Summary(colours(colour));
  return {
    add(report, compiled) {
      const findings = renderDiagnostics(report.diagnostics, compiled.texts, { colour });
      process.stdout.write(findings + verdictTables(report, compiled, colour));
      summary.add(report, compiled.translations);
    },
    end: (outcome) => process.stdout.write(summary.text(outcome)),
  };
}

function verdictTables({ analyses }: Report, { cases }: Compiled, colour: boolean): string {
  const tables = analyses.flatMap((analysis) => {
    const model = cases.find((one) => one.model.id === analysis.id)?.model;
    return model ? [verdictTable(analysis, model, colours(colour))] : [];
  });
  return tables.join('');
}

/** It waits for the last project, so that no error comes after a warning. */
function githubReporter(): Reporter {
  const summary = new Summary(colours(false));
  const diagnostics: Diagnostic[][] = [];
  let tables = '';
  return {
    add(report, compiled) {
      diagnostics.push(report.diagnostics.map(inWorkspace));
      tables += verdictTables(report, compiled, false);
      summary.add(report, compiled.translations);
    },
    end(outcome) {
      // A runner obeys its older form of command, `##[error]`, anywhere in a plain line.
      const plain = (tables + summary.text(outcome)).replaceAll('##[', '## [');
      process.stdout.write(annotations(diagnostics.flat()) + plain);
      const file = process.env.GITHUB_STEP_SUMMARY;
      if (file) appendFileSync(file, jobSummary(diagnostics.flat()));
    },
  };
}

/** Nothing is written before the end, so that a failure on the way can still be the only document. */
function jsonReporter(analyze: boolean): Reporter {
  const diagnostics: Diagnostic[][] = [];
  const cases: CaseAnalysis[] = [];
  const translations: Compiled['translations'] = [];
  return {
    add(report, compiled) {
      diagnostics.push(report.diagnostics);
      translations.push(...compiled.translations);
      cases.push(...report.analyses);
    },
    end({ ok, bundles }) {
      printJson({
        ok,
        diagnostics: diagnostics.flat(),
        cases: analyze ? cases : undefined,
        bundles,
        translations: translations.length > 0 ? translations : undefined,
      });
    },
  };
}

function sarifReporter(): Reporter {
  const diagnostics: Diagnostic[][] = [];
  return {
    add: (report) => diagnostics.push(report.diagnostics),
    end: () => printJson(sarifLog(diagnostics.flat(), VERSION)),
  };
}

/** GitHub looks for a file from the root of the repository, whatever folder the step ran in. */
function inWorkspace(diagnostic: Diagnostic): Diagnostic {
  const workspace = process.env.GITHUB_WORKSPACE;
  if (!workspace) return diagnostic;
  const moved = (file: string) => relative(workspace, file).replaceAll(sep, '/');
  const related = diagnostic.related?.map((place) => ({ ...place, file: moved(place.file) }));
  return { ...diagnostic, file: moved(diagnostic.file), related };
}
