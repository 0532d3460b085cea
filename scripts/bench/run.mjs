// Times `casewright check` beside the ink compiler. See docs/performance.md for the method.
// Usage: npm run bench -- [--runs N] [--quick] [FOLDER...]
import { execFileSync } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { cpus, tmpdir } from 'node:os';
import { basename, join } from 'node:path';
import { parseArgs } from 'node:util';
import { check } from '../../dist/index.js';
import { bundled } from '../bundled.mjs';
import { measureEditor } from './editor.mjs';
import { table } from './figures.mjs';
import { race } from './race.mjs';
import { manyCases, publishedSizes, shipped, tenfoldSizes } from './workloads.mjs';

const RUNS_AT_TEN_TIMES = 3;
const CASES_TO_DECIDE = 100;

const { values: flags, positionals: folders } = parseArgs({
  allowPositionals: true,
  options: { runs: { type: 'string', default: '9' }, quick: { type: 'boolean' } },
});
const scratch = mkdtempSync(join(tmpdir(), 'casewright-bench-'));
process.on('exit', () => rmSync(scratch, { recursive: true, force: true }));
const inside = await bundled(new URL('inside.mjs', import.meta.url));

function lookInside(task, folder) {
  const options = { encoding: 'utf8', maxBuffer: Number.POSITIVE_INFINITY };
  return JSON.parse(execFileSync(process.execPath, [inside, task, folder], options));
}

function measure({ name, folder }, runs) {
  console.error(`Measuring ${name}`);
  const { times, summaries, bundle } = lookInside('phases', folder);
  if (!bundle) throw new Error(`${folder} does not compile.`);
  const result = race({ folder, bundle, scratch, runs });
  const sum = (figure) => summaries.reduce((total, summary) => total + figure(summary), 0);
  const total = Object.values(times).reduce((a, b) => a + b);
  const share = (phase) => `${Math.round((100 * (times[phase] ?? 0)) / total)}%`;
  return {
    Case: name,
    Cards: sum(({ cards }) => cards),
    'check, ms': Math.round(result.check),
    'inkjs, ms': Math.round(result.ink),
    Ratio: (result.check / result.ink).toFixed(2),
    MB: Math.round(result.megabytes),
    Undecided: sum(({ undecided }) => undecided),
    'Start-up': share('start-up'),
    Compile: share('compile'),
    Reach: share('reachability'),
    Par: share('the solution'),
    Locks: share('soft-locks'),
  };
}

function countUndecided() {
  const isUndecided = (files) => check(files).summaries.some(({ undecided }) => undecided > 0);
  return manyCases(CASES_TO_DECIDE).filter(isUndecided).length;
}

async function reportEditing(box) {
  const edit = lookInside('incremental', box.folder);
  console.log(
    `Check after a text edit in ${box.name}: median ${edit.median.toFixed(0)} ms, first ${edit.first.toFixed(0)} ms`,
  );
  const { median, worst } = await measureEditor(shipped('low-water'));
  console.log(
    `Edit to name error in the editor, low-water: median ${median.toFixed(0)} ms, worst ${worst.toFixed(0)} ms`,
  );
}

const given = folders.map((folder) => ({ name: basename(folder), folder }));
const workloads = given.length > 0 ? given : publishedSizes(scratch);
const isWhole = given.length === 0 && !flags.quick;
const rows = [
  ...workloads.map((workload) => measure(workload, Number(flags.runs))),
  ...(isWhole ? tenfoldSizes(scratch) : []).map((workload) => measure(workload, RUNS_AT_TEN_TIMES)),
];
console.log(`Node ${process.version}, ${cpus().length} cores of ${cpus()[0].model}\n\n${table(rows)}\n`);
if (isWhole) {
  await reportEditing(workloads.at(-1));
  console.log(`Generated cases with an undecided verdict: ${countUndecided()} of ${CASES_TO_DECIDE}`);
}
