// Wraps libraries in functions that start them on first use. Plain files need none of them, and starting
// them takes longer than compiling a case. An `import()` would do the same, but make the compiler asynchronous.
import { build } from 'esbuild';

const WRAPPERS = {
  'src/parse/generated/libraries.js': `
    export const loadYaml = () => require('yaml');
    export const loadRemark = () => ({
      unified: require('unified').unified,
      remarkParse: require('remark-parse').default,
      extensions: [
        require('micromark-extension-gfm-table').gfmTable(),
        require('micromark-extension-gfm-strikethrough').gfmStrikethrough({ singleTilde: false }),
        require('micromark-extension-cjk-friendly').cjkFriendlyExtension(),
      ],
      treeExtensions: [
        require('mdast-util-gfm-table').gfmTableFromMarkdown(),
        require('mdast-util-gfm-strikethrough').gfmStrikethroughFromMarkdown(),
      ],
    });`,
  'src/diagnostics/generated/string-width.js': `
    export const loadStringWidth = () => require('string-width').default;`,
};

for (const [outfile, contents] of Object.entries(WRAPPERS)) {
  await build({
    stdin: { contents, resolveDir: '.' },
    outfile,
    bundle: true,
    format: 'esm',
    platform: 'neutral',
    mainFields: ['module', 'main'],
  });
}
