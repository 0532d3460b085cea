// Wraps yaml and remark in functions that start them on first use. Plain files need neither, and starting
// both takes longer than compiling a case. An `import()` would do the same, but make the compiler asynchronous.
import { build } from 'esbuild';

await build({
  stdin: {
    contents: `
      export const loadYaml = () => require('yaml');
      export const loadRemark = () => ({
        unified: require('unified').unified,
        remarkParse: require('remark-parse').default,
      });`,
    resolveDir: '.',
  },
  outfile: 'src/parse/generated/libraries.js',
  bundle: true,
  format: 'esm',
  platform: 'neutral',
  mainFields: ['module', 'main'],
});
