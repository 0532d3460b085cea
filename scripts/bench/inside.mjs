// Measures what a whole process does not show. It is bundled, runs in a fresh process, and prints JSON.
// Usage: inside.mjs phases|incremental FOLDER

import { ProofCache } from '../../src/check/cache.js';
import { checkCompiled } from '../../src/check/check.js';
import { CompileCache, compile } from '../../src/compile/compile.js';
import { findOneProject } from '../../src/host/node/find-one.js';
import { readSources } from '../../src/host/node/read.js';
import { median } from './figures.mjs';

const EDITS = 21;

/** Milliseconds by phase. What follows the last soft-lock, such as the lints, counts with the soft-locks. */
function phases(folder) {
  const times = { 'start-up': performance.now() };
  let [phase, since] = ['compile', performance.now()];
  const enter = (next) => {
    times[phase] = (times[phase] ?? 0) + performance.now() - since;
    [phase, since] = [next, performance.now()];
  };
  const compiled = compile(readSources(findOneProject(folder)));
  enter('reachability');
  const { summaries } = checkCompiled(compiled, { onProgress: (progress) => enter(progress.phase) });
  enter('end');
  return { times, summaries, bundle: compiled.bundle };
}

/** Adds a sentence to the last card of each file in turn, and times the compile and check that follow. */
function incremental(folder) {
  const sources = readSources(findOneProject(folder));
  const cardFiles = sources.paths.filter((path) => /(?<!readme)\.md$/i.test(path));
  const texts = new Map();
  const read = (path) => texts.get(path) ?? sources.read(path);
  const [files, cache] = [new CompileCache(), new ProofCache()];
  const timeEdit = (round) => {
    const edited = cardFiles[round % cardFiles.length];
    texts.set(edited, `${Buffer.from(read(edited))}\nEdit number ${round}.\n`);
    const start = performance.now();
    const compiled = compile({ ...sources, read }, files);
    checkCompiled(compiled, { cache });
    if (!compiled.bundle) throw new Error(`The edit broke ${edited}.`);
    return performance.now() - start;
  };
  timeEdit(0);
  const times = Array.from({ length: EDITS }, (_, round) => timeEdit(round + 1));
  return { first: times[0], median: median(times) };
}

const [task, folder] = process.argv.slice(2);
console.log(JSON.stringify({ phases, incremental }[task](folder)));
