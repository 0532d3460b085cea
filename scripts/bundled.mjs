// Node cannot import the TypeScript in src/, so a script that needs more than dist/ exports is bundled first.
import { mkdirSync, mkdtempSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { build } from 'esbuild';
import { nodeOptions } from './build/options.mjs';

/** Inside node_modules, where the packages that stay out of the bundle are found. */
const CACHE = fileURLToPath(new URL('../node_modules/.cache/', import.meta.url));

/** Gives the path of the bundle, which lasts until this process ends. */
export async function bundled(entryUrl) {
  mkdirSync(CACHE, { recursive: true });
  const folder = mkdtempSync(join(CACHE, 'casewright-'));
  process.on('exit', () => rmSync(folder, { recursive: true, force: true }));
  const outfile = join(folder, 'script.mjs');
  await build({ ...nodeOptions, minify: false, entryPoints: [fileURLToPath(entryUrl)], outfile });
  return outfile;
}
