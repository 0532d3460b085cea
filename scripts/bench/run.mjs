// Runs the benchmarks in rows/, each of which gives one table. See docs/performance.md for the method.
// Usage: npm run bench -- [--runs N] [--quick] [NAME or FOLDER...]
import { existsSync, mkdirSync, mkdtempSync, readdirSync, rmSync } from 'node:fs';
import { cpus, tmpdir } from 'node:os';
import { basename, join } from 'node:path';
import { parseArgs } from 'node:util';
import { table } from './figures.mjs';
import { race } from './race.mjs';

/** Cases of the published games' size. */
const QUICK = ['shipped', 'deck', 'clock', 'box'];

const { values: flags, positionals } = parseArgs({
  allowPositionals: true,
  options: { runs: { type: 'string', default: '5' }, quick: { type: 'boolean' } },
});
const names = readdirSync(new URL('rows/', import.meta.url)).map((file) => basename(file, '.mjs'));
const unknown = positionals.find((name) => !names.includes(name) && !existsSync(name));
const runs = Number(flags.runs);
if (unknown || !Number.isInteger(runs) || runs < 1) {
  console.error(`Usage: npm run bench -- [--runs N] [--quick] [FOLDER | ${names.join(' | ')}]...`);
  process.exit(2);
}

const root = mkdtempSync(join(tmpdir(), 'casewright-bench-'));
process.on('exit', () => rmSync(root, { recursive: true, force: true }));

/** A file in rows/ exports its `target` in words, and `measure({ scratch, runs })`, which gives a table's rows. */
function benchmarkFor(name) {
  if (names.includes(name)) return import(`./rows/${name}.mjs`);
  return { measure: (settings) => [race({ name: basename(name), folder: name }, settings)] };
}

console.log(`Node ${process.version}, ${cpus().length} cores of ${cpus()[0].model}`);
const all = flags.quick ? QUICK : names;
for (const [index, name] of (positionals.length > 0 ? positionals : all).entries()) {
  const { target, measure } = await benchmarkFor(name);
  const scratch = join(root, String(index));
  mkdirSync(scratch);
  console.log(`\n${name}${target ? `. Target: ${target}` : ''}\n`);
  console.log(table(await measure({ scratch, runs })));
}
