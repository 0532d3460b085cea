import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { withProgress } from '../../../src/apps/cli/progress.js';

beforeEach(() => {
  vi.useFakeTimers();
  vi.stubEnv('TERM', 'xterm');
});
afterEach(() => {
  vi.useRealTimers();
  vi.unstubAllEnvs();
});

function shownAfter(milliseconds, isTTY) {
  const written = [];
  const work = (onProgress) => {
    vi.advanceTimersByTime(milliseconds);
    onProgress?.({ case: 'honey', phase: 'soft-locks', done: 3, total: 9 });
  };
  withProgress(work, { isTTY, write: (text) => written.push(text) });
  return written;
}

test('long work shows progress on a terminal, and clears it', () => {
  expect(shownAfter(1000, true)).toEqual([expect.stringContaining('honey: soft-locks, 3 of 9'), '\r\x1b[K']);
});

test('quick work and pipes show none', () => {
  expect(shownAfter(10, true)).toEqual([]);
  expect(shownAfter(1000, false)).toEqual([]);
});
