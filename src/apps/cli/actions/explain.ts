import { isFolder } from '../../../host/node/is-folder.js';
import { UsageProblem } from '../../../host/node/problem.js';
import { explain } from '../../../insight/explain/explain.js';
import { printExplanation } from '../insight/explanation.js';
import { type InsightFlags, openProver, subjectNamed } from '../insight/open.js';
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
  const prover = openProver(path, flags);
  if (!prover) return;
  const explanation = explain(prover, subjectNamed(prover, name).key);
  if (flags.format === 'json') printResult(explanation);
  else printExplanation(prover.kase, explanation);
}
