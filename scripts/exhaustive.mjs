// Compares every verdict with exhaustive search, on many small random cases of each kind.
// Usage: npm run exhaustive -- [CASES] [FIRST SEED] [MOST CARDS]
import { pathToFileURL } from 'node:url';
import { bundled } from './bundled.mjs';

// Without a number of cards, each kind has its own.
const [cases = 20_000, firstSeed = 0, mostCards] = process.argv.slice(2).map(Number);
const script = await bundled(new URL('../test/prove/differences.mjs', import.meta.url));
const { compare, GENERATORS } = await import(pathToFileURL(script).href);

for (const [kind, generate] of Object.entries(GENERATORS)) {
  let wrong = 0;
  let softLocks = 0;
  for (let seed = firstSeed; seed < firstSeed + cases; seed++) {
    const result = compare(generate(seed, mostCards));
    softLocks += result.softLocks;
    if (result.differences.length === 0) continue;
    wrong++;
    console.log(`${kind} seed ${seed}: ${result.differences.join('; ')}`);
  }
  console.log(`${cases} ${kind} cases, ${softLocks} soft-locking moves: ${wrong} with a difference`);
  if (wrong > 0) process.exitCode = 1;
}
