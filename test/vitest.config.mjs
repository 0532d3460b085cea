import { fileURLToPath } from 'node:url';
import { defineConfig } from 'vitest/config';

export default defineConfig({
  root: fileURLToPath(new URL('..', import.meta.url)),
  test: {
    include: ['test/**/*.test.{ts,mjs}'],
    // By default one core is left idle, which on a runner with two doubles the time.
    maxWorkers: '100%',
    // Generous, because many tests start real processes, and speed is the benchmark's business.
    testTimeout: 120_000,
    hookTimeout: 120_000,
  },
});
