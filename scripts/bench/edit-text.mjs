// Times a check after an edit to text, in a running process. It is bundled, and prints JSON.
// Usage: edit-text.mjs FOLDER
import { ProofCache } from '../../src/check/cache.js';
import { checkCompiled } from '../../src/check/check.js';
import { CompileCache, compile } from '../../src/compile/compile.js';
import { findOneProject } from '../../src/host/node/find-one.js';
import { readSources } from '../../src/host/node/read.js';
import { median } from './figures.mjs';

const EDITS = 21;

/** Adds a sentence to the last card of each file in turn, and times the compile and check that follow. */
function timeEdits(folder) {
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
  return { median: median(times), worst: Math.max(...times) };
}

console.log(JSON.stringify(timeEdits(process.argv[2])));
