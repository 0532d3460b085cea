// Ends a command that could not run, in the format that was asked for, and never with a stack trace.
import { CommanderError } from 'commander';
import { diagnostic } from '../../diagnostics/diagnostic.js';
import { forOneLine } from '../../diagnostics/render/escape.js';
import { failureAnnotation } from '../../diagnostics/render/github.js';
import { failedSarifLog } from '../../diagnostics/render/sarif.js';
import { colours } from '../../diagnostics/render/text.js';
import { UsageProblem } from '../../diagnostics/usage-problem.js';
import { isSystemError, reasonFor } from '../../host/node/failure.js';
import { printJson, usesColour } from './terminal.js';
import { VERSION } from './version.js';

const NOWHERE = { file: '.', line: 1, column: 1, endLine: 1, endColumn: 1 };

/** `command` is the name of the command that was recognised, if any. */
export function reportFailure(error: unknown, args: string[], command: string | undefined): void {
  const { message, hint } = problemOf(error, command);
  const lines = hint ? [message, hint] : [message];
  const format = formatIn(args);
  if (format === 'json') {
    const diagnostics = [diagnostic('cannot-run', NOWHERE, message, { hint })];
    printJson({ ok: false, diagnostics, ...(command === 'analyze' && { cases: [] }) });
  }
  if (format === 'sarif') printJson(failedSarifLog(lines.join('\n'), VERSION));
  if (format === 'github') {
    process.stdout.write(failureAnnotation(lines));
    return;
  }
  // Standard output often goes to a file, so a person is told as well.
  const { bold, red } = colours(usesColour(process.stderr));
  process.stderr.write(`${bold(red('error:'))} ${lines.map(forOneLine).join('\n  ')}\n`);
}

function problemOf(error: unknown, command: string | undefined): UsageProblem {
  // By name, because a command's work may be bundled apart, with its own copy of the class.
  if (error instanceof Error && error.name === 'UsageProblem') return error;
  if (error instanceof CommanderError) {
    const help = command ? `casewright ${command} --help` : 'casewright --help';
    return new UsageProblem(asSentence(error.message), `Run "${help}" to see how it is used.`);
  }
  if (isSystemError(error)) {
    const what = error.path ? `use "${error.path}"` : 'go on';
    return new UsageProblem(`Cannot ${what}: ${reasonFor(error)}.`);
  }
  return new UsageProblem(
    `Casewright ${VERSION} failed: ${error instanceof Error ? error.message : String(error)}`,
    'This is a fault in Casewright, not in your case. Please report it, with the command that you ran.',
  );
}

/** Commander writes `error: unknown option '--strikt'`, and its guess on a second line. */
function asSentence(message: string): string {
  const text = message.replace(/^error: /, '').replace(/\n\((.*)\)$/, '. $1');
  return text.charAt(0).toUpperCase() + text.slice(1) + (/[.?]$/.test(text) ? '' : '.');
}

/** Read from the raw arguments, because parsing may have stopped before it came to `--format`. */
function formatIn(args: string[]): string | undefined {
  const flags = args.includes('--') ? args.slice(0, args.indexOf('--')) : args;
  const words = flags.flatMap((arg) => (arg.startsWith('--format=') ? arg.split('=') : [arg]));
  return words.includes('--format') ? words[words.lastIndexOf('--format') + 1] : undefined;
}
