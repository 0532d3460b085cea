import type { Progress } from '../../check/report.js';
import { forOneLine } from '../../diagnostics/render/escape.js';

/** Quick work shows nothing, so that it does not flicker. */
const QUIET_MS = 400;
const REDRAW_MS = 100;
const CLEAR_LINE = '\r\x1b[K';
/** With wrapping off, a long line stays one line, which a carriage return can take back. */
const [WRAP_OFF, WRAP_ON] = ['\x1b[?7l', '\x1b[?7h'];

const BAR_LENGTH = 20;

function barOf({ done, total }: Progress): string {
  const filled = Math.min(BAR_LENGTH, Math.round((BAR_LENGTH * done) / Math.max(1, total)));
  return `[${'#'.repeat(filled).padEnd(BAR_LENGTH, '-')}]`;
}

/** Runs `work`, showing its progress on one line of a terminal, and clears that line afterwards. */
export function withProgress<T>(
  work: (onProgress?: (progress: Progress) => void) => T,
  stream: NodeJS.WriteStream = process.stderr,
): T {
  if (!stream.isTTY || process.env.TERM === 'dumb') return work();
  let due = Date.now() + QUIET_MS;
  let drawn = false;
  const clear = () => drawn && stream.write(CLEAR_LINE);
  let result: T | undefined;
  try {
    result = work((progress) => {
      const { case: id, phase, done, total } = progress;
      if (Date.now() < due) return;
      due = Date.now() + REDRAW_MS;
      drawn = true;
      stream.write(
        `${CLEAR_LINE}${WRAP_OFF}${barOf(progress)} ${forOneLine(id)}: ${phase}, ${done} of ${total}${WRAP_ON}`,
      );
    });
    return result instanceof Promise ? (result.finally(clear) as T) : result;
  } finally {
    if (!(result instanceof Promise)) clear();
  }
}
