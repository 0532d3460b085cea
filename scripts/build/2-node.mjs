// Bundles the command line and the runtime. Commands load their code lazily, from chunks in dist/.
import { build } from 'esbuild';
import { nodeOptions } from './options.mjs';

await build({ ...nodeOptions, entryPoints: { cli: 'src/cli/main.ts' }, outdir: 'dist', splitting: true });
await build({
  entryPoints: { runtime: 'src/runtime/index.ts' },
  outdir: 'dist',
  bundle: true,
  format: 'esm',
  platform: 'neutral',
  target: 'es2022',
});
