// The files of a built bundle: an npm package that is also plain data for any language.
import type { CaseSummary } from '../../check/report.js';
import { safeJson } from '../../diagnostics/render/escape.js';
import type { Bundle } from '../../model/bundle.js';
import type { Contents } from './contents.js';
import { tracesOf } from './traces.js';
import { declarationsOf } from './types.js';

const LONGEST_PACKAGE_NAME = 214;

/** Nothing here depends on the time, the machine or the folder. */
export async function packageFiles(
  { bundle, assets }: Contents,
  summaries: CaseSummary[],
): Promise<Map<string, string | Uint8Array>> {
  const json = safeJson(bundle);
  const traces = tracesOf(bundle, new Map(summaries.map(({ id, play }) => [id, play])));
  return new Map<string, string | Uint8Array>([
    ['bundle.json', `${json}\n`],
    ['index.js', moduleOf(json)],
    ['index.d.ts', await declarationsOf(bundle)],
    ['package.json', `${safeJson(manifestOf(bundle), 2)}\n`],
    ['traces.json', `${safeJson(traces)}\n`],
    ...assets,
  ]);
}

/** Parsed from a string, because in an object literal a `__proto__` key of `data` would be lost. */
function moduleOf(json: string): string {
  // With `<` escaped, the module can be inlined in a page without ending its script.
  const literal = JSON.stringify(json).replaceAll('<', '\\u003c');
  return [
    '// Written by `casewright build`, which replaces it each time.',
    `export const bundle = JSON.parse(${literal});`,
    'export default bundle;\n',
  ].join('\n');
}

function manifestOf(bundle: Bundle): object {
  return {
    name: packageName(bundle.id),
    version: '1.0.0',
    description: bundle.title,
    type: 'module',
    main: './index.js',
    types: './index.d.ts',
    exports: {
      '.': { types: './index.d.ts', default: './index.js' },
      './bundle.json': './bundle.json',
      './traces.json': './traces.json',
      './assets/*': './assets/*',
      './package.json': './package.json',
    },
    files: ['index.js', 'index.d.ts', 'bundle.json', 'traces.json', 'assets'],
    sideEffects: false,
  };
}

/** npm takes only ASCII names, so accents are dropped and other letters go by their code points. */
function packageName(id: string): string {
  return id
    .normalize('NFD')
    .replace(/(?<=[a-z])\p{M}+/gu, '')
    .replace(/[^a-z0-9-]/gu, (letter) => `u${letter.codePointAt(0)?.toString(16)}`)
    .slice(0, LONGEST_PACKAGE_NAME);
}
