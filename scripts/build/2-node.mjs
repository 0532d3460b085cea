// Bundles the command line, the library and the runtime. Commands load their code lazily, from chunks.
import { build } from 'esbuild';
import { nodeOptions } from './options.mjs';

await Promise.all([
  build({
    ...nodeOptions,
    entryPoints: { cli: 'src/apps/cli/main.ts' },
    outdir: 'dist',
    splitting: true,
  }),
  // Names are kept, because they show in the stack traces and debuggers of those who use it.
  build({ ...nodeOptions, entryPoints: { index: 'src/index.ts' }, outdir: 'dist', minify: false }),
  build({
    entryPoints: { runtime: 'src/runtime/index.ts' },
    outdir: 'dist',
    bundle: true,
    format: 'esm',
    platform: 'neutral',
    target: 'es2022',
  }),
]);
