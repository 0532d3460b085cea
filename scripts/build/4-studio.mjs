// Bundles what the studio runs in a browser: its page, its workers, and the examples that it opens.
import { mkdirSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { gzip } from 'node:zlib';
import { build } from 'esbuild';
import { zipSync } from 'fflate';
import { parse } from 'yaml';
import { portableOptions } from './options.mjs';

const OUT = 'dist/studio';
const options = {
  ...portableOptions,
  outdir: OUT,
  minify: true,
  target: ['chrome111', 'firefox121', 'safari16.4'],
};

/** What it loads on demand goes in a folder of its name. */
function worker(name) {
  const entryPoints = { [name]: `src/apps/studio/${name}/main.ts` };
  return build({ ...options, entryPoints, splitting: true, chunkNames: `${name}/[hash]` });
}

/** Packed here, since it is over the limit of some web hosts as it is, and few of them would pack it. */
async function typst() {
  const wasm = readFileSync(
    createRequire(import.meta.url).resolve('@myriaddreamin/typst-ts-web-compiler/wasm'),
  );
  writeFileSync(`${OUT}/downloads/typst.bin`, await promisify(gzip)(wasm, { level: 5 }));
}

function example(name) {
  const folder = join('cases', name);
  const paths = readdirSync(folder, { recursive: true }).map((path) => path.replaceAll('\\', '/'));
  const isSource = (path) => !/(?:^|\/)(?:dist\/|\.)/.test(path) && statSync(join(folder, path)).isFile();
  const files = Object.fromEntries(
    paths
      .filter(isSource)
      .sort()
      .map((path) => [path, readFileSync(join(folder, path))]),
  );
  writeFileSync(`${OUT}/examples/${name}.zip`, zipSync(files, { mtime: '2000-01-01T00:00' }));
  const { title, cases, hours, actions } = parse(String(files['pack.yaml'] ?? files['case.yaml']));
  const sources = Object.keys(files).filter((path) => /(?<!README)\.md$/.test(path));
  const cards = sources.flatMap((path) => String(files[path]).match(/^## /gm) ?? []).length;
  const rules = cases
    ? `in ${cases.length} cases`
    : hours
      ? 'against the clock'
      : actions
        ? `for ${actions} actions`
        : '';
  return { name, title, about: `${cards} cards ${rules}`.trim() };
}

rmSync(OUT, { recursive: true, force: true });
for (const folder of ['downloads', 'examples']) mkdirSync(`${OUT}/${folder}`, { recursive: true });
const cases = readdirSync('cases', { withFileTypes: true }).filter((entry) => entry.isDirectory());
writeFileSync(`${OUT}/examples.json`, JSON.stringify(cases.map(({ name }) => example(name))));
await Promise.all([
  build({
    ...options,
    format: 'iife',
    entryPoints: [
      { in: 'src/apps/studio/page/main.tsx', out: 'studio' },
      { in: 'src/apps/studio/styles/studio.css', out: 'studio' },
      { in: 'src/apps/studio/offline.ts', out: 'offline' },
    ],
  }),
  worker('engine'),
  worker('downloads'),
  typst(),
]);
