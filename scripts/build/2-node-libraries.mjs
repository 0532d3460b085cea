// Bundles the library for Node and for browsers, and the runtime.
import { build } from 'esbuild';
import { nodeOptions, portableOptions } from './options.mjs';

await Promise.all([
  // Names are kept, because they show in the stack traces and debuggers of those who use it.
  build({ ...nodeOptions, entryPoints: { index: 'src/index.ts' }, outdir: 'dist', minify: false }),
  build({ ...portableOptions, entryPoints: { browser: 'src/apps/library/browser.ts' }, outdir: 'dist' }),
  build({ ...portableOptions, entryPoints: { runtime: 'src/runtime/index.ts' }, outdir: 'dist' }),
]);
