// Whole processes of `casewright check` and of the ink compiler, in turns, so that both meet the same noise.
import { spawnSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { median } from './figures.mjs';
import { toInk } from './ink.mjs';

const pathOf = (relative) => fileURLToPath(new URL(relative, import.meta.url));
const DIST = pathOf('../../dist');
const INK = pathOf('../../node_modules/inkjs/bin/inkjs-compiler.js');
const REPORT_MEMORY = pathOf('./report-memory.cjs');

export function race({ folder, bundle, scratch, runs }) {
  const story = join(scratch, 'story.ink');
  writeFileSync(story, toInk(bundle));
  // A case with errors of logic is as much work as any, and ends with status 1.
  const timeCheck = (dist) => timed([join(dist, 'cli.js'), 'check', folder], [0, 1]);
  const rounds = Array.from({ length: runs }, () => ({
    check: timeCheck(DIST),
    ink: timed([INK, story, '-o', join(scratch, 'story.json')], [0]),
  }));
  return {
    check: median(rounds.map(({ check }) => check.ms)),
    ink: median(rounds.map(({ ink }) => ink.ms)),
    megabytes: Math.max(...rounds.map(({ check }) => check.megabytes)),
  };
}

function timed(args, goodStatuses) {
  const start = performance.now();
  const { status, output } = spawnSync(process.execPath, ['--require', REPORT_MEMORY, ...args], {
    stdio: ['ignore', 'pipe', 'pipe', 'pipe'],
    encoding: 'utf8',
    maxBuffer: Number.POSITIVE_INFINITY,
  });
  const ms = performance.now() - start;
  const [, stdout, stderr, kilobytes] = output;
  if (!goodStatuses.includes(status)) throw new Error(`${args.join(' ')} failed:\n${stdout}${stderr}`);
  return { ms, megabytes: Number(kilobytes) / 1024 };
}
