// Bundles the command line, the library and the runtime. Commands load their code lazily, from chunks.
import { build } from 'esbuild';
import { nodeOptions, portableOptions } from './options.mjs';

/** yaml and remark are half of what `check` loads, and plain files need neither, so they are not even read. */
const librariesApart = {
  name: 'libraries-apart',
  setup(build) {
    build.onResolve({ filter: /generated\/libraries\.js$/ }, () => ({
      path: 'libraries',
      namespace: 'apart',
    }));
    build.onLoad({ filter: /./, namespace: 'apart' }, async () => {
      const names = Object.keys(await import('../../src/parse/generated/libraries.js'));
      const loaders = names.map(
        (name) => `export const ${name} = () => require('./libraries.cjs').${name}();`,
      );
      return { contents: loaders.join('\n') };
    });
  },
};

await Promise.all([
  build({
    ...nodeOptions,
    entryPoints: ['src/parse/generated/libraries.js'],
    outfile: 'dist/libraries.cjs',
    format: 'cjs',
    banner: {},
  }),
  build({
    ...nodeOptions,
    entryPoints: { cli: 'src/apps/cli/main.ts', 'proof-thread': 'src/host/node/proof-thread.ts' },
    outdir: 'dist',
    splitting: true,
    plugins: [...nodeOptions.plugins, librariesApart],
    external: [...nodeOptions.external, './libraries.cjs'],
  }),
  // Names are kept, because they show in the stack traces and debuggers of those who use it.
  build({ ...nodeOptions, entryPoints: { index: 'src/index.ts' }, outdir: 'dist', minify: false }),
  build({ ...portableOptions, entryPoints: { browser: 'src/apps/library/browser.ts' }, outdir: 'dist' }),
  build({ ...portableOptions, entryPoints: { runtime: 'src/runtime/index.ts' }, outdir: 'dist' }),
]);
