/** The esbuild options of everything that runs in Node. */
export const nodeOptions = {
  bundle: true,
  platform: 'node',
  target: 'node20.19',
  format: 'esm',
  minify: true,
  // These load native code, WebAssembly or their own files, so they stay installed packages.
  external: ['ts-morph', '@myriaddreamin/typst-ts-node-compiler', '@viz-js/viz', 'fontkit'],
  // Bundled CommonJS packages call require(), which an ES module does not have.
  banner: {
    js: "import { createRequire as makeRequire } from 'node:module'; const require = makeRequire(import.meta.url);",
  },
};
