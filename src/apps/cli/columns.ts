import { displayWidth } from '../../diagnostics/render/width.js';

/**
 * Rows of escaped cells as the lines of a table, without its empty columns. `sides` has an `l` or `r`
 * for each column: the side to which it keeps, by default the left.
 */
export function aligned(rows: string[][], sides = ''): string[] {
  const widthOf = (column: number) => Math.max(...rows.map((row) => displayWidth(row[column] ?? '')));
  const length = Math.max(0, ...rows.map((row) => row.length));
  const widths = Array.from({ length }, (_, column) => widthOf(column));
  const padded = (cell: string, column: number) => {
    const gap = ' '.repeat((widths[column] ?? 0) - displayWidth(cell));
    return sides[column] === 'r' ? gap + cell : cell + gap;
  };
  const isUsed = (_: string, column: number) => widths[column] !== 0;
  return rows.map((row) => row.map(padded).filter(isUsed).join('  ').trimEnd());
}
