import type { Diagnostic } from '../diagnostics/diagnostic.js';

type Texts = ReadonlyMap<string, string>;

/**
 * Moves the last proof's findings along with an edit, so that they do not blink at each key while the
 * next proof runs. Those on changed lines are dropped, and so are other places, which may have moved.
 */
export function carryOver(findings: Diagnostic[], before: Texts, after: Texts): Diagnostic[] {
  return findings.flatMap(({ fix, related, ...one }) => {
    const [old, now] = [before.get(one.file), after.get(one.file)];
    if (old === undefined || now === undefined) return [];
    const shift = old === now ? 0 : shiftOf(one, old.split('\n'), now.split('\n'));
    return shift === undefined ? [] : { ...one, line: one.line + shift, endLine: one.endLine + shift };
  });
}

function shiftOf({ line, endLine }: Diagnostic, old: string[], now: string[]): number | undefined {
  if (old.slice(0, endLine).every((text, at) => text === now[at])) return 0;
  const growth = now.length - old.length;
  return old.every((text, at) => at < line - 1 || text === now[at + growth]) ? growth : undefined;
}
