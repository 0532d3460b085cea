// Bundles the work of `check` and `analyze` as one script, and stores its bytecode. src/cli/checker.ts
// loads both, and says why.
import { execFileSync } from 'node:child_process';
import { rmSync } from 'node:fs';
import { build } from 'esbuild';
import { nodeOptions } from './options.mjs';

// V8 tells scripts apart only by their length, so old bytecode must never lie beside a new script.
rmSync('dist/checker.bytecode', { force: true });
await build({
  ...nodeOptions,
  entryPoints: ['src/cli/actions/check.ts'],
  outfile: 'dist/checker.script.js',
  format: 'cjs',
  banner: { js: '(function (require) { "use strict"; const module = {};' },
  footer: { js: 'return module.exports; })' },
});
execFileSync(process.execPath, ['scripts/build/store-bytecode.mjs'], {
  stdio: ['ignore', 'ignore', 'inherit'],
});
