// Bundles the command line, the library and the runtime. Commands load their code lazily, from chunks.
import { createRequire } from 'node:module';
import { resolve } from 'node:path';
import { build } from 'esbuild';
import { nodeOptions, portableOptions } from './options.mjs';

/**
 * Large modules that most runs do not need, and that the compiler cannot wait for with an `import()`.
 * Each becomes a script of its own, which is read when one of its functions is first called.
 */
const APART = {
  libraries: 'src/parse/generated/libraries.js',
  'string-width': 'src/diagnostics/generated/string-width.js',
  phrases: 'src/compile/translate/phrases/index.ts',
};

await build({
  ...nodeOptions,
  entryPoints: APART,
  outdir: 'dist',
  outExtension: { '.js': '.cjs' },
  format: 'cjs',
  banner: {},
});

const readOnFirstUse = {
  name: 'read-on-first-use',
  setup(build) {
    build.onLoad({ filter: /(libraries|string-width)\.js$|phrases[\\/]index\.ts$/ }, ({ path }) => {
      const name = Object.keys(APART).find((key) => resolve(APART[key]) === path);
      if (!name) return undefined;
      const functions = Object.keys(createRequire(import.meta.url)(resolve(`dist/${name}.cjs`)));
      const forward = (one) => `export const ${one} = (...args) => require('./${name}.cjs').${one}(...args);`;
      return { contents: functions.map(forward).join('\n') };
    });
  },
};

await Promise.all([
  build({
    ...nodeOptions,
    entryPoints: { cli: 'src/apps/cli/main.ts', 'proof-thread': 'src/host/node/proof-thread.ts' },
    outdir: 'dist',
    splitting: true,
    plugins: [...nodeOptions.plugins, readOnFirstUse],
    external: [...nodeOptions.external, ...Object.keys(APART).map((name) => `./${name}.cjs`)],
  }),
  // Names are kept, because they show in the stack traces and debuggers of those who use it.
  build({ ...nodeOptions, entryPoints: { index: 'src/index.ts' }, outdir: 'dist', minify: false }),
  build({ ...portableOptions, entryPoints: { browser: 'src/apps/library/browser.ts' }, outdir: 'dist' }),
  build({ ...portableOptions, entryPoints: { runtime: 'src/runtime/index.ts' }, outdir: 'dist' }),
]);
