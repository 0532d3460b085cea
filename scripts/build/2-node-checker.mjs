// Bundles the work of `check` and `analyze` as one script, and stores its bytecode. src/apps/cli/checker.ts
// loads both, and says why.
import { execFileSync } from 'node:child_process';
import { mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { build } from 'esbuild';
import { nodeOptions } from './options.mjs';

/** yaml and remark are half of the code, and plain files need neither, so they are not even read. */
const librariesApart = {
  name: 'libraries-apart',
  setup(build) {
    build.onLoad({ filter: /generated[\\/]libraries\.js$/ }, () => ({
      contents: `
        export const loadYaml = () => require('./libraries.cjs').loadYaml();
        export const loadRemark = () => require('./libraries.cjs').loadRemark();`,
    }));
  },
};

// V8 tells scripts apart only by their length, so old bytecode must never lie beside a new script.
rmSync('dist/checker', { recursive: true, force: true });
mkdirSync('dist/checker', { recursive: true });
await build({
  ...nodeOptions,
  entryPoints: ['src/parse/generated/libraries.js'],
  outfile: 'dist/checker/libraries.cjs',
  format: 'cjs',
  banner: {},
});
const { outputFiles } = await build({
  ...nodeOptions,
  entryPoints: ['src/apps/cli/actions/check.ts'],
  format: 'cjs',
  plugins: [librariesApart],
  external: ['./libraries.cjs'],
  banner: { js: '(function (require) { "use strict"; const module = {};' },
  footer: { js: 'return module.exports; })' },
  write: false,
});
// esbuild leaves patterns as they are, and one letter beyond ASCII would double the script's size in memory.
const escaped = (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`;
writeFileSync('dist/checker/script.js', outputFiles[0].text.replace(/[\x80-\uffff]/g, escaped));

execFileSync(process.execPath, ['scripts/build/store-bytecode.mjs'], {
  stdio: ['ignore', 'ignore', 'inherit'],
});
