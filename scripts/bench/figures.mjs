export function median(values) {
  return values.toSorted((a, b) => a - b)[values.length >> 1];
}

/** Rows with the same keys, as a Markdown table. */
export function table(rows) {
  const keys = Object.keys(rows[0]);
  const widths = keys.map((key) => Math.max(key.length, ...rows.map((row) => String(row[key]).length)));
  const line = (cells) => `| ${cells.map((cell, i) => String(cell).padEnd(widths[i])).join(' | ')} |`;
  const rule = widths.map((width) => '-'.repeat(width));
  return [keys, rule, ...rows.map(Object.values)].map(line).join('\n');
}
