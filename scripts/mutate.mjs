// Puts one fault after another into our runtime, and lists those that dist/conformance does not catch.
// Usage: npm run build && npm run mutate
import { HARMLESS } from './conformance/harmless.mjs';
import { isCaught, mutantsOf, runtimeCode } from './conformance/mutants.mjs';
import { readSuite } from './conformance/replay.mjs';

const [code, suite] = [runtimeCode(), readSuite()];
if (isCaught(code, suite)) throw new Error('The runtime itself fails the suite. Build again.');
const mutants = mutantsOf(code);
const survivors = mutants.filter((mutant) => !isCaught(mutant.code(), suite));
const missed = survivors.filter(({ about }) => !HARMLESS.includes(about));
for (const { about } of missed) console.log(about);
const harmless = survivors.length - missed.length;
console.log(
  `Of ${mutants.length} faults, ${mutants.length - survivors.length} are caught, ${harmless} change nothing, and ${missed.length} are missed.`,
);
if (missed.length > 0) process.exitCode = 1;
