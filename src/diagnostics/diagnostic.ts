import type { Severity } from './catalogue/entry.js';
import { CATALOGUE, type Code } from './catalogue/index.js';

/** Lines and columns count from 1, columns in UTF-16 code units. The end is exclusive. */
export interface Span {
  file: string;
  line: number;
  column: number;
  endLine: number;
  endColumn: number;
}

/** An edit that mends a problem: `text` replaces what stands at `span`. */
export interface Fix {
  title: string;
  span: Span;
  text: string;
}

export interface Details {
  /** How to mend it. */
  hint?: string;
  /** The id of the case, once that is known. */
  case?: string;
  /** The id of the card that it is about. */
  subject?: string;
  /** The moves that show it. */
  play?: string[];
  /** The carried facts that the play starts with, if any. */
  carried?: string[];
  /** Other places that take part, such as the first use of a name that is used twice. */
  related?: (Span & { message: string })[];
  fix?: Fix;
  /** Only for the codes whose severity depends on what is at stake. */
  severity?: Severity;
}

export interface Diagnostic extends Span, Omit<Details, 'severity'> {
  code: string;
  severity: Severity;
  message: string;
}

export function diagnostic(code: Code, span: Span, message: string, details: Details = {}): Diagnostic {
  const { file, line, column, endLine, endColumn } = span;
  const { severity = CATALOGUE[code].severity, ...rest } = details;
  return { code, severity, message, file, line, column, endLine, endColumn, ...rest };
}

export function hasErrors(diagnostics: Diagnostic[]): boolean {
  return diagnostics.some((one) => one.severity === 'error');
}
