import { UsageProblem } from '../../../diagnostics/usage-problem.js';
import { isFolder } from '../../../host/node/is-folder.js';
import { explain } from '../../../insight/explain/explain.js';
import { printExplanation } from '../insight/explanation.js';
import { type InsightFlags, openStudy, subjectNamed } from '../insight/open.js';
import { printResult } from '../terminal.js';

/** One word alone is the name, of something in the case in the current folder. */
export function explainCommand(first: string | undefined, words: string[], flags: InsightFlags): void {
  if (first === undefined || (words.length === 0 && isFolder(first))) {
    throw new UsageProblem(
      'Say what to explain.',
      `Add a card, a fact, a question or "solution", as in: casewright explain ${first ?? '.'} solution`,
    );
  }
  const [path, name] = words.length > 0 ? [first, words.join(' ')] : ['.', first];
  const study = openStudy(path, flags);
  if (!study) return;
  const explanation = explain(study, subjectNamed(study, name).key);
  if (flags.format === 'json') printResult(explanation);
  else printExplanation(study.kase, explanation);
}
