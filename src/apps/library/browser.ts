// `casewright` where there is no Node. It has the exports and types of src/index.ts, but no folders.
import { UsageProblem } from '../../diagnostics/usage-problem.js';
import {
  type Analyzed,
  analyzeInput,
  type Checked,
  checkInput,
  type Input,
  type Options,
} from './checking.js';

export { formatDiagnostics } from './checking.js';
export { UsageProblem };

function readFolder(): never {
  throw new UsageProblem(
    'A browser has no folders.',
    'Give an object that has the text or bytes of each file.',
  );
}

export function check(input: Input, options: Options = {}): Checked {
  return checkInput(input, options, readFolder);
}

export function analyze(input: Input, options: Options = {}): Analyzed {
  return analyzeInput(input, options, readFolder);
}

export async function build(): Promise<never> {
  throw new UsageProblem(
    'A browser has no folder to build into.',
    '`check` gives the bundle and its pictures.',
  );
}
