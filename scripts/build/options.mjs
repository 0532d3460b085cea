import { readFileSync } from 'node:fs';
import { resolve } from 'node:path';

/** `import text from './file?raw'` gives the text of a file, as it does in vitest. */
const rawImports = {
  name: 'raw',
  setup(build) {
    build.onResolve({ filter: /\?raw$/ }, ({ path, resolveDir }) => ({
      path: resolve(resolveDir, path.replace(/\?raw$/, '')),
      namespace: 'raw',
    }));
    build.onLoad({ filter: /./, namespace: 'raw' }, ({ path }) => ({
      contents: readFileSync(path),
      loader: 'text',
    }));
  },
};

/** The esbuild options of everything that runs in Node. */
export const nodeOptions = {
  bundle: true,
  platform: 'node',
  target: 'node20.19',
  format: 'esm',
  minify: true,
  plugins: [rawImports],
  // These load native code, WebAssembly or their own files, so they stay installed packages.
  external: ['ts-morph', '@myriaddreamin/typst-ts-node-compiler', '@viz-js/viz', 'fontkit'],
  // Bundled CommonJS packages call require(), which an ES module does not have.
  banner: {
    js: "import { createRequire as makeRequire } from 'node:module'; const require = makeRequire(import.meta.url);",
  },
};

/** The esbuild options of the libraries that run anywhere. */
export const portableOptions = {
  bundle: true,
  platform: 'browser',
  target: 'es2022',
  format: 'esm',
  plugins: [rawImports],
};
