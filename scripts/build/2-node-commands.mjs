// Bundles the command line. `check` is run most often and is quickly done, so that loading its code is a
// large part of its time: it is one script, with nothing in it that only other commands need. The work of
// those is in modules that share chunks. Each command's work is loaded when it runs.
import { readdirSync } from 'node:fs';
import { createRequire } from 'node:module';
import { basename, resolve } from 'node:path';
import { build } from 'esbuild';
import { nodeOptions } from './options.mjs';

/**
 * Large modules that most runs do not need, and that the compiler cannot wait for with an `import()`.
 * Each becomes a script of its own, which is read when one of its functions is first called.
 */
const APART = {
  libraries: 'src/parse/generated/libraries.js',
  'string-width': 'src/diagnostics/generated/string-width.js',
  phrases: 'src/compile/translate/phrases/index.ts',
  'picture-format': 'src/compile/load/picture-format.ts',
  'picture-metadata': 'src/compile/load/picture-metadata.ts',
  manifest: 'src/host/node/manifest.ts',
};

const ACTIONS = 'src/apps/cli/actions';
const otherActions = readdirSync(ACTIONS)
  .map((file) => basename(file, '.ts'))
  .filter((name) => name !== 'check');

const asScript = { outExtension: { '.js': '.cjs' }, format: 'cjs', banner: {} };

const readOnFirstUse = {
  name: 'read-on-first-use',
  setup(build) {
    build.onLoad({ filter: /\.[jt]s$/ }, ({ path }) => {
      const name = Object.keys(APART).find((key) => resolve(APART[key]) === path);
      if (!name) return undefined;
      const functions = Object.keys(createRequire(import.meta.url)(resolve(`dist/${name}.cjs`)));
      const forward = (one) => `export const ${one} = (...args) => require('./${name}.cjs').${one}(...args);`;
      return { contents: functions.map(forward).join('\n') };
    });
  },
};

const leaveOutActions = {
  name: 'leave-out-actions',
  setup(build) {
    build.onResolve({ filter: /^\.\.\/actions\// }, ({ path }) => {
      const name = basename(path, '.js');
      return name === 'check'
        ? { path: name, namespace: 'script' }
        : { path: `./action-${name}.js`, external: true };
    });
    // Node would read a script twice for an `import()`, the first time to find its exports.
    build.onLoad({ filter: /./, namespace: 'script' }, () => ({
      contents: "module.exports = require('./check.cjs');",
    }));
  },
};

const commandOptions = {
  ...nodeOptions,
  outdir: 'dist',
  plugins: [...nodeOptions.plugins, readOnFirstUse],
  external: [...nodeOptions.external, ...['check', ...Object.keys(APART)].map((name) => `./${name}.cjs`)],
};

await build({ ...nodeOptions, ...asScript, entryPoints: APART, outdir: 'dist' });
await Promise.all([
  build({ entryPoints: ['src/apps/cli/start.ts'], outfile: 'dist/cli.js' }),
  build({
    ...commandOptions,
    ...asScript,
    entryPoints: {
      main: 'src/apps/cli/main.ts',
      check: `${ACTIONS}/check.ts`,
      'proof-thread': 'src/host/node/proof-thread.ts',
    },
    plugins: [...commandOptions.plugins, leaveOutActions],
    define: { 'import.meta.url': 'scriptUrl' },
    banner: { js: "'use strict'; const scriptUrl = require('node:url').pathToFileURL(__filename).href;" },
  }),
  build({
    ...commandOptions,
    entryPoints: Object.fromEntries(otherActions.map((name) => [`action-${name}`, `${ACTIONS}/${name}.ts`])),
    splitting: true,
  }),
]);
