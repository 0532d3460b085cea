// Playing time: it runs only while the page is in sight.

/** A longer wait for one move is a break, and not play. */
const LONGEST_MS = 20 * 60 * 1000;

let counted = 0;
let since = document.hidden ? undefined : performance.now();

function count(): void {
  const now = performance.now();
  counted += now - (since ?? now);
  since = document.hidden ? undefined : now;
}

document.addEventListener('visibilitychange', count);

/** The seconds played since the last lap. */
export function lap(): number {
  count();
  const seconds = Math.round(Math.min(counted, LONGEST_MS) / 1000);
  counted = 0;
  return seconds;
}
