// Diagnostics as workflow commands, which GitHub Actions shows beside the lines of a pull request.
import type { Diagnostic } from '../diagnostic.js';
import { forMarkdown, forOneLine } from './escape.js';
import { adviceOf, placeOf } from './text.js';

/** Of each level, in one step. */
const MOST_SHOWN = 10;
/** GitHub drops a step's whole summary if it passes 1 MiB. */
const MOST_SUMMARY_BYTES = 1_000_000;

const COMMANDS = { error: 'error', warning: 'warning', note: 'notice' } as const;

/** One line, however many the message has. */
export function annotation(diagnostic: Diagnostic): string {
  const { code, file, line, column, endLine, endColumn } = diagnostic;
  // GitHub takes columns only within one line, and counts the last one in.
  const columns = endLine === line ? { col: column, endColumn: Math.max(column, endColumn - 1) } : {};
  const properties = Object.entries({ file, line, endLine, ...columns, title: code })
    .map(([name, value]) => `${name}=${escapeProperty(String(value))}`)
    .join(',');
  return `::${COMMANDS[diagnostic.severity]} ${properties}::${escapeLines(bodyOf(diagnostic))}\n`;
}

/** Errors come first, and the log says so if GitHub will leave some out. */
export function annotations(diagnostics: Diagnostic[]): string {
  const levels = byLevel(diagnostics);
  const lines = levels.flat().map(annotation).join('');
  if (levels.every((level) => level.length <= MOST_SHOWN)) return lines;
  return `${lines}GitHub shows only ${MOST_SHOWN} annotations of each level. This log and the job summary have all ${diagnostics.length}.\n`;
}

/** The whole list in Markdown, for the job summary. */
export function jobSummary(diagnostics: Diagnostic[]): string {
  const rows = byLevel(diagnostics).flat().map(summaryRow);
  let size = 0;
  const shown = rows.filter((row) => {
    size += new TextEncoder().encode(row).length;
    return size < MOST_SUMMARY_BYTES;
  });
  const table = ['| Level | Where | Finding | Code |', '| --- | --- | --- | --- |', ...shown];
  const more = shown.length < rows.length ? ['', `The log has ${rows.length - shown.length} more.`] : [];
  return ['### Casewright', '', ...(rows.length > 0 ? table : ['Nothing to report.']), ...more, '', ''].join(
    '\n',
  );
}

function byLevel(diagnostics: Diagnostic[]): Diagnostic[][] {
  return Object.keys(COMMANDS).map((level) => diagnostics.filter(({ severity }) => severity === level));
}

function summaryRow(diagnostic: Diagnostic): string {
  const [message = '', , ...details] = bodyOf(diagnostic);
  const finding = [message, ...details].map(forMarkdown).join('<br>');
  return `| ${diagnostic.severity} | ${forMarkdown(placeOf(diagnostic))} | ${finding} | ${diagnostic.code} |`;
}

/** For a failure that belongs to no file. */
export function failureAnnotation(lines: string[]): string {
  return `::error::${escapeLines(lines)}\n`;
}

function bodyOf(diagnostic: Diagnostic): string[] {
  const { message, related = [], play = [], carried = [] } = diagnostic;
  const advice = adviceOf(diagnostic);
  return [
    message,
    // The job's log shows the message without its properties.
    `at ${placeOf(diagnostic)}`,
    ...related.map((place) => `see ${placeOf(place)}: ${place.message}`),
    ...(advice ? [`hint: ${advice}`] : []),
    ...(carried.length > 0 ? [`carried: ${carried.join(', ')}`] : []),
    ...(play.length > 0 ? [`play: ${play.join(', ')}`] : []),
  ];
}

function escapeLines(lines: string[]): string {
  return lines.map((line) => forOneLine(line).replaceAll('%', '%25')).join('%0A');
}

function escapeProperty(value: string): string {
  return escapeLines(value.split('\n')).replaceAll(':', '%3A').replaceAll(',', '%2C');
}
