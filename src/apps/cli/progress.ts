import type { Progress } from '../../check/report.js';
import { forOneLine } from '../../diagnostics/render/escape.js';

/** Quick work shows nothing, so that it does not flicker. */
const QUIET_MS = 400;
const REDRAW_MS = 100;
const CLEAR_LINE = '\r\x1b[K';
/** With wrapping off, a long line stays one line, which a carriage return can take back. */
const [WRAP_OFF, WRAP_ON] = ['\x1b[?7l', '\x1b[?7h'];

/** Runs `work`, showing its progress on one line of a terminal, and clears that line afterwards. */
export function withProgress<T>(
  work: (onProgress?: (progress: Progress) => void) => T,
  stream: NodeJS.WriteStream = process.stderr,
): T {
  if (!stream.isTTY || process.env.TERM === 'dumb') return work();
  let due = Date.now() + QUIET_MS;
  let drawn = false;
  try {
    return work(({ case: id, phase, done, total }) => {
      if (Date.now() < due) return;
      due = Date.now() + REDRAW_MS;
      drawn = true;
      stream.write(`${CLEAR_LINE}${WRAP_OFF}${forOneLine(id)}: ${phase}, ${done} of ${total}${WRAP_ON}`);
    });
  } finally {
    if (drawn) stream.write(CLEAR_LINE);
  }
}
