// Diagnostics as workflow commands, which GitHub Actions shows beside the lines of a pull request.
import type { Diagnostic } from '../diagnostic.js';
import { forOneLine } from './escape.js';
import { adviceOf, placeOf } from './text.js';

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

/** For a failure that belongs to no file. */
export function failureAnnotation(lines: string[]): string {
  return `::error::${escapeLines(lines)}\n`;
}

function bodyOf(diagnostic: Diagnostic): string[] {
  const { message, related = [], play = [] } = diagnostic;
  const advice = adviceOf(diagnostic);
  return [
    message,
    // The job's log shows the message without its properties.
    `at ${placeOf(diagnostic)}`,
    ...related.map((place) => `see ${placeOf(place)}: ${place.message}`),
    ...(advice ? [`hint: ${advice}`] : []),
    ...(play.length > 0 ? [`play: ${play.join(', ')}`] : []),
  ];
}

function escapeLines(lines: string[]): string {
  return lines.map((line) => forOneLine(line).replaceAll('%', '%25')).join('%0A');
}

function escapeProperty(value: string): string {
  return escapeLines(value.split('\n')).replaceAll(':', '%3A').replaceAll(',', '%2C');
}
