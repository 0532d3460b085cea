// Whole processes of `casewright check` and of the ink compiler, in turns, so that both meet the same noise.
import { spawnSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { check } from '../../dist/index.js';
import { median } from './figures.mjs';
import { writeFolder } from './generate.mjs';
import { toInk } from './ink.mjs';

const pathOf = (relative) => fileURLToPath(new URL(relative, import.meta.url));
export const CLI = pathOf('../../dist/cli.js');
const INK = pathOf('../../node_modules/inkjs/bin/inkjs-compiler.js');
const REPORT_MEMORY = pathOf('./report-memory.cjs');

export const shipped = (name) => pathOf(`../../cases/${name}`);

/** One row of a table, for a case or pack that is given as its `folder` or as its `files`. */
export function race({ name, folder, files }, { scratch, runs }) {
  const path = folder ?? writeFolder(join(scratch, name.replace(/\W+/g, '-')), files);
  const story = join(scratch, 'story.ink');
  const { bundle, summaries } = check(path);
  if (!bundle) throw new Error(`${path} does not compile.`);
  writeFileSync(story, toInk(bundle));
  const rounds = Array.from({ length: runs }, () => ({
    // A case with errors of logic is as much work as any, and ends with status 1.
    ours: timed([CLI, 'check', path], [0, 1]),
    ink: timed([INK, story, '-o', join(scratch, 'story.json')]),
  }));
  const [ours, ink] = ['ours', 'ink'].map((side) => median(rounds.map((round) => round[side].ms)));
  const sum = (key) => summaries.reduce((total, summary) => total + summary[key], 0);
  return {
    Case: name,
    Cards: sum('cards'),
    'check, ms': Math.round(ours),
    'inkjs, ms': Math.round(ink),
    Ratio: (ours / ink).toFixed(2),
    MB: Math.round(Math.max(...rounds.map((round) => round.ours.megabytes))),
    Undecided: sum('undecided'),
  };
}

/** Runs Node with these arguments, and gives its time, its peak memory and what it printed. */
export function timed(args, goodStatuses = [0]) {
  const start = performance.now();
  const { status, output } = spawnSync(process.execPath, ['--require', REPORT_MEMORY, ...args], {
    stdio: ['ignore', 'pipe', 'pipe', 'pipe'],
    encoding: 'utf8',
    maxBuffer: Number.POSITIVE_INFINITY,
  });
  const ms = performance.now() - start;
  const [, stdout, stderr, kilobytes] = output;
  if (!goodStatuses.includes(status)) throw new Error(`${args.join(' ')} failed:\n${stdout}${stderr}`);
  return { ms, megabytes: Number(kilobytes) / 1024, stdout };
}
