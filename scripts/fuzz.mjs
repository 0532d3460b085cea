// Runs the front end's property tests for longer than the suite does, from a new seed.
// Usage: npm run fuzz -- [TIMES LONGER] [SEED]
import { spawnSync } from 'node:child_process';
import { randomInt } from 'node:crypto';
import { fileURLToPath } from 'node:url';

const [scale = 100, seed = randomInt(2 ** 31)] = process.argv.slice(2).map(Number);
if (!(scale > 0) || !Number.isInteger(seed)) {
  console.error('Usage: npm run fuzz -- [TIMES LONGER] [SEED]');
  process.exit(2);
}

console.log(`To repeat this run: npm run fuzz -- ${scale} ${seed}`);
const vitest = [
  'node_modules/vitest/vitest.mjs',
  'run',
  '--config',
  'test/vitest.config.mjs',
  '--testTimeout=0',
];
const { status } = spawnSync(process.execPath, [...vitest, '.property.'], {
  cwd: fileURLToPath(new URL('..', import.meta.url)),
  env: { ...process.env, FUZZ_SCALE: String(scale), FUZZ_SEED: String(seed) },
  stdio: 'inherit',
});
process.exitCode = status ?? 1;
