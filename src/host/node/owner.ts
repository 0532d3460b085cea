// Work in progress on disk carries the name of the run that began it, so that another run can tell
// whether to wait for it or to clear up after a kill. A lock file would outlive a kill, and block the next run.
import { statSync } from 'node:fs';
import { threadId } from 'node:worker_threads';
import { UsageProblem } from '../../diagnostics/usage-problem.js';

export const THIS_RUN = `${process.pid}-${threadId}`;

const PATIENCE_MS = 20_000;
/** No write takes this long, so an older one's process number has been given to another program. */
const LONGEST_WRITE_MS = 600_000;

/** Whether another run is still at work on `path`. `name` starts with that run's `THIS_RUN`. */
export function isInUse(path: string, name: string): boolean {
  const [pid = 0, thread] = name.split('-').map((part) => Number.parseInt(part, 10));
  if (!(pid > 0) || `${pid}-${thread}` === THIS_RUN) return false;
  const changed = statSync(path, { throwIfNoEntry: false })?.mtimeMs ?? 0;
  return Date.now() - changed < LONGEST_WRITE_MS && isRunning(pid);
}

function isRunning(pid: number): boolean {
  try {
    return process.kill(pid, 0);
  } catch (error) {
    return (error as NodeJS.ErrnoException).code !== 'ESRCH';
  }
}

/** Repeats `attempt` until it gives something. The pauses differ, so that two runs do not keep colliding. */
export function whenFree<T>(folder: string, attempt: () => T | undefined): T {
  for (const deadline = Date.now() + PATIENCE_MS; Date.now() < deadline; ) {
    const result = attempt();
    if (result !== undefined) return result;
    Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 20 + Math.random() * 80);
  }
  throw new UsageProblem(
    `Another Casewright command is writing to "${folder}".`,
    'Try again once it has ended.',
  );
}
