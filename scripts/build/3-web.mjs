// Bundles what the static site runs in a browser, and the worker thread of `dev`.
// None of it shares a chunk with the command line, so none of it is loaded by other commands.
import { build } from 'esbuild';
import { nodeOptions } from './options.mjs';

await build({
  entryPoints: [
    { in: 'src/apps/player/site/main.tsx', out: 'site' },
    { in: 'src/apps/player/styles/site.css', out: 'site' },
  ],
  outdir: 'dist/web',
  bundle: true,
  minify: true,
  format: 'iife',
  target: ['chrome111', 'firefox121', 'safari16.4'],
});
await build({ ...nodeOptions, entryPoints: ['src/apps/studio/server/worker.ts'], outdir: 'dist/web' });
