// Builds dist/ by running the steps in scripts/build/ in the order of their names.
// Arguments pick some steps: `node scripts/build.mjs validators node`.
import { readdirSync, rmSync } from 'node:fs';
import { fileURLToPath } from 'node:url';

process.chdir(fileURLToPath(new URL('..', import.meta.url)));
const picked = process.argv.slice(2);
if (picked.length === 0) rmSync('dist', { recursive: true, force: true });

const steps = readdirSync('scripts/build').filter((name) => /^\d/.test(name));
for (const step of steps.sort()) {
  if (picked.length === 0 || picked.some((word) => step.includes(word))) await import(`./build/${step}`);
}
