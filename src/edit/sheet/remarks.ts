import { type Diagnostic, diagnostic, hasErrors } from '../../diagnostics/diagnostic.js';
import { pointAt } from '../file-text.js';
import { cellName } from './columns.js';

type Code = 'bad-sheet' | 'damaged-cell' | 'stale-row' | 'ignored-cell';

/** Diagnostics on a sheet. Their line and column are those of a cell, and each message names it. */
export class Remarks {
  readonly diagnostics: Diagnostic[] = [];
  /** The name of each column that is ours, once the header is found. */
  columns: (string | undefined)[] = [];

  constructor(private readonly file: string) {}

  get failed(): boolean {
    return hasErrors(this.diagnostics);
  }

  onSheet(code: Code, message: string, hint: string): void {
    this.diagnostics.push(diagnostic(code, pointAt(this.file, 1, 1), message, { hint }));
  }

  /** `row` counts from 0, and `message` starts in lower case. */
  onRow(code: Code, row: number, message: string, hint: string): void {
    this.diagnostics.push(
      diagnostic(code, pointAt(this.file, row + 1, 1), `Row ${row + 1}: ${message}`, { hint }),
    );
  }

  onCell(code: Code, row: number, column: number | string, message: string, hint: string): void {
    this.move(diagnostic(code, pointAt(this.file, 1, 1), message, { hint }), row, column);
  }

  /** Restates a diagnostic as one on a cell, or on its row if the sheet has no such column. */
  move({ code, severity, message, hint }: Diagnostic, row: number, column: number | string): void {
    const at = typeof column === 'number' ? column : this.columns.indexOf(column);
    const name = this.columns[at] ? ` (${this.columns[at]})` : '';
    const where = at < 0 ? `Row ${row + 1}` : `Cell ${cellName(at, row)}${name}`;
    const span = pointAt(this.file, row + 1, Math.max(at, 0) + 1);
    this.diagnostics.push({ code, severity, message: `${where}: ${message}`, ...span, hint });
  }
}
