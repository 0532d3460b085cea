import { sep } from 'node:path';
import { safeJson } from '../../diagnostics/render/escape.js';

export function usesColour(stream: NodeJS.WriteStream = process.stdout): boolean {
  const { NO_COLOR, FORCE_COLOR, TERM } = process.env;
  if (NO_COLOR) return false;
  if (FORCE_COLOR) return FORCE_COLOR !== '0' && FORCE_COLOR !== 'false';
  return Boolean(stream.isTTY) && TERM !== 'dumb';
}

/** The one document of `--format json`: indented for a person, compact for a program. */
export function printJson(value: unknown): void {
  process.stdout.write(`${safeJson(value, process.stdout.isTTY ? 2 : 0)}\n`);
}

/** The document of a command that passed. It starts like that of one that failed, so a script can test `ok`. */
export function printResult(fields: object): void {
  printJson({ ok: true, diagnostics: [], ...fields });
}

/** A path as JSON output gives it, on any system. */
export function slashed(path: string): string {
  return path.replaceAll(sep, '/');
}

/** A path as it must be typed in a command. Double quotes suit every shell, but do not tame every sign. */
export function shellWord(path: string): string {
  if (/^[\p{L}\p{N}_./\\:-]+$/u.test(path)) return path;
  return /["$`!]/.test(path) ? `'${path.replaceAll("'", "'\\''")}'` : `"${path}"`;
}

/** `1 card`, `2 cards`. */
export function count(amount: number, noun: string): string {
  return `${amount} ${noun}${amount === 1 ? '' : 's'}`;
}
