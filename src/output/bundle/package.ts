// The files of a built bundle: an npm package that is also plain data for any language.
import type { CaseSummary } from '../../check/report.js';
import { safeJson } from '../../diagnostics/render/escape.js';
import type { Bundle } from '../../model/bundle.js';
import { veil } from '../veil.js';
import type { Contents } from './contents.js';
import { pictureFiles } from './pictures.js';
import { tracesOf } from './traces.js';
import { declarationsOf } from './types.js';

const LONGEST_PACKAGE_NAME = 214;
const NOTICE = '// Written by `casewright build`, which replaces it each time.';

export interface PackageOptions {
  /** The files of the runtime, if the package is to carry it. */
  runtime?: ReadonlyMap<string, string>;
  /** No file then shows the texts or the solution at a glance. */
  obscure?: boolean;
}

/** Nothing here depends on the time, the machine or the folder. */
export async function packageFiles(
  { bundle, assets }: Contents,
  summaries: CaseSummary[],
  { runtime = new Map(), obscure = false }: PackageOptions = {},
): Promise<Map<string, string | Uint8Array>> {
  const data = obscure ? new Map<string, string>() : dataFiles(bundle, summaries);
  const manifest = manifestOf(bundle, [...data.keys()], runtime.size > 0);
  return new Map<string, string | Uint8Array>([
    ['index.js', moduleOf(obscure ? veiledJson(bundle) : plainJson(bundle))],
    ['index.d.ts', await declarationsOf(bundle)],
    ['package.json', `${safeJson(manifest, 2)}\n`],
    ...pictureFiles(assets),
    ...data,
    ...runtime,
    ...assets,
  ]);
}

function dataFiles(bundle: Bundle, summaries: CaseSummary[]): Map<string, string> {
  const traces = tracesOf(bundle, new Map(summaries.map((summary) => [summary.id, summary])));
  return new Map([
    ['bundle.json', `${safeJson(bundle)}\n`],
    ['traces.json', `${safeJson(traces)}\n`],
  ]);
}

/** Parsed from a string, because in an object literal a `__proto__` key of `data` would be lost. */
function moduleOf(json: string): string {
  return [NOTICE, `export const bundle = JSON.parse(${json});`, 'export default bundle;\n'].join('\n');
}

/** With `<` escaped, the module can be inlined in a page without ending its script. */
function plainJson(bundle: Bundle): string {
  return JSON.stringify(safeJson(bundle)).replaceAll('<', '\\u003c');
}

function veiledJson(bundle: Bundle): string {
  return `new TextDecoder().decode(Uint8Array.from(atob("${veil(bundle)}"), (byte) => byte.charCodeAt(0)))`;
}

function manifestOf(bundle: Bundle, data: string[], hasRuntime: boolean): object {
  return {
    name: packageName(bundle.id),
    version: '1.0.0',
    description: bundle.title,
    type: 'module',
    main: './index.js',
    types: './index.d.ts',
    exports: {
      '.': { types: './index.d.ts', default: './index.js' },
      './pictures': { types: './pictures.d.ts', default: './pictures.js' },
      ...(hasRuntime && { './runtime': { types: './runtime.d.ts', default: './runtime.js' } }),
      ...Object.fromEntries(data.map((file) => [`./${file}`, `./${file}`])),
      './assets/*': './assets/*',
      './package.json': './package.json',
    },
    files: [
      'index.js',
      'index.d.ts',
      'pictures.js',
      'pictures.d.ts',
      ...data,
      'assets',
      ...(hasRuntime ? ['runtime.js', 'runtime.d.ts', 'types'] : []),
    ],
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
