import type { Study } from '../../../check/study.js';
import { UsageProblem } from '../../../diagnostics/usage-problem.js';
import { listed } from '../../../host/node/find-one.js';
import { diffCases } from '../../../output/diff/diff.js';
import { diffAsMarkdown } from '../../../output/diff/markdown.js';
import type { CaseDiff } from '../../../output/diff/results.js';
import { headlineOf, sectionsOf } from '../../../output/diff/wording.js';
import { type EditionFlags, loadEdition, pathIn } from '../diff/edition.js';
import { Page } from '../insight/page.js';
import { printResult } from '../terminal.js';

export function diffCommand(old: string, current: string, flags: EditionFlags): void {
  // A bare revision means the folder that the other side names.
  const before = loadEdition(old, pathIn(current) ?? '.', flags);
  const after = before && loadEdition(current, pathIn(old) ?? '.', flags);
  if (!before || !after) return;
  const isAsked = ({ kase }: Study) => flags.case === undefined || kase.id === flags.case;
  const cases = diffCases(before.filter(isAsked), after.filter(isAsked));
  if (cases.length === 0) throw nothingToCompare([...before, ...after], flags);
  if (flags.format === 'json') printResult({ cases });
  else if (flags.format === 'markdown') process.stdout.write(diffAsMarkdown(cases));
  else printDiffs(cases);
}

function nothingToCompare(studies: Study[], flags: EditionFlags): UsageProblem {
  if (studies.length === 0) return new UsageProblem('Neither version has a case there.');
  const ids = [...new Set(studies.map(({ kase }) => kase.id))];
  return new UsageProblem(`Neither version has a case "${flags.case}".`, `Choose one of: ${listed(ids)}.`);
}

function printDiffs(diffs: CaseDiff[]): void {
  const page = new Page();
  for (const diff of diffs) {
    page.heading(headlineOf(diff));
    for (const { heading, lines } of sectionsOf(diff)) {
      page.line(heading);
      for (const line of lines) page.line(line, 4);
    }
  }
  page.print();
}
