// Compares every verdict with exhaustive search, on many small random cases.
// Usage: npm run exhaustive -- [CASES] [FIRST SEED] [MOST CARDS]
import { pathToFileURL } from 'node:url';
import { bundled } from './bundled.mjs';

const [cases = 20_000, firstSeed = 0, mostCards = 11] = process.argv.slice(2).map(Number);
const script = await bundled(new URL('../test/prove/differences.mjs', import.meta.url));
const { compare, randomCase } = await import(pathToFileURL(script).href);

let wrong = 0;
let softLocks = 0;
for (let seed = firstSeed; seed < firstSeed + cases; seed++) {
  const result = compare(randomCase(seed, mostCards));
  softLocks += result.softLocks;
  if (result.differences.length === 0) continue;
  wrong++;
  console.log(`seed ${seed}: ${result.differences.join('; ')}`);
}
console.log(`${cases} cases, ${softLocks} soft-locking moves: ${wrong} with a difference`);
process.exitCode = wrong > 0 ? 1 : 0;
